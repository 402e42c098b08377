"""`uno serve`: a club with many tables, and no screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.address import parse_address
from net.server.policy import MAX_TABLES, MAX_TABLES_PER_ADDRESS, Policy, PublicAddress
from net.ssh.config import DEFAULT_SSH_PORT
from tui.cli.flags import chosen_rules, pace_flag, rules_flags
from tui.cli.server_flags import explaining_failures, host_options, limit_flag, server_flags
from tui.context import user_folders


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
    options = host_options(folders.network, standing=True, **server)
    chosen, rules_name = chosen_rules(rules, changes)
    ssh_only = no_http or members is not None
    if ssh_only and options.no_ssh:
        raise click.UsageError(f"{'--no-http' if no_http else '--members'} with --no-ssh lets nobody in.")
    public = _public_address(public_address, public_ssh_port, ssh_only)
    policy = Policy(chosen, options.open, True, max_tables, max_tables_per_address, rules_name, public=public)
    # These load aiohttp, which would double the time that `uno --help` takes.
    from net.hosting.many_tables import ClubOptions
    from tui.cli.server_log import ClubLog
    from tui.cli.serving import serve

    club = ClubOptions(members and members.expanduser(), no_http, ClubLog())
    with explaining_failures():
        serve(world, folders.network, options, policy, club, keep_days)


def _public_address(typed: str | None, ssh_port: int | None, ssh_only: bool) -> PublicAddress:
    """A port after the host is that of the players' first command: `uno join`, or else `ssh`."""
    if typed is None:
        return PublicAddress(ssh_port=ssh_port)
    with explaining_failures():
        host, port = parse_address(typed, usual_port=0)
    if ssh_only:
        return PublicAddress(host, None, ssh_port or port or None)
    return PublicAddress(host, port or None, ssh_port)
