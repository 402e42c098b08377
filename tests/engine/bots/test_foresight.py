from random import Random

import pytest

from engine.bots.levels import Level, make_bot
from engine.game.moves import Draw
from engine.game.rules import KORBO, NO_MERCY
from tests.engine.game.position import position

every_level = pytest.mark.parametrize("level", Level)


def moves(level, game):
    return {make_bot(level, Random(seed)).choose(game.view(0)) for seed in range(20)}


@every_level
def test_spares_a_partner_who_is_about_to_go_out(level):
    game = position("explosive blue-1 | blue-2 blue-3 | green-1 | blue-4 blue-5", KORBO, teams="on")
    assert moves(level, game) == {Draw()}


@every_level
def test_leaves_the_color_of_an_open_partners_last_card(level):
    game = position("wild red-1 red-2 red-3 | blue-2 blue-3 | green-9 | blue-4 blue-5", teams="open")
    assert {move.color for move in moves(level, game)} == {"green"}


@every_level
def test_keeps_a_zero_that_would_take_a_partners_last_card(level):
    hands = "red-0 red-1 blue-1 blue-2 | blue-2 blue-3 blue-4 | green-9 | blue-4 blue-5"
    assert {move.cards for move in moves(level, position(hands, NO_MERCY, teams="on"))} == {("red-1",)}


@every_level
def test_never_aims_at_a_partner(level):
    game = position(
        "override red-draw2 blue-1 | blue-2 | green-1 green-2 green-3 | blue-4", KORBO, teams="on"
    )
    assert 2 not in {getattr(move, "target", None) for move in moves(level, game)}


@every_level
def test_keeps_a_card_that_would_land_on_itself(level):
    game = position("wild-reverse-draw4 red-1 blue-1 | blue-2", NO_MERCY)
    assert {move.cards for move in moves(level, game)} == {("red-1",)}


@every_level
def test_sees_that_a_discard_all_goes_out(level):
    game = position("red-1 red-discard-all red-2 | blue-2", NO_MERCY)
    assert {move.cards for move in moves(level, game)} == {("red-discard-all",)}
