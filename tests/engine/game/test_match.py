from random import Random

import pytest

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.refusals import Illegal, Reason
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position


def refused_deal(match, deal):
    with pytest.raises(Illegal) as refused:
        match.deal(deal)
    return refused.value.reason


@pytest.mark.parametrize(("target", "over"), [(0, True), (50, True), (51, False)])
def test_the_match_ends_when_a_score_reaches_the_target(target, over):
    assert position("red-1 | wild", target_score=target).after("0 red-1").match.over is over


def test_the_next_round_keeps_the_scores_and_moves_the_dealer_on():
    match = position("red-1 | wild | wild", target_score=500).after("0 red-1").match
    match.deal(match.next_deal(Random(1)))
    view = match.view(None)
    assert (view.round, view.scores, view.turn, view.counts) == (2, (100, 0, 0), 1, (7, 7, 7))


def test_no_deal_during_a_round_or_after_the_match():
    game = position("red-1 | wild")
    deal = game.match.next_deal(Random(1))
    assert refused_deal(game.match, deal) is Reason.ROUND_IN_PLAY
    assert refused_deal(game.after("0 red-1").match, deal) is Reason.MATCH_OVER


@pytest.mark.parametrize(
    ("first", "top", "seats"),
    [(2, "red-1", 2), (-1, "red-1", 2), (0, "red-1", 3), (0, "wild-draw4", 2), (0, "war", 2)],
)
def test_a_deal_must_fit_the_table(first, top, seats):
    assert (
        refused_deal(Match(KORBO, 2), Deal(first, Card(top), (cards("red-2"),) * seats, ()))
        is Reason.BAD_DEAL
    )
