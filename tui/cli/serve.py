"""`uno serve`: many tables, and no screen."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import click

from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.address import DEFAULT_PORT
from net.discovery.mdns import Mdns
from net.failures import Failure
from net.hosting.many_tables import open_server, prune_records
from net.server.policy import MAX_TABLES, MAX_TABLES_PER_ADDRESS, Policy
from net.server.table_registry import Unsaved
from net.server.table_store import Endpoint
from net.ssh.config import DEFAULT_SSH_PORT, GatewayConfig
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import endpoint_flags, mistake, ssh_flags
from tui.cli.server_log import ServerLog, output_in_background, say
from tui.context import user_folders
from tui.gateway import gateway_config
from tui.text.lines import count
from tui.text.network import unsaved_text

_HOUR = 60 * 60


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
@click.option(
    "--max-tables-per-address",
    type=click.IntRange(1),
    default=MAX_TABLES_PER_ADDRESS,
    metavar="N",
    show_default=True,
    help="Refuse more from one address.",
)
@click.option(
    "--keep-days",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="Delete finished matches' records after N days.  [default: keep them]",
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
    max_guests_per_address: int,
    max_tables: int,
    max_tables_per_address: int,
    keep_days: int | None,
    rules: str | None,
    changes: Sequence[str],
    pace: Pace | None,
) -> None:
    """Run a server for many tables, with no screen."""
    folders = user_folders()
    world = World(folders.data / "served", PACES[pace or Pace.NORMAL])
    endpoint = Endpoint(bind or "", DEFAULT_PORT if port is None else port, not no_announce)
    policy = Policy(chosen_rules(rules, changes), open, True, max_tables, max_tables_per_address)
    config = None if no_ssh else gateway_config(folders.network, max_guests, max_guests_per_address, True)
    try:
        with output_in_background():
            if unsaved := asyncio.run(
                _serve(world, folders.network, endpoint, policy, config, ssh_port, keep_days)
            ):
                say(f"uno: {unsaved_text(*unsaved)}", err=True)
                sys.exit(1)
    except Failure as failure:
        raise mistake(failure) from None


async def _serve(
    world: World,
    state: Path,
    endpoint: Endpoint,
    policy: Policy,
    config: GatewayConfig | None,
    ssh_port: int | None,
    keep_days: int | None,
) -> Unsaved | None:
    signals = _stopping_signals()
    service, lost = open_server(world, state, endpoint, policy)
    registry = service.registry
    registry.observer = log = ServerLog(registry)
    try:
        no_ssh = await service.offer_ssh(config).start(ssh_port, DEFAULT_SSH_PORT) if config else None
    except Failure:
        await service.stop(tell=False)
        raise
    await service.start(Mdns())
    gc.freeze()  # what is loaded by now lives on, and collections are shorter without it
    for failure in lost:
        log.lost(failure)
    log.started(no_ssh)
    pruning = keep_days and asyncio.create_task(_prune(registry.records.finished, state, keep_days))
    # Ctrl+C is someone's decision. The other signals come with a restart, which players can sit out.
    await service.stop(tell=await signals.get() == signal.SIGINT)
    if pruning:
        pruning.cancel()
    return registry.unsaved()


async def _prune(finished: Path, state: Path, days: int) -> None:
    while True:
        if deleted := await asyncio.to_thread(
            prune_records, finished, state, time.time() - days * 24 * _HOUR
        ):
            say(f"Deleted {count(deleted, 'record')} older than {count(days, 'day')}.")
        await asyncio.sleep(_HOUR)


def _stopping_signals() -> asyncio.Queue[int]:
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        # Windows has no SIGHUP, and nohup has asked for it to be ignored.
        if (number := getattr(signal, name, None)) and not (
            name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
        ):
            signal.signal(number, lambda number, frame: loop.call_soon_threadsafe(signals.put_nowait, number))
    return signals
