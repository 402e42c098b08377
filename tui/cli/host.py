"""`uno host`: open a table on the LAN, and sit at it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS
from engine.table.commands import Configure
from engine.table.pace import Pace
from net.hosting.one_table import open_table
from net.protocol import Create
from tui.cli.flags import chosen_rules, level_flag, rules_flags, screen_flags, typed_flags
from tui.cli.launch import launch, make_context
from tui.cli.server_flags import explaining_failures, host_options, server_flags
from tui.text.network import overridden_text

if TYPE_CHECKING:
    from tui.app import UnoApp


@click.command("host")
@click.option("--bots", type=click.IntRange(0, MAX_PLAYERS - 1), default=0, metavar="N", help="Bots to seat.")
@level_flag
@click.option("--resume", is_flag=True, help="Bring back the last unfinished table, just as it was.")
@server_flags(usual_ssh_port="off")
@rules_flags
@screen_flags
def command(
    bots: int,
    level: Level,
    resume: bool,
    rules: str | None,
    changes: Sequence[str],
    name: str | None,
    pace: Pace | None,
    ascii: bool | None,
    **server: Any,
) -> None:
    """Open a table for friends on this network, and sit at it."""
    context = make_context(None if resume else name, pace, ascii)
    assert context.folders is not None
    state = context.folders.network
    options = host_options(state, **server)
    chosen, rules_name = (None, None) if resume else chosen_rules(rules, changes)
    # A resumed table has values of its own for these.
    overridden = typed_flags("rules", "changes", "bots", "level", "name") if resume else []

    async def sit_down(app: "UnoApp") -> None:
        from tui.lobby.hosting import resume_table, sit_as_host

        with explaining_failures():
            if chosen:
                request = Create(context.settings.name, chosen, (level,) * bots)
                table = await open_table(context.world(), state, request, options)
                await table.send(Configure(chosen, rules_name=rules_name))
            else:
                table = await resume_table(context, options)
        sit_as_host(app, table, notice=overridden_text(overridden) if overridden else "")

    launch(context, sit_down)
