"""What `uno simulate` prints: win rates and the lengths of rounds."""

from collections.abc import Iterator

import click
import msgspec

from engine.simulation.game import Simulation
from engine.simulation.tally import Tally
from tui.text.lines import count
from tui.text.rules import rules_name

_BAR_CELLS = 30


def as_json(tally: Tally, speed: float) -> bytes:
    figures = {
        "games": tally.games,
        "wins": tally.wins,
        "first_player_wins": tally.first_player_wins,
        "mean_moves": tally.mean_moves,
        "games_per_second": round(speed, 2),
    }
    return msgspec.json.encode(figures)


def as_text(plan: Simulation, saved_as: str | None, tally: Tally, speed: float, block: str) -> str:
    """Bars are drawn with the character `block`."""
    heading = f"{rules_name(plan.rules, saved_as)}, {count(tally.games, 'game')}, seed {plan.seed}"
    lines = [f"{click.style(heading, bold=True)} ({speed:,.0f} games a second)"]
    lines += "", *_win_rates(plan, tally, block), "", *_lengths(tally, block)
    if endless := tally.lengths[plan.rules.move_limit]:
        lines += "", f"{count(endless, 'round')} reached the move limit of {plan.rules.move_limit}."
    return "\n".join(lines)


def _win_rates(plan: Simulation, tally: Tally, block: str) -> Iterator[str]:
    """A row for each bot, or for each team."""
    teams = [plan.rules.team(place, len(plan.bots)) for place in range(len(plan.bots))]
    rows = [
        (" + ".join(plan.bots[place] for place in team), tally.wins[team[0]])
        for team in teams
        if team[0] == min(team)
    ]
    rows.append(("first player" if plan.rules.teams == "off" else "first team", tally.first_player_wins))
    width = max(len(name) for name, _ in rows)
    yield click.style(f"{'':{width}} {'wins':>8} {'rate':>7} {'95% interval':>17}", bold=True)
    for name, wins in rows:
        rate, (low, high) = wins / tally.games, tally.interval(wins)
        interval, bar = f"{low:.1%} to {high:.1%}", block * round(rate * _BAR_CELLS)
        yield f"{name:{width}} {wins:8} {rate:7.1%} {interval:>17}  {bar}".rstrip()


def _lengths(tally: Tally, block: str) -> Iterator[str]:
    yield click.style(f"Plays and draws a round: {tally.mean_moves:.1f} on average", bold=True)
    bars = tally.histogram()
    tallest = max(bar.games for bar in bars)
    for shortest, longest, games in bars:
        span = f"{shortest}-{longest}" if longest > shortest else shortest
        yield f"{span:>12} {games:8}  {block * round(games / tallest * _BAR_CELLS)}".rstrip()
