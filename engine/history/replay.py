"""A record as frames that can be looked at in any order, each at the same small cost."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from engine.game.deal import Deal
from engine.game.events import Picked
from engine.game.match import Match
from engine.history.players import Players
from engine.records import notes
from engine.records.format import BadRecord, Bookmark, NoDeal, Note, RecordLine, lines_after, parse
from engine.records.journal import read_record
from engine.records.replay import play_line
from engine.table.player_text import clean_rules_name
from engine.table.recorded_match import events_of
from engine.table.updates import TableEvent

# A frame is replayed from the checkpoint before it. Checkpoints are further apart in a long record or
# after a huge deal, so that together they never take much more memory than the record itself.
_LEAST_SPACING = 1500
_MOST_CHECKPOINTS = 5000
_BYTES_A_CARD = 8
_LOG_EVENTS = 100
_FIRST_LINES = 3000


@dataclass
class Frame:
    """The match after a deal, a move or a remark. It holds every secret: see `Visibility`."""

    number: int
    match: Match
    players: Players
    end: Bookmark
    events: tuple[TableEvent, ...] = ()  # that made this frame
    earlier: tuple[TableEvent, ...] = ()  # the recent past

    def copy(self) -> "Frame":
        match = copy(self.match)
        if match.round:
            match.round = match.round.copy()
        return replace(self, match=match)

    def advance(self, end: Bookmark, line: RecordLine) -> bool:
        """Take in the next line, and say whether it makes a frame."""
        self.end = end
        events: list[TableEvent] = [*play_line(self.match, end.line, line)]
        if isinstance(line, Note):
            remark = notes.remark_in(line)
            self.players = self.players.after(remark)
            events += events_of(remark)
        # The first pick of a War is no frame, since even that it was made is a secret.
        if not events or self.match.round is None or isinstance(events[-1], Picked):
            return False
        self.number += 1
        self.events = tuple(events)
        return True


class SeekableReplay:
    """Reads no further than it is asked to, so that a long record can be shown while it is read."""

    def __init__(self, data: bytes) -> None:
        """Reads up to the first frame. Raises `BadRecord`."""
        self.header, self._lines = parse(data)
        self.rules_name = clean_rules_name(notes.about(self.header).rules_name)
        self.rounds: list[int] = []  # the frame of each deal
        self.whole = False  # read to its end, or to its damage
        self.damage: BadRecord | None = None
        self.data = data
        match = self.header.new_match()
        self._head = Frame(-1, match, Players.of(self.header), Bookmark(1, 0))
        self._checkpoints: list[Frame] = []
        self._next_checkpoint = 0
        while not (self._checkpoints or self.whole):
            self.read(1)
        if not self._checkpoints:
            raise self.damage or BadRecord(self._head.end.line, NoDeal())
        self._start = self._checkpoints[0]  # the checkpoint that was last used, with its recent past

    @property
    def last(self) -> int:
        """The number of the last frame that has been read."""
        return self._head.number

    @property
    def players(self) -> Players:
        return self._head.players

    @property
    def finished(self) -> bool:
        """Whether the moves end the match. A `finished` note proves nothing."""
        return self.whole and not self.damage and self._head.match.over

    def read(self, lines: int) -> None:
        head, start = self._head, self._head.end
        if self.whole:
            return
        try:
            for end, line in islice(self._lines, lines):
                if head.advance(end, line):
                    if isinstance(line, Deal):
                        self.rounds.append(head.number)
                    if end.offset >= self._next_checkpoint:
                        self._add_checkpoint()
        except BadRecord as damage:
            self.damage = damage
        self.whole = self.damage is not None or head.end == start

    def reading(self) -> Iterator[None]:
        """Reads the rest, a little at each step."""
        while not self.whole:
            self.read(20)
            yield

    def frame(self, number: int) -> Frame:
        """`number` is from 0 to `last`."""
        place = bisect_right(self._checkpoints, number, key=lambda frame: frame.number) - 1
        checkpoint = self._checkpoints[place]
        if self._start.number != checkpoint.number:  # it is replayed from two more back, for the log
            self._start = self._replayed(self._checkpoints[max(0, place - 2)], checkpoint.number)
        return self._replayed(self._start, number)

    def round_so_far(self, number: int) -> Iterator[Frame]:
        """The frames from the deal up to that one. Each is good only until the next is asked for."""
        frame = self.frame(self.rounds[bisect_right(self.rounds, number) - 1])
        lines = lines_after(self.data, frame.end)
        yield frame
        while frame.number < number:
            if frame.advance(*next(lines)):
                yield frame

    def _replayed(self, start: Frame, number: int) -> Frame:
        frame, earlier = start.copy(), deque(start.earlier, maxlen=_LOG_EVENTS)
        lines = lines_after(self.data, frame.end)
        while frame.number < number:
            before = frame.events
            if frame.advance(*next(lines)):
                earlier += before
        return replace(frame, earlier=tuple(earlier))

    def _add_checkpoint(self) -> None:
        head = self._head
        round = head.match.round
        assert round is not None
        cards = sum(map(len, (round.pile, round.discards, *round.hands)))
        spacing = max(_LEAST_SPACING, len(self.data) // _MOST_CHECKPOINTS, cards * _BYTES_A_CARD)
        self._checkpoints.append(head.copy())
        self._next_checkpoint = head.end.offset + spacing


def open_replay(path: Path) -> SeekableReplay:
    """Raises `OSError`, `RecordTooLarge` or `BadRecord`."""
    return replay_of(read_record(path))


def replay_of(data: bytes) -> SeekableReplay:
    """Any ordinary record is read whole. Raises `BadRecord`."""
    replay = SeekableReplay(data)
    replay.read(_FIRST_LINES)
    replay.read(1)  # to find the end
    if replay.damage:
        raise replay.damage
    return replay
