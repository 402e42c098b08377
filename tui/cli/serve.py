"""`uno serve`: many tables, and no screen."""

import asyncio
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.discovery.mdns import Mdns
from net.failures import Failure
from net.hosting.many_tables import open_server, prune_records
from net.hosting.options import HostOptions
from net.server.policy import MAX_TABLES, MAX_TABLES_PER_ADDRESS, Policy
from net.server.table_registry import Unsaved
from net.ssh.config import DEFAULT_SSH_PORT
from tui import finish_starting
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import explaining_failures, host_options, limit_flag, server_flags
from tui.cli.server_log import ServerLog, output_in_background, say
from tui.context import user_folders
from tui.text.lines import count
from tui.text.network import unsaved_text

_HOUR = 60 * 60


@click.command("serve")
@server_flags(DEFAULT_SSH_PORT)
@limit_flag("--max-tables", MAX_TABLES, "Refuse more.")
@limit_flag("--max-tables-per-address", MAX_TABLES_PER_ADDRESS, "Refuse more from one address.")
@click.option(
    "--keep-days",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="Delete finished matches' records after N days.  [default: keep them]",
)
@rules_flags
@pace_flag
def command(
    max_tables: int,
    max_tables_per_address: int,
    keep_days: int | None,
    rules: str | None,
    changes: Sequence[str],
    pace: Pace | None,
    **server: Any,
) -> None:
    """Run a server for many tables, with no screen."""
    folders = user_folders()
    world = World(folders.data / "served", PACES[pace or Pace.NORMAL])
    options = host_options(folders.network, log_faults=True, **server)
    chosen, rules_name = chosen_rules(rules, changes)
    policy = Policy(chosen, options.open, True, max_tables, max_tables_per_address, rules_name)
    with explaining_failures(), output_in_background():
        if unsaved := asyncio.run(_serve(world, folders.network, options, policy, keep_days)):
            say(f"uno: {unsaved_text(*unsaved)}", err=True)
            sys.exit(1)


async def _serve(
    world: World, state: Path, options: HostOptions, policy: Policy, keep_days: int | None
) -> Unsaved | None:
    signals = _stopping_signals()
    service, lost = open_server(world, state, options.endpoint(), policy)
    registry = service.registry
    registry.observer = log = ServerLog(registry)
    ssh = service.offer_ssh(options.gateway)
    try:
        ssh_failure = None if options.no_ssh else await ssh.start(options.ssh_port, DEFAULT_SSH_PORT)
    except Failure:
        await service.stop(tell=False)
        raise
    await service.start(Mdns())
    finish_starting()
    for failure in lost:
        log.lost(failure)
    log.started(ssh_failure)
    pruning = keep_days and asyncio.create_task(_prune(registry.records.finished, state, keep_days))
    # Ctrl+C is someone's decision. The other signals come with a restart, which players can sit out.
    await service.stop(tell=await signals.get() == signal.SIGINT)
    if pruning:
        pruning.cancel()
    return registry.unsaved()


async def _prune(finished: Path, state: Path, days: int) -> None:
    while True:
        before = time.time() - days * 24 * _HOUR
        if deleted := await asyncio.to_thread(prune_records, finished, state, before):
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
