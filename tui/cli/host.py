"""`uno host`: open a table on the LAN, and sit at it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS
from engine.table.pace import Pace
from net.failures import Failure
from net.hosting import one_table
from net.protocol import Create
from tui.cli.flags import chosen_rules, given_flag, rules_flags, screen_flags
from tui.cli.launch import launch, make_context
from tui.cli.server_flags import USUAL_ENDPOINT, endpoint_changes, endpoint_flags, open_ssh, ssh_flags
from tui.gateway import gateway_config
from tui.text.network import RESUMED_AS_IT_WAS, failure_text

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
    ssh_port: int | None,
    no_ssh: bool,
    rules: str | None,
    changes: Sequence[str],
    name: str | None,
    pace: Pace | None,
    ascii: bool | None,
) -> None:
    """Open a table for friends on this network, and sit at it."""
    if resume:
        _refuse_new_seats_and_rules(click.get_current_context())
    context = make_context(name, pace, ascii)
    wish = Create(context.settings.name, chosen_rules(rules, changes), (level,) * bots)
    endpoint = endpoint_changes(port, bind, no_announce)

    async def open_table(app: "UnoApp") -> None:
        from tui.app import Mistake
        from tui.network import sit_as_host

        assert context.folders is not None
        world, state = context.world(), context.folders.network
        try:
            if resume:
                table = one_table.resume(world, state, endpoint, open)
            else:
                table = one_table.host(world, state, replace(USUAL_ENDPOINT, **endpoint), wish, open)
        except Failure as failure:
            raise Mistake(failure_text(failure)) from None
        last_port = table.service.registry.endpoint.ssh_port
        switch = table.offer_ssh(gateway_config(state, max_guests))
        try:
            if not no_ssh and (ssh_port is not None or last_port):
                await open_ssh(switch, ssh_port, last_port or 0)
        except Failure as failure:
            await table.service.stop(tell=not resume)
            raise Mistake(failure_text(failure)) from None
        sit_as_host(app, table)

    launch(context, open_table)


def _refuse_new_seats_and_rules(invoked: click.Context) -> None:
    if flag := given_flag(invoked, ("bots", "level", "rules", "changes", "name")):
        raise click.UsageError(RESUMED_AS_IT_WAS.format(flag))
