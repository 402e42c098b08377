"""`uno serve`: many tables, and no screen."""

import asyncio
import gc
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click
from msgspec.structs import replace

from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.address import Address
from net.discovery.mdns import Mdns
from net.failures import Failure
from net.hosting.many_tables import open_server
from net.server.hosted_table import Room
from net.server.table_registry import MAX_TABLES, Policy
from net.server.table_store import Door
from net.ssh.config import DEFAULT_SSH_PORT, Terms
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import USUAL_DOOR, door_changes, door_flags, mistake, open_ssh, ssh_flags
from tui.context import user_folders
from tui.gateway import guest_terms
from tui.text.lines import count
from tui.text.network import failure_text
from tui.text.table import ssh_command


@click.command("serve")
@door_flags
@ssh_flags(DEFAULT_SSH_PORT)
@click.option(
    "--max-tables",
    type=click.IntRange(1),
    default=MAX_TABLES,
    metavar="N",
    show_default=True,
    help="Refuse more.",
)
@rules_flags
@pace_flag
def command(
    port: int | None,
    bind: str | None,
    open: bool,
    no_announce: bool,
    ssh_port: int | None,
    no_ssh: bool,
    max_guests: int,
    max_tables: int,
    rules: str | None,
    changes: Sequence[str],
    pace: Pace | None,
) -> None:
    """Run a server for many tables, with no screen."""
    folders = user_folders()
    world = World(folders.data / "served", PACES[pace or Pace.NORMAL])
    door = replace(USUAL_DOOR, **door_changes(port, bind, no_announce))
    policy = Policy(chosen_rules(rules, changes), open, standing=True, max_tables=max_tables)
    terms = None if no_ssh else guest_terms(folders.network, max_guests, log_faults=True)
    try:
        asyncio.run(_serve(world, folders.network, door, policy, terms, ssh_port))
    except Failure as failure:
        raise mistake(failure) from None


async def _serve(
    world: World, state: Path, door: Door, policy: Policy, terms: Terms | None, ssh_port: int | None
) -> None:
    signals = _stopping_signals()
    service, lost = open_server(world, state, door, policy)
    hall = service.hall

    def report(room: Room, opened: bool) -> None:
        _say(f"Table {room.id} {'opened' if opened else 'closed'}; {len(hall.rooms)} open.")

    hall.on_count = report
    try:
        no_ssh = terms and await open_ssh(service.offer_ssh(terms), ssh_port, DEFAULT_SSH_PORT)
    except Failure:
        await service.stop(tell=False)
        raise
    await service.start(Mdns())
    gc.freeze()  # what is loaded by now lives on, and collections are shorter without it
    for failure in lost:
        _say(failure_text(failure), err=True)
    for host in hall.invite.hosts:
        _say(f"Players run: uno join {Address(host, hall.invite.port)}")
    if hall.invite.ssh_port:
        for host in hall.invite.hosts:
            _say(f"Or, with nothing installed: {ssh_command(host, hall.invite.ssh_port)}")
        _say(f"SSH host key: {hall.invite.ssh_fingerprint}")
    if no_ssh:
        _say(f"SSH is off. {failure_text(no_ssh)}", err=True)
    if hall.rooms:
        _say(f"Brought back {count(len(hall.rooms), 'table')}.")
    _say("Ctrl+C stops the server. Its tables come back when it is started again.")
    # Ctrl+C is someone's decision. The other signals come with a restart, which players can sit out.
    await service.stop(tell=await signals.get() == signal.SIGINT)


def _stopping_signals() -> asyncio.Queue[int]:
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        # Windows has no SIGHUP, and nohup has asked for it to be ignored.
        if (number := getattr(signal, name, None)) and not (
            name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
        ):
            signal.signal(number, lambda number, frame: loop.call_soon_threadsafe(signals.put_nowait, number))
    return signals


def _say(line: str, err: bool = False) -> None:
    with suppress(OSError):  # a lost terminal or a full log stops no game
        click.echo(line, err=err)
