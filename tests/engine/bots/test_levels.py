import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level, make_bot
from engine.game import legal
from engine.game.cards import Card
from engine.game.match import Match
from engine.game.moves import Accept, Call, Catch, Play
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY
from engine.simulation.game import FinishedGame, Simulation, play_game
from tests.engine.bots.rounds import EVERYTHING, any_table, decisions
from tests.engine.game.explorer import Explorer

every_level = pytest.mark.parametrize("level", Level)


def seated(level, match, seed):
    return [make_bot(level, Random(seed + seat)) for seat in range(match.seats)]


def wins(bots, games, rules=CLASSIC):
    outcomes = [play_game(Simulation(rules, bots, seed=6), number) for number in range(games)]
    assert all(isinstance(outcome, FinishedGame) for outcome in outcomes)
    return sum(outcome.winner == 0 for outcome in outcomes) / games


@every_level
def test_plays_any_options_legally_and_leaves_calls_to_the_table(level):
    for seed in range(40):
        match = any_table(Random(seed))
        for _, move, _ in decisions(match, seated(level, match, seed), seed):
            assert not isinstance(move, Call | Catch) and not getattr(move, "uno", False)
        assert match.result


@every_level
def test_uses_every_kind_of_move(level):
    wanted = {"draw", "pass", "accept", "challenge", "pick", "trade", "bundle", "aim", "swap", "jump"}
    wanted |= {"answer skip", "answer reverse", "answer draw2"}
    for seed in range(150):
        match = Match(replace(EVERYTHING, move_limit=80), 4)
        for view, move, _ in decisions(match, seated(level, match, seed), seed):
            wanted -= set(_uses(view, move))
        if not wanted:
            break
    assert not wanted


def _uses(view, move):
    yield move.action
    if isinstance(move, Play):
        first = move.cards[0]
        if not view.may:
            yield "jump"
        if Accept.action in view.may:
            yield f"answer {first.kind}"
        if move.target is not None:
            yield "aim" if first is Card.OVERRIDE else "swap"
        elif len(move.cards) > 1:
            yield "bundle"


@every_level
def test_takes_over_in_mid_round_and_is_not_always_obeyed(level):
    for seed in range(6):
        explorer, bots, told = Explorer(seed), {}, 0
        for number, (seat, _) in enumerate(explorer):
            for bot in bots.values():
                bot.observe(explorer.events[told:])
            told = len(explorer.events)
            if number % 20 == 0:
                bots.clear()
            if (view := explorer.match.view(seat)).may:
                move = bots.setdefault(seat, make_bot(level, Random(seed))).choose(view)
                assert legal.refusal(view, move) is None


@pytest.mark.parametrize(
    ("better", "worse", "games", "least"),
    [("hard", "random", 120, 0.75), ("hard", "normal", 150, 0.575), ("normal", "easy", 200, 0.52)],
)
def test_each_level_beats_the_one_below(better, worse, games, least):
    assert wins((better, worse), games) > least


@pytest.mark.parametrize("rules", [NO_MERCY, FLIP])
def test_normal_beats_random_with_the_other_decks(rules):
    assert wins(("normal", "random"), 300, rules) > 0.55


@pytest.mark.parametrize(
    "rules", [NO_MERCY, FLIP, replace(CLASSIC, seven_zero=True, jump_in=True, stacking="all")]
)
def test_hard_beats_normal_under_other_rules(rules):
    assert wins(("hard", "normal"), 120, rules) > 0.575


@every_level
@pytest.mark.parametrize(("rules", "seats", "most"), [(CLASSIC, 2, 110), (KORBO, 4, 220)])
def test_rounds_stay_short(level, rules, seats, most):
    lengths = [play_game(Simulation(rules, (level,) * seats, seed=6), number).moves for number in range(15)]
    assert sum(lengths) / len(lengths) < most


def test_hard_loads_its_weights_at_its_first_real_choice_and_never_numpy():
    code = """
import random, sys
from engine.bots.levels import Level, make_bot
assert "engine.bots.hard" not in sys.modules
bot = make_bot(Level.HARD, random.Random())
from engine.bots.evaluation.network import trained
assert trained.cache_info().currsize == 0
trained()
assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_example_in_the_manual_beats_random(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(example.splitlines()) <= 20
    (tmp_path / "from_the_manual.py").write_text(example, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert wins(("from_the_manual:MyBot", "random"), 150) > 0.5
    assert wins(("from_the_manual:MyBot",) * 2, 6, KORBO) > 0
