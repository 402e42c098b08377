"""Counts each finished match for its members exactly once, whenever the server is killed.

While a match is on, the database has its members' seats. One transaction then rates them, adds the match to
their histories, marks the record as counted, and drops the seats. Seats that are still there at the next
start lead to their record, which says whether the match was finished.
"""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial

from engine.history.rating import Rating
from engine.history.summary import Summary
from engine.records.journal import RECORD_ERRORS, read_record
from engine.table.journals import RETRY_SECONDS
from engine.table.world import Clock
from net.club.database import Database
from net.club.history import History, summary_in_steps
from net.club.ratings import Ratings
from net.club_protocol import Period
from net.failures import Failure
from net.server.hosted_table import HostedTable
from net.server.record_folders import RecordFolders

Seats = Mapping[int, int]  # the profile in each seat that a member holds
_WAIT_SECONDS = 3  # that a member's History waits for a match to be counted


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
        self._in_play: dict[str, Seats] = {}  # by record
        self._unwritten: set[str] = set()  # records whose seats the database does not have yet
        self._tasks: dict[asyncio.Task[None], Seats] = {}  # each with the seats that it is counting
        self._stopped = False

    def recover(self) -> None:
        """Counts, in the background, the matches that ended as the last run did."""

        async def one_by_one(records: list[str]) -> None:
            for record in records:
                await self._count_if_finished(record)

        for record, seat, profile in self._database.rows("SELECT record, seat, profile FROM seats_in_play"):
            self._in_play[record] = {**self._in_play.get(record, {}), seat: profile}
        self._start(one_by_one(list(self._in_play)))

    def follow(self, record: str, hosted: HostedTable) -> None:
        """After every change at a table that is playing.

        A match counts for a member from when they are present at it, even if a bot then finishes it for them.
        It does not count for one who is away throughout, or whose seat is taken from them.
        """
        before, seats = self._in_play.get(record, {}), {}
        for number, seat in enumerate(hosted.table.seating.seats):
            held, here = hosted.credentials(seat.member), seat.connected and not seat.automatic
            if held and held.profile and (here or before.get(number) == held.profile):
                seats[number] = held.profile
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
        if self._forget(record):
            self._start(self._count_if_finished(record))

    async def counted_for(self, profile: int) -> None:
        """Returns once the matches that `profile` has just finished are in their history."""
        if theirs := [task for task, seats in self._tasks.items() if profile in seats.values()]:
            await asyncio.wait(theirs, timeout=_WAIT_SECONDS)

    async def stop(self) -> None:
        """Whatever is cut short is counted at the next start."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, record: str) -> Seats:
        self._unwritten.discard(record)
        return self._in_play.pop(record, {})

    def _start(self, work: Coroutine[None, None, None], seats: Seats | None = None) -> None:
        task = asyncio.create_task(work)
        self._tasks[task] = seats or {}
        task.add_done_callback(self._tasks.pop)

    async def _count_if_finished(self, record: str) -> None:
        # A record that is not found may be in play on another port, whose server will see to it.
        with suppress(Failure, *RECORD_ERRORS):
            seats = dict(
                self._database.rows("SELECT seat, profile FROM seats_in_play WHERE record = ?", record)
            )
            if seats:
                path = self._records.path_of(record)
                match = await summary_in_steps(read_record(path))
                if match.winner is not None:
                    self._count(record, seats, match)
                elif path.parent == self._records.finished:
                    self._write_seats(record, {})

    def _write_seats(self, record: str, seats: Seats) -> None:
        with self._database.transaction():
            self._drop_seats(record)
            for seat, profile in seats.items():
                self._database.rows("INSERT INTO seats_in_play VALUES (?, ?, ?)", record, seat, profile)

    def _drop_seats(self, record: str) -> None:
        self._database.rows("DELETE FROM seats_in_play WHERE record = ?", record)

    def _count(self, record: str, seats: Seats, match: Summary) -> None:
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

    def _add(self, record: str, seats: Seats, match: Summary) -> dict[int, Rating]:
        exists = partial(self._database.value, "SELECT 1 FROM profiles WHERE id = ?")
        seats = {seat: profile for seat, profile in seats.items() if exists(profile)}
        self._database.rows("INSERT INTO counted_records VALUES (?)", record)
        self._ratings.count(match, seats, Period.MONTH)
        ratings = self._ratings.count(match, seats, Period.ALL)
        for seat, profile in seats.items():
            self._history.add(profile, seat, match, ratings.get(seat), record)
        return {seats[seat]: rating for seat, rating in ratings.items()}
