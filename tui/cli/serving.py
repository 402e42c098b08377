"""Runs the server of `uno serve`, from its start until a signal stops it."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from engine.table.world import World
from net.club_protocol import Notice
from net.discovery.mdns import Mdns
from net.failures import Failure
from net.hosting.many_tables import ClubOptions, ClubService, open_club
from net.hosting.options import HostOptions
from net.hosting.pruning import prune_records
from net.server.garbage import collect_as_memory_grows
from net.server.policy import Policy
from net.server.table_registry import Unsaved
from net.ssh.config import DEFAULT_SSH_PORT
from tui import finish_starting
from tui.cli.background_output import output_in_background
from tui.cli.server_log import ServerLog, log, say
from tui.text.lines import count

WARNING_SECONDS = 3  # before a restart, if anyone is on
RESTART_WARNING = "The server is restarting. Your seat and your cards are kept: come back in a moment."
STOP_WARNING = "The server is stopping. Your seat and your cards are kept for when it is back."
_HOUR = 60 * 60


def serve(
    world: World, state: Path, options: HostOptions, policy: Policy, club: ClubOptions, keep_days: int | None
) -> None:
    """Exits with status 1 if anything is left unsaved. Raises `Failure`."""
    with output_in_background():
        if unsaved := asyncio.run(_serve(world, state, options, policy, club, keep_days)):
            problem, moves, tables = unsaved
            lost = count(moves, "move") if moves else "changes"
            say(f"uno: {lost} at {count(tables, 'table')} could not be saved: {problem}.", err=True)
            sys.exit(1)


async def _serve(
    world: World, state: Path, options: HostOptions, policy: Policy, club: ClubOptions, keep_days: int | None
) -> Unsaved | None:
    signals = _stopping_signals()
    service, lost = open_club(world, state, options.endpoint(), policy, club)
    registry = service.registry
    registry.observer = server_log = ServerLog(registry)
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
    collect_as_memory_grows()
    for failure in lost:
        server_log.lost(failure)
    server_log.started(ssh_failure)
    if service.club.database.path is None:
        say("The file of members cannot be made, so they are forgotten when the server stops.", err=True)
    elif service.admin_problem:
        say(f"uno admin cannot reach this server: {service.admin_problem}.", err=True)
    pruning = keep_days and asyncio.create_task(_prune(registry.records.finished, state, keep_days))
    await _stop_at_a_signal(service, signals)
    if pruning:
        pruning.cancel()
    return registry.unsaved()


async def _stop_at_a_signal(service: ClubService, signals: asyncio.Queue[int]) -> None:
    """Ctrl+C is someone's decision. The other signals come with a restart, which players can sit out."""
    restarting = await signals.get() != signal.SIGINT
    service.club.announce(Notice(RESTART_WARNING if restarting else STOP_WARNING))
    if restarting and any(service.club.visits):
        log(f"Players have been warned. Stopping in {WARNING_SECONDS} s.")
        with suppress(TimeoutError):
            await asyncio.wait_for(signals.get(), WARNING_SECONDS)
    await service.stop(tell=not restarting)


async def _prune(finished: Path, state: Path, days: int) -> None:
    while True:
        before = time.time() - days * 24 * _HOUR
        if deleted := await asyncio.to_thread(prune_records, finished, state, before):
            log(f"Deleted {count(deleted, 'record')} older than {count(days, 'day')}.")
        await asyncio.sleep(_HOUR)


def _stopping_signals() -> asyncio.Queue[int]:
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        under_nohup = number and name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda number, frame: loop.call_soon_threadsafe(signals.put_nowait, number))
    return signals
