"""`uno simulate`: many rounds between bots, and what came of them."""

import sys
from collections.abc import Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from random import randrange
from time import perf_counter

import click

from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.simulation.entrants import BUILT_IN, BadEntrant, entrant
from engine.simulation.game import Abandoned, Simulation
from engine.simulation.jobs import WorkerLost, play_games
from engine.simulation.tally import Tally
from tui.cli.flags import ascii_flag, check_playable, chosen_rules, rules_flags
from tui.cli.launch import make_context
from tui.cli.simulation_report import as_json, as_text
from tui.storage.play_order import simulated_record_name
from tui.text.bot_faults import abandoned_text, bad_entrant_text

MAX_GAMES = 10**9
MAX_JOBS = 256
_USUAL_BOTS = "hard,random"
_BLOCK = "█"


@click.command("simulate", context_settings={"show_default": True})
@click.option(
    "--bots",
    metavar="BOT,BOT",
    help=f"Each is {', '.join(BUILT_IN)} or module:Class.  [default: {_USUAL_BOTS}; in teams, two of each]",
)
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=1000, metavar="N", help="Of one round each."
)
@click.option("--seed", type=int, metavar="N", help="The same number gives the same result.")
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), default=1, metavar="N", help="Processes to use.")
@click.option(
    "--record",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep each game's record here.",
)
@click.option("--json", is_flag=True, help="Print only the figures, as one object.")
@rules_flags
@ascii_flag
def command(
    bots: str | None,
    games: int,
    seed: int | None,
    jobs: int,
    record: Path | None,
    json: bool,
    rules: str | None,
    changes: Sequence[str],
    ascii: bool | None,
) -> None:
    """Play bots against each other, with no screen."""
    block = "#" if make_context(None, None, ascii).settings.ascii or not _can_print(_BLOCK) else _BLOCK
    seed = randrange(1_000_000) if seed is None else seed
    chosen, saved_as = chosen_rules(rules, changes)
    if bots is None:
        bots = _USUAL_BOTS if chosen.teams == "off" else f"{_USUAL_BOTS},{_USUAL_BOTS}"
    with redirect_stdout(sys.stderr):  # a bot's own prints stay out of the results
        lineup = _lineup(bots)
        check_playable(chosen, len(lineup))
        plan = Simulation(chosen, lineup, seed, recording=record is not None)
        start = perf_counter()
        tally = _run(plan, games, jobs, record, block, quiet=json)
        speed = games / (perf_counter() - start)
    click.echo(as_json(tally, speed) if json else as_text(plan, saved_as, tally, speed, block))


def _can_print(character: str) -> bool:
    return bool(character.encode(sys.stdout.encoding or "utf-8", errors="ignore"))


def _lineup(typed: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in typed.split(","))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        problem = f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots, as in hard,random"
        raise click.BadParameter(problem, param_hint="--bots")
    if ":" in typed:
        sys.path.append(str(Path.cwd()))  # last, so that no file here can stand in for one of ours
    try:
        for name in names:
            entrant(name)
    except BadEntrant as error:
        raise click.BadParameter(bad_entrant_text(error), param_hint="--bots") from None
    return names


def _run(plan: Simulation, games: int, jobs: int, folder: Path | None, block: str, quiet: bool) -> Tally:
    tally = Tally(len(plan.bots))
    with (
        closing(play_games(plan, games, jobs)) as outcomes,
        click.progressbar(
            outcomes,
            length=games,
            fill_char=block,
            empty_char=".",
            file=sys.stderr,
            hidden=quiet or not sys.stderr.isatty(),
            update_min_steps=max(1, games // 1000),
        ) as progress,
    ):
        try:
            for number, outcome in enumerate(progress, 1):
                if folder:
                    _write_record(folder / simulated_record_name(number), outcome.record)
                if isinstance(outcome, Abandoned):
                    raise click.ClickException(abandoned_text(outcome, number, plan.seed))
                tally.add(outcome)
        except WorkerLost:
            raise click.ClickException(
                f"a worker died in game {tally.games + 1}; try --seed {plan.seed} --jobs 1"
            ) from None
    return tally


def _write_record(path: Path, record: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(record)
    except OSError as error:
        raise click.ClickException(
            f"cannot write {path}: {error.strerror}; give --record another folder"
        ) from None
