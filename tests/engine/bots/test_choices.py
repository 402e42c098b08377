from random import Random

import pytest

from engine.bots.choices import choices
from engine.bots.levels import Level, make_bot
from engine.game import legal
from engine.game.moves import Accept, Challenge, Draw, Play
from engine.game.rules import KORBO, OFFICIAL, deck_of
from tests.engine.bots.rounds import EVERYTHING
from tests.engine.game.position import cards, position


def test_a_plain_turn_offers_each_playable_card_once_and_the_draw():
    view = position("red-1 red-1 blue-5 blue-6 | green-1").view(0)
    assert choices(view) == [Play(cards("red-1")), Play(cards("blue-5")), Draw()]


def test_a_wild_draw4_can_be_accepted_or_challenged():
    game = position("wild-draw4 red-1 | green-1", OFFICIAL).after("0 wild-draw4 color=blue")
    assert choices(game.view(1)) == [Accept(), Challenge()]


def test_bundles_can_end_on_any_color():
    moves = choices(position("red-skip blue-skip green-skip red-draw2 | green-1", KORBO).view(0))
    assert Play(cards("red-skip blue-skip green-skip")) in moves
    assert Play(cards("red-skip green-skip blue-skip")) in moves
    assert Play(cards("red-skip blue-skip")) in moves


def test_an_override_aims_at_the_shortest_hands_and_never_at_its_user():
    hands = "override red-skip | red-1 red-2 red-3 red-4 | blue-1 blue-2 | green-1 | blue-3 blue-4 blue-5"
    moves = choices(position(hands, KORBO).view(0))
    assert [move.target for move in moves if isinstance(move, Play) and len(move.cards) > 1] == [3, 2, 4]


@pytest.mark.parametrize("level", Level)
def test_a_hand_of_the_whole_deck_has_few_choices(level):
    view = position(" ".join(deck_of(KORBO).cards) + " | green-1" * 9, EVERYTHING, top="red-draw2").view(0)
    moves = choices(view)
    assert len(moves) < 150
    assert not any(legal.refusal(view, move) for move in moves)
    assert make_bot(level, Random(1)).choose(view) in moves
