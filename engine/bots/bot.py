"""What every bot is, ours or a user's."""

from collections.abc import Sequence
from random import Random

from engine.game.events import Event
from engine.game.moves import Move, Play
from engine.game.view import View


class Bot:
    """Only `choose` must be written. Calls and catches are the table's business."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def observe(self, events: Sequence[Event]) -> None:
        """The events that this seat saw, after each deal and each move by anyone."""

    def choose(self, view: View) -> Move:
        """The move to make. Asked only when `view.may` is not empty."""
        raise NotImplementedError

    def jump_in(self, view: View) -> Play | None:
        """A play out of turn, or None. Asked only when the view offers one."""
        return None
