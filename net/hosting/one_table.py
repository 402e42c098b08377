"""One table, served from the process of the player who hosts it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.records.locks import Held
from engine.table.commands import Command, Leave
from engine.table.connection import LocalConnection
from engine.table.denials import Denied, Refusal
from engine.table.updates import Ending, News
from engine.table.world import World
from net.failures import Cause, Failure
from net.hosting.service import Service
from net.protocol import Create
from net.server.hosted_table import Room
from net.server.listening import listen
from net.server.table_registry import Policy
from net.server.table_store import ENDING, Door, SavedRoom, Vault, read_room
from net.ssh.config import Terms
from net.ssh.switch import SshSwitch


class Hosting:
    """The host's connection. Leaving closes the table and says so; `close` leaves guests reconnecting."""

    def __init__(self, service: Service, room: Room) -> None:
        assert room.table.keeper is not None
        self.service = service
        self.room = room
        self._host = room.table.keeper
        self._seat = LocalConnection(room.table, self._host)
        self._turnings: set[asyncio.Task[None]] = set()

    def offer_ssh(self, terms: Terms) -> SshSwitch:
        """Puts the gateway's switch in the lobby."""
        switch, hall = self.service.offer_ssh(terms), self.service.hall

        def turn(on: bool) -> None:
            self._turnings.add(turning := asyncio.create_task(switch.turn(on)))
            turning.add_done_callback(self._turnings.discard)

        self.room.table.switch_ssh = turn
        hall.reinvite(replace(hall.invite, ssh_switch=True))
        return switch

    def news(self) -> AsyncIterator[News]:
        return self._seat.news()

    async def send(self, command: Command) -> Refusal | None:
        if isinstance(command, Leave):
            self.room.table.dismiss(self._host, Ending.LEFT)
            await self.service.stop(tell=True)
            return None
        return await self._seat.send(command)

    async def close(self) -> None:
        await self.service.stop(tell=False)
        await self._seat.close()


def host(world: World, state: Path, door: Door, wish: Create, open: bool = False) -> Hosting:
    """Raises `Failure`. Guests are answered once `service.start` has been awaited."""
    listener = listen(door.bind, door.port)
    vault = Vault(state / "hosted" / secrets.token_hex(6))
    service = Service(world, Policy(open=open, max_tables=1), door, listener, vault)
    try:
        return Hosting(service, service.hall.create(wish))
    except Denied as denied:
        service.hall.close(tell=False)
        listener.close()
        raise Failure(denied.reason) from None


def resume(world: World, state: Path, changes: Mapping[str, Any], open: bool = False) -> Hosting:
    """The last table that is not running, with `changes` to its `Door`. Otherwise like `host`."""
    vault, saved = _last_saved(state)
    with ExitStack() as undo:
        undo.callback(vault.close)
        door = replace(saved.door, **changes)
        listener = undo.enter_context(listen(door.bind, door.port))
        service = Service(world, Policy(max_tables=1), door, listener, vault)
        undo.callback(service.hall.close, tell=False)
        room = service.hall.bring_back(replace(saved, code=None) if open else saved)
        if room.table.keeper is None:
            raise Failure(Cause.DAMAGED, vault.files()[0])
        undo.pop_all()
    return Hosting(service, room)


def unfinished(state: Path) -> SavedRoom | None:
    """The table that `resume` would bring back, if a match was in play at it."""
    with suppress(Failure):
        vault, saved = _last_saved(state)
        vault.close()
        return saved if saved.table.playing else None
    return None


def _last_saved(state: Path) -> tuple[Vault, SavedRoom]:
    for path in sorted(
        state.glob(f"hosted/*/*{ENDING}"), key=lambda path: path.stat().st_mtime, reverse=True
    ):
        with suppress(Held):
            saved = read_room(path)
            return Vault(path.parent), saved
    raise Failure(Cause.NOTHING_TO_RESUME)
