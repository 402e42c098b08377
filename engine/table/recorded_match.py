"""A match whose every deal and move is in its record before anyone hears of it."""

from collections import deque
from collections.abc import Generator
from functools import cached_property
from pathlib import Path

import msgspec

from engine.game.chance import Fresh
from engine.game.deal import Deal
from engine.game.events import Event, Picked
from engine.game.match import Match
from engine.game.moves import Call, Catch, Move
from engine.game.rules import Rules
from engine.records import notes
from engine.records.format import Header, Moved, Note, RecordLine, encode
from engine.records.journal import Journal, new_record_path
from engine.records.replay import Replay
from engine.records.totals import totals_note
from engine.table.highlights import Highlight, Highlights
from engine.table.player_text import CHAT_CHARACTERS, printable, safe_name
from engine.table.seating import Seat
from engine.table.updates import Change, Changed, Said, TableEvent
from engine.table.world import World

LOG_LENGTH = 400
IDS_KEPT = 200
_LINES_PER_STEP = 20
_CHAT_UNTIL_BYTES = 2**21  # so that no amount of talk makes a record too large to open


def events_of(remark: notes.Remark | None) -> list[TableEvent]:
    """What the log shows for a note."""
    if isinstance(remark, notes.Chat):
        return [Said(safe_name(remark.name), printable(remark.text[:CHAT_CHARACTERS]))]
    if isinstance(remark, notes.TookOver):
        return [Changed(safe_name(remark.name), Change.TOOK_OVER)]
    return []


class RecordedMatch:
    def __init__(self, header: Header, match: Match, journal: Journal, world: World) -> None:
        self.header = header
        self.match = match
        self.journal = journal
        self.decisions = 0
        self.past: deque[TableEvent] = deque(maxlen=LOG_LENGTH)  # what a reopened record held
        self._highlights = Highlights()
        self._world = world
        self._tipped: set[int] = set()
        self._ids: deque[tuple[int, str]] = deque(maxlen=IDS_KEPT)

    @classmethod
    def begin(
        cls, rules: Rules, seats: list[Seat], network: bool, world: World, rules_name: str | None = None
    ) -> "RecordedMatch":
        date = world.clock.date()
        bots = tuple(None if seat.member else seat.level for seat in seats)
        about = notes.About(date, bots, network, rules_name)
        header = Header(rules, tuple(seat.name for seat in seats), msgspec.to_builtins(about))
        journal = Journal(world.records and new_record_path(world.records, date))
        journal.append(encode(header))
        return cls(header, Match(rules, len(seats)), journal, world)

    @classmethod
    def reopen(cls, record: Path | bytes, world: World) -> "RecordedMatch":
        """Raises `OSError`, `Held`, `RecordTooLarge` or `BadRecord`, with the file untouched."""
        *_, recording = cls.reopen_in_steps(record, world, skip=True)
        return recording

    @classmethod
    def reopen_in_steps(
        cls, record: Path | bytes, world: World, skip: bool = False
    ) -> Generator["RecordedMatch", None, None]:
        """Yields the match after every few lines, so that a server can answer others in between.

        With `skip`, the early rounds of a long local match are not replayed.
        """
        journal = Journal.reopen(record)
        try:
            replay = Replay(bytes(journal.data))
            if skip:
                replay.skip_checked_rounds()
            recording = cls(replay.header, replay.match, journal, world)
            for number, (line, events) in enumerate(replay, 1):
                recording._observe(line, events)
                recording.past += events
                if isinstance(line, Note):
                    recording.past += events_of(notes.remark_in(line))
                if number % _LINES_PER_STEP == 0:
                    yield recording
        except BaseException:
            journal.close()
            raise
        yield recording

    @cached_property
    def highlights(self) -> tuple[Highlight, ...]:
        """Of a match that is over. Any rounds that were skipped are replayed now."""
        if not self.match.earlier.rounds:
            return self._highlights.best
        *_, whole = self.reopen_in_steps(bytes(self.journal.data), self._world)
        return whole.highlights

    def has_made(self, seat: int, id: str | None) -> bool:
        return (seat, id) in self._ids

    def deal(self, first: int = 0) -> list[Event]:
        return self.lay_out(self.match.next_deal(self._world.rng, first))

    def lay_out(self, deal: Deal) -> list[Event]:
        totals, events = self.match.totals, self.match.deal(deal)
        # A network table is always replayed whole, since its clients go by the count of decisions.
        if totals.rounds and not notes.about(self.header).network:
            self.journal.append(totals_note(totals, self.journal.data))
        return self._write(deal, events)

    def apply(self, seat: int, move: Move, id: str | None = None) -> list[Event]:
        chance = Fresh(self._world.rng)
        events = self.match.apply(seat, move, chance)
        return self._write(Moved(seat, move, chance.luck, id), events)

    def remark(self, remark: notes.Remark) -> None:
        if isinstance(remark, notes.Chat) and len(self.journal.data) > _CHAT_UNTIL_BYTES:
            return
        self.journal.append(encode(notes.note(remark)))

    def note_tip(self, seat: int) -> None:
        if seat not in self._tipped:
            self._tipped.add(seat)
            self.remark(notes.TipTaken(seat))

    def _write(self, line: RecordLine, events: list[Event]) -> list[Event]:
        self.journal.append(encode(line))
        self._observe(line, events)
        if self.match.over:
            self.remark(notes.Finished(self._world.clock.date()))
        return events

    def _observe(self, line: RecordLine, events: list[Event]) -> None:
        if self.match.round:
            self._highlights.observe(events, self.match.round.hands)
        if isinstance(line, Deal):
            self.decisions += 1
        elif isinstance(line, Moved):
            if line.id:
                self._ids.append((line.seat, line.id))
            # Calls and catches decide nothing, and both picks of a War answer one decision.
            if not isinstance(line.move, Call | Catch) and not isinstance(events[-1], Picked):
                self.decisions += 1
