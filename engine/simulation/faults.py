"""The ways in which a bot can fail, as plain facts that can pass between processes."""

from traceback import extract_tb

from msgspec import Struct

from engine.game.moves import Move
from engine.game.refusals import Reason


class Raised(Struct, frozen=True):
    kind: str
    message: str
    file: str
    line: int | None

    @staticmethod
    def of(error: BaseException) -> "Raised":
        kind = type(error).__name__
        if isinstance(error, SyntaxError) and error.filename:  # the bad line never ran, so it has no frame
            return Raised(kind, error.msg, error.filename, error.lineno)
        frame = extract_tb(error.__traceback__)[-1]
        return Raised(kind, str(error), frame.filename, frame.lineno)


class NotAMove(Struct, frozen=True):
    returned: str  # its repr


class RefusedMove(Struct, frozen=True):
    move: Move
    reason: Reason


Fault = Raised | NotAMove | RefusedMove
