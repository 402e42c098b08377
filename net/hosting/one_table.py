"""One table, served from the process of the player who hosts it."""

from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from engine.table.commands import Command, Leave
from engine.table.connection import LocalConnection
from engine.table.denials import Denied, Refusal
from engine.table.updates import Ending
from engine.table.world import World
from net.failures import Failure, Problem
from net.hosting.options import HostOptions
from net.hosting.service import Service
from net.hosting.waiting import discard_arriving, last_table, new_folder
from net.protocol import Create
from net.server.hosted_table import HostedTable
from net.server.listening import listen
from net.server.policy import Policy
from net.server.table_store import Endpoint, TableStore
from net.ssh.switch import SshSwitch
from net.tasks import Tasks, start_task


class Hosting(LocalConnection):
    """The host's connection. Leaving closes the table and says so; `close` leaves guests reconnecting."""

    def __init__(self, service: Service, hosted: HostedTable) -> None:
        assert hosted.table.seating.host is not None
        self.service = service
        self.address = service.address
        self.hosted = hosted
        hosted.table.transferable = True
        super().__init__(hosted.table, hosted.table.seating.host)
        self._switching: Tasks = set()

    def show_ssh_switch(self, switch: SshSwitch) -> None:
        """Puts the gateway's switch in the lobby."""
        registry = self.service.registry
        self.hosted.table.switch_ssh = lambda on: start_task(switch.turn(on), self._switching)
        registry.set_invite(replace(registry.invite, ssh_switch=True))

    async def send(self, command: Command) -> Refusal | None:
        if isinstance(command, Leave):
            self._table.dismiss(self._member, Ending.LEFT)
            await self.service.stop(tell=True)
            return None
        return await super().send(command)

    async def close(self) -> None:
        await self.service.stop(tell=False)
        await super().close()


async def open_table(world: World, state: Path, request: Create, options: HostOptions) -> Hosting:
    """A new table. Guests are answered once `service.start` has been awaited. Raises `Failure`."""
    hosting = host(world, state, options.endpoint(), request, options.open, options.any_port)
    return await _with_ssh(hosting, options, options.ssh_port, new=True)


async def reopen_table(world: World, state: Path, options: HostOptions) -> Hosting:
    """The last table that is not running, with its ports, code and seats. Otherwise like `open_table`."""
    store, stored = last_table(state)
    discard_arriving(store.folder)  # left by a kill just as the table arrived
    with ExitStack() as undo:
        undo.callback(store.close)
        endpoint = options.endpoint(stored.endpoint)
        port = endpoint.port or stored.endpoint.port
        listener = undo.enter_context(listen(endpoint.bind, port, or_any=endpoint.port == 0))
        service = Service(world, Policy(max_tables=1), endpoint, listener, store)
        undo.callback(service.registry.close, tell=False)
        hosted = service.registry.restore(replace(stored, code=None) if options.open else stored)
        if hosted.table.seating.host is None:
            raise Failure(Problem.DAMAGED, store.file(stored.id))
        undo.pop_all()
    asked = None if endpoint.ssh_port and options.ssh_port == 0 else options.ssh_port
    return await _with_ssh(Hosting(service, hosted), options, asked, new=False)


def host(
    world: World, state: Path, endpoint: Endpoint, request: Create, open: bool = False, any_port: bool = False
) -> Hosting:
    """A new table with no SSH gateway. Raises `Failure`."""
    listener = listen(endpoint.bind, endpoint.port, any_port)
    store = TableStore(new_folder(state))
    service = Service(world, Policy(open=open, max_tables=1), endpoint, listener, store)
    try:
        return Hosting(service, service.registry.create(request))
    except Denied as denied:
        service.registry.close(tell=False)
        listener.close()
        raise Failure(denied.reason) from None


async def _with_ssh(hosting: Hosting, options: HostOptions, asked: int | None, new: bool) -> Hosting:
    switch = hosting.service.offer_ssh(options.gateway)
    hosting.show_ssh_switch(switch)
    try:
        if options.no_ssh:
            await switch.turn_off()
        elif asked is not None or hosting.service.registry.endpoint.ssh_port:
            await switch.start(asked)
    except BaseException:
        await hosting.service.stop(tell=new)
        raise
    return hosting
