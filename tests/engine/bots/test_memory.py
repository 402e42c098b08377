from collections import Counter
from random import Random

from msgspec.structs import replace

from engine.bots.memory import Memory
from engine.bots.normal import NormalBot
from engine.game.cards import Color
from engine.game.match import Match
from engine.game.rules import KORBO
from tests.engine.bots.rounds import EVERYTHING, decisions
from tests.engine.game.position import position


def watched(game, *moves):
    memory = Memory()
    memory.observe(game.events)
    for move in moves:
        memory.observe(game.after(move).events)
    return memory.readings


def test_a_draw_shows_a_lack_until_more_cards_come():
    hands = "blue-1 blue-2 | red-draw2 red-1"
    assert watched(position(hands), "0 draw", "0 pass")[0].at_most[Color.RED] == 0
    assert watched(position(hands), "0 draw", "0 pass", "1 red-draw2")[0].at_most[Color.RED] == 2


def test_a_bluff_is_noticed_and_no_longer_believed():
    reading = watched(position("red-1 red-2 | red-3 red-4"), "0 draw", "0 pass", "1 red-3", "0 red-1")[0]
    assert reading.surprises == 1
    assert reading.at_most[Color.RED] > 0


def test_a_match_shows_who_lacks_the_color():
    readings = watched(position("match red-1 | blue-1 | red-2", KORBO), "0 match color=blue")
    assert [bool(readings[seat].at_most[Color.BLUE]) for seat in range(3)] == [True, True, False]


def test_what_is_known_of_a_hand_goes_with_it():
    game = position("blue-1 blue-2 | red-7 red-1", seven_zero=True)
    readings = watched(game, "0 draw", "0 pass", "1 red-7 target=0")
    assert [bool(readings[seat].at_most[Color.RED]) for seat in range(2)] == [True, False]


def test_the_count_of_the_discards_is_exact_through_reshuffles_and_rounds():
    match = Match(replace(EVERYTHING, move_limit=120, hand_size=10, target_score=5000), 8)
    memory, bots = Memory(), [NormalBot(Random(seat)) for seat in range(8)]
    bots[0].memory = memory
    for seed in range(4):
        before = None
        for _ in decisions(match, bots, seed):
            # The bots hear of a move only when the next is due.
            if before:
                assert memory.gone_faces == Counter(card.face for card in before)
                assert memory.gone_colors == Counter(card.color for card in before)
            before = list(match.round.discards)
