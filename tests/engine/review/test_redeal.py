from collections import Counter
from random import Random

import pytest

from engine.bots.evaluation.tracker import HandClues
from engine.game.events import seen_by
from engine.game.moves import Challenge
from engine.game.rules import KORBO, OFFICIAL
from engine.game.view import view_of
from engine.review import findings
from engine.review.coach import Coach
from engine.review.redeal import redealt
from tests.engine.game.position import position, state
from tests.engine.review.games import TABLES, in_full, simulated

MIXED = "red-3 green-3 blue-3 yellow-3 " * 5


def all_cards(round):
    return Counter(card.whole for cards in (round.pile, round.set_aside, *round.hands) for card in cards)


def afresh(game, seed, known=""):
    hands = [HandClues(), HandClues(known.split())]
    return redealt(game.match.round, 0, hands, Random(seed))


@pytest.mark.parametrize("table", TABLES)
def test_the_player_sees_the_same_table_and_no_card_is_made_or_lost(table, monkeypatch):
    monkeypatch.setattr(findings, "CLEAR_LOSS", 0.04)
    reviews = (in_full(simulated(table, number, ("random",)), most=20) for number in range(3))
    points = [point for review in reviews for seat in review.seats for point in seat.turning_points]
    assert points
    for point in points:
        seat, pile = point.decision.seat, point.round.pile.copy()
        round = redealt(point.round, seat, point.clues, Random(1))
        assert view_of(round, seat) == view_of(point.round, seat)
        assert all_cards(round) == all_cards(point.round)
        assert point.round.pile == pile and (round.pile != pile or len(pile) < 10)


def test_a_card_that_the_player_has_seen_stays_where_it_is():
    game = position("red-1 red-2 | wild blue-9", draw=MIXED)
    before = state(game.match)
    hands = [afresh(game, seed, known="wild").hands[1] for seed in range(20)]
    assert all("wild" in hand for hand in hands) and not all("blue-9" in hand for hand in hands)
    assert state(game.match) == before


def hands_after(hands, *moves):
    """The other player's, over many new deals."""
    game, coach = position(hands, draw=f"blue-9 {MIXED}"), Coach()
    coach.observe(game.events)
    for move in moves:
        coach.observe(seen_by(0, game.after(move).events))
    coach.look(game.view(0))
    return [redealt(game.match.round, 0, coach.clues(), Random(seed)).hands[1] for seed in range(20)]


def test_a_hand_that_drew_on_red_gets_none():
    hands = hands_after("red-1 red-2 red-4 | blue-7 blue-8", "0 red-1", "1 draw", "1 pass")
    assert {card.color for hand in hands for card in hand} == {"blue", "green", "yellow"}


def test_a_hand_that_named_a_color_gets_some():
    hands = hands_after("red-1 red-2 red-4 | wild blue-7 blue-8", "0 red-1", "1 wild color=green")
    assert all(any(card.color == "green" for card in hand) for hand in hands)


def test_a_challenge_is_settled_by_the_new_hand():
    guilty = set()
    for seed in range(20):
        game = position("red-1 red-2 red-4 | wild-draw4 blue-1 blue-2", OFFICIAL, draw=MIXED)
        game.after("0 red-1", "1 wild-draw4 color=blue")
        game.match.round = round = afresh(game, seed)
        holds_red = any(card.color == "red" for card in round.hands[1])
        assert game.match.apply(0, Challenge(), None)[0].guilty == holds_red
        guilty.add(holds_red)
    assert guilty == {True, False}


def test_the_other_pick_of_a_war_is_made_again():
    game = position("war red-9 red-1 | blue-8 blue-9", KORBO, draw=MIXED)
    round = afresh(game.after("0 war", "1 do=pick card=blue-9"), 1)
    assert (round.picks, round.unpicked) == ({}, [0, 1])
