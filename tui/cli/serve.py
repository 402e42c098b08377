"""`uno serve`: many tables, and no screen."""

import asyncio
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.address import parse_address
from net.club_protocol import Notice
from net.discovery.mdns import Mdns
from net.failures import Failure
from net.hosting.many_tables import ClubOptions, ClubService, open_server, prune_records
from net.hosting.options import HostOptions
from net.server.policy import MAX_TABLES, MAX_TABLES_PER_ADDRESS, Policy, PublicAddress
from net.server.table_registry import Unsaved
from net.ssh.config import DEFAULT_SSH_PORT
from tui import finish_starting
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import explaining_failures, host_options, limit_flag, server_flags
from tui.cli.server_log import ClubLog, ServerLog, output_in_background, say
from tui.context import user_folders
from tui.text.admin import NO_CLUB_FILE, RESTART_WARNING, STOP_WARNING, admin_off_text
from tui.text.lines import count
from tui.text.network import unsaved_text

WARNING_SECONDS = 3  # before a restart, if anyone is on
_HOUR = 60 * 60


@click.command("serve")
@server_flags(DEFAULT_SSH_PORT)
@click.option("--no-http", is_flag=True, help="Let players in over SSH alone.")
@click.option(
    "--members",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Admit only the SSH keys in this authorized_keys file.",
)
@click.option(
    "--public-address",
    metavar="HOST[:PORT]",
    help="Where players reach this machine from outside.",
)
@click.option(
    "--public-ssh-port",
    type=click.IntRange(1, 65535),
    metavar="N",
    help="The outside port that leads to --ssh-port.",
)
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
    no_http: bool,
    members: Path | None,
    public_address: str | None,
    public_ssh_port: int | None,
    max_tables: int,
    max_tables_per_address: int,
    keep_days: int | None,
    rules: str | None,
    changes: Sequence[str],
    pace: Pace | None,
    **server: Any,
) -> None:
    """Run a club with many tables, and no screen."""
    folders = user_folders()
    world = World(folders.data / "served", PACES[pace or Pace.NORMAL])
    options = host_options(folders.network, log_faults=True, **server)
    chosen, rules_name = chosen_rules(rules, changes)
    ssh_only = no_http or members is not None
    if ssh_only and options.no_ssh:
        raise click.UsageError(f"{'--no-http' if no_http else '--members'} with --no-ssh lets nobody in.")
    public = _public_address(public_address, public_ssh_port, ssh_only)
    policy = Policy(chosen, options.open, True, max_tables, max_tables_per_address, rules_name, public=public)
    club = ClubOptions(members and members.expanduser(), no_http, ClubLog())
    with explaining_failures(), output_in_background():
        if unsaved := asyncio.run(_serve(world, folders.network, options, policy, club, keep_days)):
            say(f"uno: {unsaved_text(*unsaved)}", err=True)
            sys.exit(1)


def _public_address(typed: str | None, ssh_port: int | None, ssh_only: bool) -> PublicAddress:
    """A port after the host is that of the players' first command: `uno join`, or else `ssh`."""
    if typed is None:
        return PublicAddress(ssh_port=ssh_port)
    with explaining_failures():
        host, port = parse_address(typed, usual_port=0)
    if ssh_only:
        return PublicAddress(host, None, ssh_port or port or None)
    return PublicAddress(host, port or None, ssh_port)


async def _serve(
    world: World, state: Path, options: HostOptions, policy: Policy, club: ClubOptions, keep_days: int | None
) -> Unsaved | None:
    signals = _stopping_signals()
    service, lost = open_server(world, state, options.endpoint(), policy, club)
    registry = service.registry
    registry.observer = log = ServerLog(registry)
    ssh = service.offer_ssh(options.gateway)
    try:
        ssh_failure = None if options.no_ssh else await ssh.start(options.ssh_port, DEFAULT_SSH_PORT)
        if ssh_failure and registry.policy.ssh_only:
            raise ssh_failure
    except Failure:
        await service.stop(tell=False)
        raise
    await service.start(Mdns())
    finish_starting()
    for failure in lost:
        log.lost(failure)
    log.started(ssh_failure)
    if service.club.database.path is None:
        say(NO_CLUB_FILE, err=True)
    elif service.admin_problem:
        say(admin_off_text(service.admin_problem), err=True)
    pruning = keep_days and asyncio.create_task(_prune(registry.records.finished, state, keep_days))
    await _stop_at_a_signal(service, signals)
    if pruning:
        pruning.cancel()
    return registry.unsaved()


async def _stop_at_a_signal(service: ClubService, signals: asyncio.Queue[int]) -> None:
    """Ctrl+C is someone's decision. The other signals come with a restart, which players can sit out."""
    restarting = await signals.get() != signal.SIGINT
    service.club.announce(Notice(RESTART_WARNING if restarting else STOP_WARNING, restart=True))
    if restarting and any(service.club.visits):
        say(f"Players have been warned. Stopping in {WARNING_SECONDS} s.")
        with suppress(TimeoutError):
            await asyncio.wait_for(signals.get(), WARNING_SECONDS)
    await service.stop(tell=not restarting)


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
