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
from net.failures import Cause, Failure
from net.protocol import Create
from net.server.code_throttle import Guesses
from net.server.hosted_table import Room
from net.server.table_store import Door, SavedRoom, Vault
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


class Hall:
    def __init__(
        self, world: World, policy: Policy, door: Door, hosts: tuple[str, ...], vault: Vault
    ) -> None:
        self.world = world
        self.policy = policy
        self.door = door
        self.invite = Invite(hosts, door.port)  # what every table's has in common
        self.rooms: dict[str, Room] = {}
        self.guesses = Guesses(world.clock)
        self.tickets = Tickets()
        self.closed = False
        self.on_count: Callable[[Room, bool], None] = lambda room, opened: None
        self._vault = vault
        self._sweeper = world.clock.later(_SWEEP_SECONDS, self._sweep)

    def create(self, wish: Create) -> Room:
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
        room = self._add(Room(secrets.token_hex(6), code, wish.unlisted, table))
        if wish.start:
            table.start()
        return room

    def bring_back(self, saved: SavedRoom) -> Room:
        try:
            table = restore(saved.table, self.world, replace(self.invite, code=saved.code))
        except (OSError, BadRecord, RecordInUse, RecordTooLarge):
            raise Failure(Cause.DAMAGED, saved.table.record) from None
        room = Room(saved.id, saved.code, saved.unlisted, table)
        for held in saved.passes:
            if member := table.seating.member(held.name):
                room.passes[member], member.rejoin = held, held.rejoin
        return self._add(room)

    def reinvite(self, invite: Invite) -> None:
        """Show a change to the ways in at every table, and save it with them."""
        self.invite, self.door = invite, replace(self.door, ssh_port=invite.ssh_port)
        for room in self.rooms.values():
            room.table.invite = replace(invite, code=room.code)
            room.table.announce()

    def close(self, tell: bool) -> None:
        """Tables stay saved, but for a host's own that is closed on purpose between matches."""
        self.closed = True
        self._sweeper.cancel()
        for room in self.rooms.values():
            if tell and not self.policy.standing and not room.table.playing:
                self._vault.forget(room.id)
            room.table.close(tell)
        self._vault.close()

    def _add(self, room: Room) -> Room:
        self.rooms[room.id] = room
        room.table.on_change = partial(self._changed, room)
        room.table.announce()
        self.on_count(room, True)
        return room

    def _changed(self, room: Room) -> None:
        room.keep(self._vault, self.door)
        if not room.table.seating.members:
            self.world.clock.later(0, partial(self._drop_if_empty, room))

    def _drop_if_empty(self, room: Room) -> None:
        if not room.table.closed and not room.table.seating.members:
            self._drop(room)

    def _drop(self, room: Room) -> None:
        del self.rooms[room.id]
        room.table.close()
        self._vault.forget(room.id)
        self.on_count(room, False)

    def _unused_code(self) -> str:
        used = {room.code for room in self.rooms.values()}
        while (code := new_code(TABLE_CODE_LETTERS)) in used:
            pass
        return code

    def _vacant_for(self, room: Room) -> float:
        return 0 if room.vacant_since is None else self.world.clock.now() - room.vacant_since

    def _make_space(self) -> None:
        if len(self.rooms) >= self.policy.max_tables:
            stalest = max(self.rooms.values(), key=self._vacant_for)
            if self._vacant_for(stalest) < LOBBY_KEPT_SECONDS:
                raise Failure(Cause.SERVER_FULL)
            self._drop(stalest)

    def _sweep(self) -> None:
        self._sweeper = self.world.clock.later(_SWEEP_SECONDS, self._sweep)
        self.guesses.forget_old()
        for room in list(self.rooms.values()):
            if self._vacant_for(room) >= (MATCH_KEPT_SECONDS if room.table.playing else LOBBY_KEPT_SECONDS):
                self._drop(room)
