"""`uno play`: deal at once."""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Any

import click

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, why_unplayable
from engine.table.player_text import same_name
from tui.cli.flags import (
    check_playable,
    checked_name,
    chosen_rules,
    level_flag,
    rules_flags,
    screen_flags,
    typed_flags,
)
from tui.cli.launch import launch, make_context
from tui.storage.setup import DEFAULT_BOTS

if TYPE_CHECKING:
    from tui.app import UnoApp


@click.command("play")
@click.option(
    "--bots",
    type=int,
    metavar="N",
    help="How many bots.  [default: 3; with --players, none, or enough for teams]",
)
@level_flag
@click.option(
    "--players", metavar="NAME,NAME", help="People who share this keyboard. In teams, name them two by two."
)
@click.option("--seed", type=int, metavar="N", help="The same number gives the same cards.")
@click.option("--continue", "carry_on", is_flag=True, help="Continue the last unfinished match.")
@click.option("--daily", is_flag=True, help="Play today's deal, which is the same for everyone.")
@rules_flags
@screen_flags
def command(
    bots: int | None,
    level: Level,
    players: str | None,
    seed: int | None,
    carry_on: bool,
    daily: bool,
    rules: str | None,
    changes: Sequence[str],
    **screen: Any,
) -> None:
    """Deal at once, against bots or at a shared keyboard."""
    context = make_context(**screen, seed=seed)
    if daily:
        if flags := typed_flags("bots", "level", "players", "seed", "carry_on", "rules", "changes"):
            raise click.UsageError(f"the daily deal is the same for everyone, so leave out {flags[0]}.")
        launch(context, _daily)
        return
    if carry_on:
        if flags := typed_flags("bots", "level", "players", "rules", "changes"):
            raise click.UsageError(f"a saved match keeps its players and rules, so leave out {flags[0]}.")
        launch(context, _continue)
        return
    people = [context.settings.name] if players is None else _people(players)
    chosen, rules_name = chosen_rules(rules, changes)
    if bots is None:
        bots = _usual_bots(chosen, len(people))
    if bots < 0 or not MIN_PLAYERS <= len(people) + bots <= MAX_PLAYERS:
        least, most = max(0, MIN_PLAYERS - len(people)), MAX_PLAYERS - len(people)
        problem = f"a table seats {MIN_PLAYERS} to {MAX_PLAYERS}, so give {least} to {most}"
        raise click.BadParameter(problem, param_hint="--bots")
    check_playable(chosen, len(people) + bots)
    order = _pairs_opposite(len(people) + bots) if chosen.teams != "off" and len(people) > 1 else []

    async def deal(app: "UnoApp") -> None:
        from tui.local.games import play

        play(app, chosen, people, [level] * bots, rules_name=rules_name, order=order)

    launch(context, deal)


def _usual_bots(rules: Rules, people: int) -> int:
    """Several people get only the bots that their teams lack."""
    if people == 1:
        return DEFAULT_BOTS
    sizes = range(people, MAX_PLAYERS + 1)
    return next((size - people for size in sizes if not why_unplayable(rules, size)), 0)


def _pairs_opposite(seats: int) -> list[int]:
    """The order of seats that makes partners of the first two players, of the next two, and so on."""
    return [*range(0, seats, 2), *range(1, seats, 2)]


async def _daily(app: "UnoApp") -> None:
    from tui.daily.screen import DailyPage

    app.open(DailyPage(deal=True))


async def _continue(app: "UnoApp") -> None:
    from tui.home.continuing import carry_on_or_search, offer
    from tui.text.home import NOTHING_SAVED, passed_over

    if (found := await carry_on_or_search(app)) is None:
        return
    if found.game is None:
        raise click.ClickException(passed_over(*found.passed[0]) if found.passed else NOTHING_SAVED)
    from tui.home.screen import HomePage

    app.open(HomePage())
    offer(app, found)


def _people(players: str) -> list[str]:
    people = [checked_name(typed, "--players") for typed in players.split(",") if typed.strip()]
    if not 1 <= len(people) <= MAX_PLAYERS or any(same_name(*pair) for pair in combinations(people, 2)):
        raise click.BadParameter(
            f"give 1 to {MAX_PLAYERS} different names, as in Ada,Bo", param_hint="--players"
        )
    return people
