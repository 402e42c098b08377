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
from net.server.hosted_table import HostedTable
from net.server.table_registry import MAX_TABLES, Policy
from net.server.table_store import Endpoint
from net.ssh.config import DEFAULT_SSH_PORT, GatewayConfig
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import (
    USUAL_ENDPOINT,
    endpoint_changes,
    endpoint_flags,
    mistake,
    open_ssh,
    ssh_flags,
)
from tui.context import user_folders
from tui.gateway import gateway_config
from tui.text.lines import count
from tui.text.network import failure_text
from tui.text.table import ssh_command


@click.command("serve")
@endpoint_flags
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
    endpoint = replace(USUAL_ENDPOINT, **endpoint_changes(port, bind, no_announce))
    policy = Policy(chosen_rules(rules, changes), open, standing=True, max_tables=max_tables)
    config = None if no_ssh else gateway_config(folders.network, max_guests, log_faults=True)
    try:
        asyncio.run(_serve(world, folders.network, endpoint, policy, config, ssh_port))
    except Failure as failure:
        raise mistake(failure) from None


async def _serve(
    world: World,
    state: Path,
    endpoint: Endpoint,
    policy: Policy,
    config: GatewayConfig | None,
    ssh_port: int | None,
) -> None:
    signals = _stopping_signals()
    service, lost = open_server(world, state, endpoint, policy)
    registry = service.registry

    def report(hosted: HostedTable, opened: bool) -> None:
        _say(f"Table {hosted.id} {'opened' if opened else 'closed'}; {len(registry.tables)} open.")

    registry.on_count = report
    try:
        no_ssh = config and await open_ssh(service.offer_ssh(config), ssh_port, DEFAULT_SSH_PORT)
    except Failure:
        await service.stop(tell=False)
        raise
    await service.start(Mdns())
    gc.freeze()  # what is loaded by now lives on, and collections are shorter without it
    for failure in lost:
        _say(failure_text(failure), err=True)
    for host in registry.invite.hosts:
        _say(f"Players run: uno join {Address(host, registry.invite.port)}")
    if registry.invite.ssh_port:
        for host in registry.invite.hosts:
            _say(f"Or, with nothing installed: {ssh_command(host, registry.invite.ssh_port)}")
        _say(f"SSH host key: {registry.invite.ssh_fingerprint}")
    if no_ssh:
        _say(f"SSH is off. {failure_text(no_ssh)}", err=True)
    if registry.tables:
        _say(f"Brought back {count(len(registry.tables), 'table')}.")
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
