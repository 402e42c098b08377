"""The tables of one server: opening them, restoring them when wanted, and closing abandoned ones."""

import asyncio
import secrets
from collections.abc import Generator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.records.journal import RECORD_ERRORS
from engine.table.denials import Denied
from engine.table.local import seat_players
from engine.table.recorded_match import RecordedMatch
from engine.table.saved import restore, save
from engine.table.table import Table
from engine.table.updates import Invite
from engine.table.world import World
from net.codes import new_code, table_code_letters
from net.failures import Failure, Problem
from net.protocol import Access, Create
from net.server.code_throttle import CodeThrottle
from net.server.hosted_table import HostedTable
from net.server.membership import Membership
from net.server.policy import Policy, expired
from net.server.record_folders import RecordFolders
from net.server.scheduler import Scheduler, TableClock
from net.server.table_store import Endpoint, StoredTable, TableStore
from net.server.tickets import Tickets

_SWEEP_SECONDS = 30


class Observer:
    """What the person who runs a server may want to be told. This one does nothing."""

    def opened(self, id: str) -> None: ...

    def closed(self, id: str) -> None: ...

    def lost(self, failure: Failure) -> None:
        """A stored table could not be restored."""

    def saving(self, problem: str | None) -> None:
        """Saving has begun to fail, or with None, has caught up."""


class Unsaved(NamedTuple):
    problem: str  # in the system's words
    moves: int
    tables: int


class TableRegistry:
    def __init__(
        self, world: World, policy: Policy, endpoint: Endpoint, hosts: tuple[str, ...], store: TableStore
    ) -> None:
        assert world.records is not None
        self.world = world
        self.policy = policy
        self.endpoint = endpoint
        self.invite = Invite(hosts, endpoint.port)  # each table adds its code
        self.stored: dict[str, StoredTable] = {}  # every open table, as it is now
        self.tables: dict[str, HostedTable] = {}  # those of them that are loaded
        self.records = RecordFolders(store.folder if policy.many_tables else world.records, world.records)
        self.code_throttle = CodeThrottle(world.clock)
        self.tickets = Tickets()
        self.membership = Membership()
        self.observer = Observer()
        self.closed = False
        self.store = store
        self._scheduler = Scheduler(world.clock)
        self._vacant_since: dict[str, float] = {}
        self._failing: set[str] = set()  # tables that cannot be saved
        self._reported_failing = False
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._replaying = asyncio.Lock()
        self._sweeper = world.clock.later(_SWEEP_SECONDS, self._sweep)

    def create(self, request: Create, creator: str = "") -> HostedTable:
        """A new table, with its owner seated. `creator` is their address. Raises `Failure` or `Denied`."""
        # No listing leads to an unlisted table, so even on an open server it needs a code to be found by.
        access = None if request.unlisted else request.access
        walk_in = access is Access.PUBLIC if access else self.policy.open and not request.unlisted
        code = None if walk_in else self._unused_code()
        table = Table(self._table_world(), request.rules or self.policy.rules, self._invite_with(code))
        table.timer = request.timer
        table.rules_name = None if request.rules else self.policy.rules_name
        try:
            seat_players(table, [request.name], request.bots)
            if request.start:
                table.check_can_start()
            if abandoned := self.policy.table_to_close(self.stored.values(), self._vacant_for(), creator):
                self.drop(abandoned.id)
        except (Denied, Failure):
            table.close()
            raise
        if self.policy.many_tables:
            table.seating.host = None
        stored = StoredTable(
            secrets.token_hex(6),
            code,
            request.unlisted,
            self.endpoint,
            (),
            save(table),
            creator,
            access=access,
        )
        hosted = self._add(HostedTable(stored, table))
        self.observer.opened(hosted.id)
        if request.start:
            table.start()
        return hosted

    def add_stored(self, stored: StoredTable) -> None:
        """Offer a table from an earlier run. Its record is not read until `load` asks for it."""
        self.stored[stored.id] = stored
        self._vacant_since[stored.id] = self.world.clock.now()

    async def load(self, id: str) -> HostedTable:
        """An open table, restored if it has not been yet. Raises `Failure`."""
        if id in self.stored and id not in self.tables:
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(self.stored[id]))
            await asyncio.shield(self._loading[id])  # a client that gives up and retries loses no progress
        if self.closed or id not in self.tables:
            raise Failure(Problem.STOPPING if self.closed else Problem.NO_SUCH_TABLE)
        return self.tables[id]

    def restore(self, stored: StoredTable) -> HostedTable:
        """Like `load`, but blocks until it is done. Raises `Failure`."""
        *_, hosted = self._restore_in_steps(stored)
        assert hosted is not None
        return hosted

    def drop(self, id: str) -> None:
        stored = self.stored.pop(id)
        self._vacant_since.pop(id, None)
        if hosted := self.tables.pop(id, None):
            hosted.table.close()
            self.records.archive(hosted.table.journals)
        else:
            self.records.archive_unfinished(stored.table)
        self.store.forget(id)
        self._failing.discard(id)
        self.membership.table_closed(stored)
        self.observer.closed(id)

    def set_invite(self, invite: Invite) -> None:
        """Give every table the new addresses and ports, and save `endpoint` with them."""
        self.invite = invite
        for hosted in self.tables.values():
            hosted.table.invite = self._invite_with(hosted.stored.code)
            hosted.table.announce()

    def close(self, tell: bool) -> None:
        """Tables stay stored, except a host's that is closed on purpose between matches."""
        self.closed = True
        self._sweeper.cancel()
        self.records.archive()
        for hosted in self.tables.values():
            if tell and not self.policy.many_tables and not hosted.table.playing:
                self.store.forget(hosted.id)
            elif hosted.table.store_problem:
                hosted.save(self.store, self.endpoint)
            hosted.table.close(tell)
        self.store.close()

    def unsaved(self) -> Unsaved | None:
        """What is in memory but not on disk."""
        tables = [hosted.table for hosted in self.tables.values() if hosted.table.save_problem]
        journals = [*self.records.unwritten, *(journal for table in tables for journal in table.journals)]
        problems = [
            *(table.save_problem for table in tables),
            *(one.problem for one in self.records.unwritten),
        ]
        moves = sum(journal.unwritten_moves for journal in journals)
        return Unsaved(problems[0] or "", moves, len(problems)) if problems else None

    async def _load(self, stored: StoredTable) -> None:
        try:
            async with self._replaying:  # one at a time, so that the first one asked for is ready first
                with closing(self._restore_in_steps(stored)) as steps:
                    while not self.closed and next(steps) is None:
                        await asyncio.sleep(0)
        except Failure as failure:
            del self.stored[stored.id], self._vacant_since[stored.id]
            self.observer.lost(failure)
        finally:
            del self._loading[stored.id]

    def _restore_in_steps(self, stored: StoredTable) -> Generator[HostedTable | None, None, None]:
        """Yields None while it replays the record, and then the table."""
        world, path, match = self._table_world(), None, None
        try:
            if path := self.records.find(stored.table):
                with closing(RecordedMatch.reopen_in_steps(path, world)) as steps:
                    for match in steps:  # noqa: B007 - the last one is wanted
                        yield None
            table = restore(stored.table, world, self._invite_with(stored.code), match)
        except RECORD_ERRORS:
            raise Failure(Problem.DAMAGED, path or stored.table.record_name) from None
        yield self._add(HostedTable(stored, table))

    def _invite_with(self, code: str | None) -> Invite:
        return replace(self.policy.invite(self.invite), code=code)

    def _table_world(self) -> World:
        return replace(self.world, records=self.records.live, clock=TableClock(self._scheduler))

    def _add(self, hosted: HostedTable) -> HostedTable:
        table = hosted.table
        assert isinstance(table.world.clock, TableClock)
        table.world.clock.urgent = lambda: not all(seat.automatic for seat in table.seating.seats)
        table.change_code = lambda: hosted.change_code(self._unused_code())
        table.on_change = partial(self._changed, hosted)
        self.tables[hosted.id] = hosted
        table.announce()
        return hosted

    def _changed(self, hosted: HostedTable) -> None:
        table, members = hosted.table, hosted.table.seating.members
        if table.runner and not table.playing:
            table.runner.recording.journal.move_to(self.records.finished)
        before = hosted.stored
        hosted.save(self.store, self.endpoint)
        self.stored[hosted.id] = hosted.stored
        if table.runner is None:  # its owner may have ended the match
            self.records.archive_unfinished(before.table)
        self.membership.table_changed(hosted, before)
        if any(member.listeners for member in members):
            self._vacant_since.pop(hosted.id, None)
        else:
            self._vacant_since.setdefault(hosted.id, self.world.clock.now())
        if table.save_problem:
            self._failing.add(hosted.id)
        else:
            self._failing.discard(hosted.id)
        self._report_saving()
        if not members:
            self.world.clock.later(0, partial(self._drop_if_empty, hosted))

    def _report_saving(self) -> None:
        if (failing := bool(self._failing or self.records.unwritten)) != self._reported_failing:
            self._reported_failing, unsaved = failing, self.unsaved()
            self.observer.saving(unsaved.problem if unsaved else None)

    def _drop_if_empty(self, hosted: HostedTable) -> None:
        if not hosted.table.closed and not hosted.table.seating.members:
            self.drop(hosted.id)

    def _unused_code(self) -> str:
        used = {stored.code for stored in self.stored.values()}
        while (code := new_code(table_code_letters(self.policy.max_tables))) in used:
            pass
        return code

    def _vacant_for(self) -> dict[str, float]:
        now = self.world.clock.now()
        return {id: now - since for id, since in self._vacant_since.items() if id not in self._loading}

    def _sweep(self) -> None:
        self._sweeper = self.world.clock.later(_SWEEP_SECONDS, self._sweep)
        self.code_throttle.forget_old()
        for id, seconds in self._vacant_for().items():
            if expired(self.stored[id], seconds):
                self.drop(id)
        self.records.archive()
        self._report_saving()
