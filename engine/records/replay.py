"""Plays a record's lines through the game, which checks them."""

from collections.abc import Iterator
from itertools import takewhile

from engine.game.chance import Recorded
from engine.game.deal import Deal
from engine.game.events import Event
from engine.game.match import Match
from engine.game.refusals import Illegal, Reason
from engine.records.format import BadRecord, Note, RecordLine, lines_after, parse
from engine.records.totals import shortcut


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
    """Plays a record through the game, a line at each step. A bad line raises `BadRecord`."""

    def __init__(self, data: bytes) -> None:
        self.header, self._lines = parse(data)
        self.match = self.header.new_match()
        self._data = data

    def skip_checked_rounds(self) -> None:
        """Before the first step: pass over the early rounds of a long record, if it has a shortcut."""
        if found := shortcut(self._data):
            totals, start = found.totals, self.match.earlier
            if (len(totals.scores), len(totals.wins)) == (len(start.scores), len(start.wins)):
                self.match.earlier, self._lines = totals, lines_after(self._data, found.end)

    def __iter__(self) -> Iterator[tuple[RecordLine, list[Event]]]:
        return ((line, play_line(self.match, end.line, line)) for end, line in self._lines)

    def to_end(self) -> Match:
        """After a bad line, `match` is at the position before it."""
        try:
            for _ in self:
                pass
        except BadRecord as bad:
            if isinstance(bad.fault, Reason):
                self._go_back_before(bad.line)
            raise
        return self.match

    def _go_back_before(self, number: int) -> None:
        """Impossible chance shows only once a move is under way, so go back by starting over."""
        self.match = self.header.new_match()
        for end, line in takewhile(lambda read: read[0].line < number, parse(self._data)[1]):
            play_line(self.match, end.line, line)
