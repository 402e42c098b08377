"""`uno host`: open a table on the LAN, and sit at it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS
from engine.table.commands import Configure
from engine.table.pace import Pace
from net.failures import Failure
from net.hosting.one_table import HostOptions, open_table, reopen_table
from net.protocol import Create
from tui.cli.flags import chosen_rules, given_flag, rules_flags, screen_flags
from tui.cli.launch import launch, make_context
from tui.cli.server_flags import endpoint_flags, ssh_flags
from tui.gateway import gateway_config
from tui.storage.rule_sets import saved_name
from tui.text.network import failure_text, overridden_text

if TYPE_CHECKING:
    from tui.app import UnoApp


@click.command("host")
@click.option("--bots", type=click.IntRange(0, MAX_PLAYERS - 1), default=0, metavar="N", help="Bots to seat.")
@click.option(
    "--level", type=click.Choice(Level, case_sensitive=False), default="normal", help="How well they play."
)
@click.option("--resume", is_flag=True, help="Bring back the last unfinished table, just as it was.")
@endpoint_flags
@ssh_flags("off")
@rules_flags
@screen_flags
def command(
    bots: int,
    level: Level,
    resume: bool,
    port: int | None,
    bind: str | None,
    open: bool,
    no_announce: bool,
    max_guests: int,
    max_guests_per_address: int,
    ssh_port: int | None,
    no_ssh: bool,
    rules: str | None,
    changes: Sequence[str],
    name: str | None,
    pace: Pace | None,
    ascii: bool | None,
) -> None:
    """Open a table for friends on this network, and sit at it."""
    context = make_context(None if resume else name, pace, ascii)
    assert context.folders is not None
    state = context.folders.network
    gateway = gateway_config(state, max_guests, max_guests_per_address)
    options = HostOptions(gateway, bind, port, False if no_announce else None, open, ssh_port, no_ssh)
    chosen = None if resume else chosen_rules(rules, changes)
    rules_name = saved_name(context.folders.rule_sets, rules, chosen) if chosen else None
    overridden = _overridden_flags(click.get_current_context()) if resume else []

    async def sit_down(app: "UnoApp") -> None:
        from tui.app import Mistake
        from tui.lobby.hosting import sit_as_host

        try:
            if chosen:
                request = Create(context.settings.name, chosen, (level,) * bots)
                table = await open_table(context.world(), state, request, options)
                await table.send(Configure(chosen, rules_name=rules_name))
            else:
                table = await reopen_table(context.world(), state, options)
        except Failure as failure:
            raise Mistake(failure_text(failure)) from None
        sit_as_host(app, table, notice=overridden_text(overridden) if overridden else "")

    launch(context, sit_down)


def _overridden_flags(invoked: click.Context) -> list[str]:
    """Those that were typed, and for which a resumed table has values of its own."""
    typed = (given_flag(invoked, (name,)) for name in ("rules", "changes", "bots", "level", "name"))
    return [flag for flag in typed if flag]
