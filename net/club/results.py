"""Counts each match for its members exactly once, whenever the server is killed.

While a match is on, the database has its members' seats. One transaction then rates them, adds the match to
their histories, marks the record as counted, and drops the seats. Seats that are still there at the next
start lead to their record, which says whether the match was finished.
"""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from engine.history.rating import Rating
from engine.history.summary import Summary
from engine.records.journal import RECORD_ERRORS, read_record
from engine.table.journals import RETRY_SECONDS
from engine.table.updates import Presence
from engine.table.world import Clock
from net.club.database import Database
from net.club.history import History, summary_in_steps
from net.club.ratings import Ratings
from net.club_protocol import Period
from net.failures import Failure
from net.server.hosted_table import HostedTable
from net.server.record_folders import RecordFolders

_WAIT_SECONDS = 3  # that a member's History waits for a match to be counted


class _Holder(NamedTuple):
    """The member for whom a seat counts."""

    profile: int
    gives_up: bool  # if the match stops now: they have left it, or are the owner, who alone can end it


Holders = Mapping[int, _Holder]


class Results:
    def __init__(
        self, database: Database, ratings: Ratings, history: History, records: RecordFolders, clock: Clock
    ) -> None:
        self.on_rated: Callable[[Mapping[int, Rating]], None] = lambda ratings: None  # by profile
        self._database = database
        self._ratings = ratings
        self._history = history
        self._records = records
        self._clock = clock
        self._in_play: dict[str, Holders] = {}  # by record
        self._unwritten: set[str] = set()  # records whose seats the database does not have yet
        self._tasks: dict[asyncio.Task[None], set[int]] = {}  # each with the profiles that it is counting for
        self._stopped = False

    def recover(self) -> None:
        """Counts, in the background, the matches that ended as the last run did."""

        async def one_by_one(records: list[str]) -> None:
            for record in records:
                await self._count_if_over(record)

        for (record,) in self._database.rows("SELECT DISTINCT record FROM seats_in_play"):
            self._in_play[record] = self._read_seats(record)
        self._start(one_by_one(list(self._in_play)))

    def follow(self, record: str, hosted: HostedTable) -> None:
        """After every change at a table that is playing.

        A seat counts for a member from when they are present in it, even if they then leave or are removed.
        """
        before, seats, seating = self._in_play.get(record, {}), {}, hosted.table.seating
        for number, seat in enumerate(seating.seats):
            member, profile = seat.member, before[number].profile if number in before else None
            if seat.attended and (held := hosted.credentials(member)):
                profile = held.profile
            if profile:
                gives_up = bool(member and (member is seating.owner or member.presence is Presence.GONE))
                seats[number] = _Holder(profile, gives_up)
            seat.rated = bool(profile)
        if seats != before or record in self._unwritten:
            self._in_play[record] = seats
            self._unwritten.add(record)
            with suppress(Failure):
                self._write_seats(record, seats)
                self._unwritten.remove(record)

    def finished(self, record: str, data: bytes) -> None:
        async def count() -> None:
            self._count(record, seats, await summary_in_steps(data))

        if seats := self._forget(record):
            self._start(count(), seats)

    def abandoned(self, record: str) -> None:
        """Its table has closed, or has ended the match early."""
        if seats := self._forget(record):
            self._start(self._count_if_over(record), seats)

    def cancel(self, record: str) -> None:
        """The match counts for nobody. Call it just before its table closes. Raises `Failure`."""
        if self._in_play.get(record):
            self._write_seats(record, {})
            self._forget(record)

    async def counted_for(self, profile: int) -> None:
        """Returns once the matches that `profile` has just finished are in their history."""
        if theirs := [task for task, profiles in self._tasks.items() if profile in profiles]:
            await asyncio.wait(theirs, timeout=_WAIT_SECONDS)

    async def stop(self) -> None:
        """Whatever is cut short is counted at the next start."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, record: str) -> Holders:
        self._unwritten.discard(record)
        return self._in_play.pop(record, {})

    def _start(self, work: Coroutine[None, None, None], seats: Holders | None = None) -> None:
        task = asyncio.create_task(work)
        self._tasks[task] = {holder.profile for holder in (seats or {}).values()}
        task.add_done_callback(self._tasks.pop)

    async def _count_if_over(self, record: str) -> None:
        # A record that is not found may be in play on another port, whose server will see to it.
        with suppress(Failure, *RECORD_ERRORS):
            if seats := self._read_seats(record):
                path = self._records.path_of(record)
                match = await summary_in_steps(read_record(path))
                if match.winner is not None or path.parent == self._records.finished:
                    self._count(record, seats, match)

    def _read_seats(self, record: str) -> Holders:
        query = "SELECT seat, profile, gives_up FROM seats_in_play WHERE record = ?"
        return {seat: _Holder(*holder) for seat, *holder in self._database.rows(query, record)}

    def _write_seats(self, record: str, seats: Holders) -> None:
        with self._database.transaction():
            self._drop_seats(record)
            for seat, holder in seats.items():
                self._database.change("INSERT INTO seats_in_play VALUES (?, ?, ?, ?)", record, seat, *holder)

    def _drop_seats(self, record: str) -> None:
        self._database.change("DELETE FROM seats_in_play WHERE record = ?", record)

    def _count(self, record: str, seats: Holders, match: Summary) -> None:
        if self._stopped:
            return
        try:
            with self._database.transaction():
                self._drop_seats(record)
                # A table whose last moves were not saved plays them again, and so finishes twice.
                if self._database.value("SELECT 1 FROM counted_records WHERE record = ?", record):
                    return
                rated = self._add(record, seats, match)
        except Failure:
            self._clock.later(RETRY_SECONDS, partial(self._count, record, seats, match))
        else:
            self.on_rated(rated)

    def _add(self, record: str, seats: Holders, match: Summary) -> dict[int, Rating]:
        exists = partial(self._database.value, "SELECT 1 FROM profiles WHERE id = ?")
        profiles = {seat: holder.profile for seat, holder in seats.items() if exists(holder.profile)}
        gave_up = [seat for seat, holder in seats.items() if holder.gives_up]
        self._database.change("INSERT INTO counted_records VALUES (?)", record)
        self._ratings.count(match, profiles, gave_up, Period.MONTH)
        ratings = self._ratings.count(match, profiles, gave_up, Period.ALL)
        if match.winner is not None:
            for seat, profile in profiles.items():
                self._history.add(profile, seat, match, ratings.get(seat), record)
        return {profiles[seat]: rating for seat, rating in ratings.items()}
