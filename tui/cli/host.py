"""`uno host`: open a table on the LAN, and sit at it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS
from engine.table.pace import Pace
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
    options = host_options(context.folders.network, **server)
    if not resume:
        context.rules, context.rules_name = chosen_rules(rules, changes)
    # A resumed table has values of its own for these.
    overridden = typed_flags("rules", "changes", "bots", "level", "name") if resume else []

    async def sit_down(app: "UnoApp") -> None:
        from tui.lobby.hosting import new_table, resume_table, sit_as_host

        with explaining_failures():
            table = await (
                resume_table(context, options) if resume else new_table(context, options, (level,) * bots)
            )
        sit_as_host(app, table, notice=overridden_text(overridden) if overridden else "")

    launch(context, sit_down)
