from random import Random

from engine.bots.normal import NormalBot
from engine.game.cards import Color
from engine.game.moves import Accept, Challenge, Play
from engine.game.rules import KORBO, OFFICIAL
from tests.engine.game.position import cards, position

MANY = "green-1 " * 6


def moves(game, seat=0):
    return {NormalBot(Random(seed)).choose(game.view(seat)) for seed in range(10)}


def test_changes_to_its_long_color_and_saves_the_wild():
    assert moves(position(f"red-1 blue-5 blue-1 blue-2 wild | {MANY}")) == {Play(cards("blue-5"))}


def test_attacks_a_player_who_is_nearly_out():
    game = position(f"red-1 blue-1 blue-2 wild-draw4 | green-1 | {MANY}")
    assert moves(game) == {Play(cards("wild-draw4"), Color.BLUE)}


def test_swaps_with_the_shortest_hand():
    game = position(f"red-7 red-1 blue-1 blue-2 blue-3 | {MANY} | green-1", seven_zero=True)
    assert moves(game) == {Play(cards("red-7"), target=2)}


def test_plays_low_under_a_draw_next():
    game = position("draw-next red-1 | red-9 red-1 blue-1", KORBO).after("0 draw-next")
    assert moves(game, 1) == {Play(cards("red-1"))}


def test_challenges_only_a_long_hand():
    for rest, move in (MANY * 2, Challenge()), ("green-1 green-2", Accept()):
        game = position(f"wild-draw4 {rest} | red-1", OFFICIAL).after("0 wild-draw4 color=blue")
        assert moves(game, 1) == {move}
