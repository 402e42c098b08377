from random import Random
from statistics import fmean

import msgspec
import pytest

from engine.bots.evaluation.evaluator import Evaluator
from engine.bots.evaluation.features import move_features, table_features
from engine.bots.evaluation.network import WEIGHTS, Weights
from engine.bots.evaluation.situation import Situation
from engine.bots.evaluation.tracker import Tracker
from engine.game import legal
from engine.game.cards import Card, Color
from engine.game.events import seen_by
from engine.game.match import Match
from engine.game.moves import Call, Catch, Draw, Play
from engine.game.phases import RoundOver
from engine.game.rules import CLASSIC
from tests.engine.game.explorer import Explorer
from tests.engine.game.position import position


def chance(hands, seat=0):
    return Evaluator().chance(position(hands).view(seat))


def test_a_short_hand_has_the_better_chance_on_turn_and_off():
    hands = "red-1 wild | blue-2 blue-3 green-4 green-5 yellow-6 yellow-7 yellow-8"
    assert chance(hands) > 0.8 and chance(hands, seat=1) < 0.35


def test_going_out_is_certain_and_drawing_instead_is_not():
    chances = Evaluator().chances(position("red-1 | blue-2 blue-3").view(0))
    assert list(chances) == [Play((Card.RED_1,)), Draw()]
    assert chances[Play((Card.RED_1,))] == 1 > chances[Draw()] + 0.05


def test_naming_a_color_that_one_holds_is_better():
    chances = Evaluator().chances(position("wild blue-1 blue-2 | green-2 green-3 yellow-4").view(0))
    assert chances[Play((Card.WILD,), Color.BLUE)] > chances[Play((Card.WILD,), Color.GREEN)] + 0.03


def test_the_shipped_weights_fit_the_features():
    weights = msgspec.msgpack.decode(WEIGHTS.read_bytes(), type=Weights)
    situation = Situation(position("red-1 | red-2").view(0), Tracker())
    assert len(weights.table) == len(table_features(situation))
    assert len(weights.percents) + len(weights.counts) == len(move_features(situation, None))


def test_judges_every_seat_at_every_moment_under_any_rules():
    for seed in range(12):
        explorer, told = Explorer(seed), 0
        match = explorer.match
        evaluators = [Evaluator() for _ in range(match.seats)]
        for _, (mover, move) in zip(range(120), explorer, strict=False):
            for seat, evaluator in enumerate(evaluators):
                evaluator.observe(seen_by(seat, explorer.events[told:]))
            told = len(explorer.events)
            seat = Random(told).randrange(match.seats)
            view = match.view(seat)
            assert 0 <= evaluators[seat].chance(view) <= 1
            if isinstance(view.phase, RoundOver):
                assert evaluators[seat].chance(view) == (seat in view.phase.winners)
            view = match.view(mover)
            if not isinstance(move, Call | Catch) and not legal.refusal(view, move):
                chances = evaluators[mover].chances(view, also=[move])
                assert move in chances and not any(legal.refusal(view, other) for other in chances)


def test_the_two_chances_of_a_fresh_deal_add_up_to_about_one():
    rng, sums = Random(1), []
    for _ in range(600):
        match = Match(CLASSIC, 2)
        match.deal(match.next_deal(rng))
        sums.append(sum(Evaluator().chance(match.view(seat)) for seat in range(2)))
    assert fmean(sums) == pytest.approx(1, abs=0.06)  # three points each
