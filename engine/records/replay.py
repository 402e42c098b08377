"""Plays a record's lines through the game, which checks them."""

from collections.abc import Iterator
from itertools import takewhile

from engine.game.chance import Recorded
from engine.game.deal import Deal
from engine.game.events import Event
from engine.game.match import Match
from engine.game.refusals import Illegal
from engine.records.format import BadRecord, Bookmark, Note, RecordLine, parse


def play_line(match: Match, number: int, line: RecordLine) -> list[Event]:
    """An illegal line raises `BadRecord`, and may leave `match` halfway through it."""
    if isinstance(line, Note):
        return []
    try:
        if isinstance(line, Deal):
            return match.deal(line)
        chance = Recorded(line.luck)
        events = match.apply(line.seat, line.move, chance)
        chance.check_spent()
    except Illegal as illegal:
        raise BadRecord(number, illegal.reason) from None
    return events


class Replay:
    """Plays a record through the game, a line at each step.

    A bad line raises `BadRecord`, and leaves `match` at the position before it.
    """

    def __init__(self, data: bytes) -> None:
        self.header, self._lines = parse(data)
        self.match = self.header.new_match()
        self._data = data

    def __iter__(self) -> Iterator[tuple[RecordLine, list[Event]]]:
        for end, line in self._lines:
            try:
                events = play_line(self.match, end.line, line)
            except BadRecord:
                self._go_back_before(end)
                raise
            yield line, events

    def to_end(self) -> Match:
        for _ in self:
            pass
        return self.match

    def _go_back_before(self, bad: Bookmark) -> None:
        """Impossible chance shows only once a move is under way, so go back by starting over."""
        self.match = self.header.new_match()
        for end, line in takewhile(lambda read: read[0] < bad, parse(self._data)[1]):
            play_line(self.match, end.line, line)
