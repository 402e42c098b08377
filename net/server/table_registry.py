"""The tables of one server: opening them, bringing them back, and closing those that are abandoned."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from engine.game.rules import CLASSIC, Rules
from engine.records.format import BadRecord
from engine.records.journal import RecordInUse, RecordTooLarge
from engine.table.denials import Denial, Denied
from engine.table.local import seat_players
from engine.table.saved import restore
from engine.table.table import Table
from engine.table.updates import Invite
from engine.table.world import World
from net.codes import TABLE_CODE_LETTERS, new_code
from net.failures import Failure, Problem
from net.protocol import Create
from net.server.code_throttle import CodeThrottle
from net.server.hosted_table import HostedTable
from net.server.table_store import Endpoint, StoredTable, TableStore
from net.server.tickets import Tickets

MAX_TABLES = 500
LOBBY_KEPT_SECONDS = 10 * 60  # with nobody connected; so is a match, once the server needs its place
MATCH_KEPT_SECONDS = 24 * 60 * 60
_SWEEP_SECONDS = 30


@dataclass(frozen=True)
class Policy:
    rules: Rules = CLASSIC  # of a new table
    open: bool = False  # new tables have no code
    standing: bool = False  # players create the tables, which close when abandoned
    max_tables: int = MAX_TABLES


class TableRegistry:
    def __init__(
        self, world: World, policy: Policy, endpoint: Endpoint, hosts: tuple[str, ...], store: TableStore
    ) -> None:
        self.world = world
        self.policy = policy
        self.endpoint = endpoint
        self.invite = Invite(hosts, endpoint.port)  # what every table's has in common
        self.tables: dict[str, HostedTable] = {}
        self.guesses = CodeThrottle(world.clock)
        self.tickets = Tickets()
        self.closed = False
        self.on_count: Callable[[HostedTable, bool], None] = lambda hosted, opened: None
        self._store = store
        self._sweeper = world.clock.later(_SWEEP_SECONDS, self._sweep)

    def create(self, wish: Create) -> HostedTable:
        """A new table, with its creator in the owner's seat. Raises `Failure` or `Denied`."""
        if wish.start and not wish.bots:
            raise Denied(Denial.TOO_FEW_PLAYERS)
        # No listing leads to an unlisted table, so even on an open server it needs a code to be found by.
        code = None if self.policy.open and not wish.unlisted else self._unused_code()
        table = Table(self.world, wish.rules or self.policy.rules, replace(self.invite, code=code))
        table.timer = wish.timer
        try:
            seat_players(table, [wish.name], wish.bots)
            self._make_space()
        except (Denied, Failure):
            table.close()
            raise
        if self.policy.standing:
            table.keeper = None
        hosted = self._add(HostedTable(secrets.token_hex(6), code, wish.unlisted, table))
        if wish.start:
            table.start()
        return hosted

    def bring_back(self, saved: StoredTable) -> HostedTable:
        try:
            table = restore(saved.table, self.world, replace(self.invite, code=saved.code))
        except (OSError, BadRecord, RecordInUse, RecordTooLarge):
            raise Failure(Problem.DAMAGED, saved.table.record) from None
        hosted = HostedTable(saved.id, saved.code, saved.unlisted, table)
        for held in saved.credentials:
            if member := table.seating.member(held.name):
                hosted.credentials[member], member.rejoin = held, held.rejoin
        return self._add(hosted)

    def reinvite(self, invite: Invite) -> None:
        """Show a change to the ways in at every table, and save it with them."""
        self.invite, self.endpoint = invite, replace(self.endpoint, ssh_port=invite.ssh_port)
        for hosted in self.tables.values():
            hosted.table.invite = replace(invite, code=hosted.code)
            hosted.table.announce()

    def close(self, tell: bool) -> None:
        """Tables stay saved, but for a host's own that is closed on purpose between matches."""
        self.closed = True
        self._sweeper.cancel()
        for hosted in self.tables.values():
            if tell and not self.policy.standing and not hosted.table.playing:
                self._store.forget(hosted.id)
            hosted.table.close(tell)
        self._store.close()

    def _add(self, hosted: HostedTable) -> HostedTable:
        self.tables[hosted.id] = hosted
        hosted.table.on_change = partial(self._changed, hosted)
        hosted.table.announce()
        self.on_count(hosted, True)
        return hosted

    def _changed(self, hosted: HostedTable) -> None:
        hosted.keep(self._store, self.endpoint)
        if not hosted.table.seating.members:
            self.world.clock.later(0, partial(self._drop_if_empty, hosted))

    def _drop_if_empty(self, hosted: HostedTable) -> None:
        if not hosted.table.closed and not hosted.table.seating.members:
            self._drop(hosted)

    def _drop(self, hosted: HostedTable) -> None:
        del self.tables[hosted.id]
        hosted.table.close()
        self._store.forget(hosted.id)
        self.on_count(hosted, False)

    def _unused_code(self) -> str:
        used = {hosted.code for hosted in self.tables.values()}
        while (code := new_code(TABLE_CODE_LETTERS)) in used:
            pass
        return code

    def _vacant_for(self, hosted: HostedTable) -> float:
        return 0 if hosted.vacant_since is None else self.world.clock.now() - hosted.vacant_since

    def _make_space(self) -> None:
        if len(self.tables) >= self.policy.max_tables:
            stalest = max(self.tables.values(), key=self._vacant_for)
            if self._vacant_for(stalest) < LOBBY_KEPT_SECONDS:
                raise Failure(Problem.SERVER_FULL)
            self._drop(stalest)

    def _sweep(self) -> None:
        self._sweeper = self.world.clock.later(_SWEEP_SECONDS, self._sweep)
        self.guesses.forget_old()
        for hosted in list(self.tables.values()):
            if self._vacant_for(hosted) >= (
                MATCH_KEPT_SECONDS if hosted.table.playing else LOBBY_KEPT_SECONDS
            ):
                self._drop(hosted)
