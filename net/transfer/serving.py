"""Starts a server whose table can be passed on: a host's own, or one that waits for a table."""

import asyncio
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from engine.records.locks import Held
from net.address import Address, is_loopback
from net.discovery.interface import Discovery
from net.failures import Failure, Problem
from net.hosting.one_table import Hosting
from net.hosting.service import Service
from net.hosting.waiting import new_folder
from net.server.table_store import Endpoint
from net.transfer.arriving import Arriving
from net.transfer.computer import Computer

if TYPE_CHECKING:
    from net.transfer.receiver import Receiver

RESUME_SECONDS = 6  # for the old host or a player to bring the password; both try every second


async def serve(service: Service, discovery: Discovery | None, receiver: "Receiver | None" = None) -> None:
    await asyncio.to_thread(import_module, "net.transfer.routes")  # or the screen would stutter
    from net.transfer.routes import TransferRoutes

    service.more_routes += TransferRoutes(service.registry, receiver).definitions()
    await service.start(discovery)


async def open_receiver(computer: Computer, old_host: Address, ssh: bool) -> "Receiver":
    """A table that only this computer could reach stays so. Raises `Failure`."""
    _, bind, port = computer.lan()
    endpoint = Endpoint(old_host.host if is_loopback(old_host.host) else bind, port)
    return await _open(computer, endpoint, new_folder(computer.state), None, ssh)


async def reopen_receiver(computer: Computer, folder: Path, arriving: Arriving) -> "Receiver":
    """After this program was stopped half-way. Raises `Failure`."""
    endpoint = arriving.copy.stored.endpoint
    return await _open(computer, endpoint, folder, arriving, bool(endpoint.ssh_port))


async def resume_arriving(computer: Computer, folder: Path, arriving: Arriving) -> Hosting:
    """The table, already being served, if the old host turns out to have given it up. Raises `Failure`."""
    receiver = await reopen_receiver(computer, folder, arriving)
    try:
        async with asyncio.timeout(RESUME_SECONDS):
            await receiver.ask_for_password()
        problem = Problem.TABLE_STAYED
    except TimeoutError:
        problem = Problem.TRANSFER_IN_DOUBT
    if receiver.hosting:
        return receiver.hosting
    await receiver.service.stop(tell=False)
    raise Failure(problem, arriving.old_host)


async def _open(
    computer: Computer, endpoint: Endpoint, folder: Path, arriving: Arriving | None, ssh: bool
) -> "Receiver":
    await asyncio.to_thread(import_module, "net.transfer.receiver")
    from net.transfer.receiver import Receiver

    try:
        receiver = Receiver(computer, endpoint, folder, arriving)
    except Held:
        raise Failure(Problem.NOTHING_TO_RESUME) from None
    try:
        if ssh:
            await receiver.ssh.turn(on=True)
        await serve(receiver.service, None, receiver)
    except BaseException:
        await receiver.service.stop(tell=False)
        raise
    return receiver
