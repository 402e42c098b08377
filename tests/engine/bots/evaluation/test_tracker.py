from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.evaluation.situation import Situation
from engine.bots.evaluation.tracker import Tracker
from engine.bots.normal import NormalBot
from engine.game.cards import Color
from engine.game.events import seen_by
from engine.game.match import Match
from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, OFFICIAL
from tests.engine.bots.rounds import EVERYTHING, decisions
from tests.engine.game.position import cards, position


def watched(game, *moves):
    """What seat 0 makes of the table after these moves."""
    tracker = Tracker()
    tracker.observe(game.events)
    for move in moves:
        tracker.catch_up(game.view(0))
        tracker.observe(seen_by(0, game.after(move).events))
    return Situation(game.view(0), tracker)


def lacks(situation, seat, color):
    return situation.odds(seat).lacks(situation.sets.of_color(color))


def known(situation, seat):
    return " ".join(sorted(situation.tracker.hands[seat].known))


def test_a_draw_shows_a_lack_until_more_cards_come():
    hands, moves = "red-1 red-draw2 red-2 | blue-1 blue-2", ("0 red-1", "1 draw", "1 pass")
    assert 40 < lacks(watched(position(hands), moves[0]), 1, Color.RED) < 70
    assert lacks(watched(position(hands), *moves), 1, Color.RED) == 100
    assert 40 < lacks(watched(position(hands), *moves, "0 red-draw2"), 1, Color.RED) < 70


def test_a_bluff_is_noticed_and_no_longer_believed():
    game = position("red-1 red-2 red-9 | red-3 red-4")
    situation = watched(game, "0 red-1", "1 draw", "1 pass", "0 red-2", "1 red-3")
    assert situation.tracker.hands[1].bluffs == 1 and lacks(situation, 1, Color.RED) < 100


def test_a_hand_that_is_given_away_is_remembered():
    game = position("red-7 blue-1 green-2 | blue-2 | red-3 red-4", seven_zero=True)
    situation = watched(game, "0 red-7 target=2")
    assert known(situation, 2) == "blue-1 green-2"
    assert (lacks(situation, 2, Color.BLUE), lacks(situation, 2, Color.RED)) == (0, 100)


def test_a_challenge_shows_the_hand_without_the_card_played():
    game = position("red-1 red-2 | wild-draw4 blue-1 green-2", OFFICIAL)
    situation = watched(game, "0 red-1", "1 wild-draw4 color=blue", "0 challenge")
    assert known(situation, 1) == "blue-1 green-2"


def test_a_match_shows_a_card_or_a_lack():
    situation = watched(position("match red-1 | blue-1 red-3 | red-2", KORBO), "0 match color=blue")
    assert known(situation, 1) == "blue-1" and lacks(situation, 2, Color.BLUE) == 100


def test_the_backs_become_the_hands_after_a_flip():
    hands = "red-flip/pink-8 red-1/pink-3 | blue-2/orange-8 green-4/teal-9"
    game = position(hands, FLIP, top="red-5/pink-2", draw="red-7/orange-1 " * 9)
    assert known(watched(game, "0 red-flip"), 1) == "orange-8 teal-9"


def test_a_card_is_unseen_until_every_copy_has_been_seen():
    situation = watched(position("red-1 red-2 red-2 | red-1 blue-3"), "0 red-1", "1 red-1")
    unseen = [
        (situation.sets.copies([card]) & situation.unseen).bit_count()
        for card in cards("red-1 red-2 red-5 blue-3")
    ]
    assert unseen == [0, 0, 1, 2]


@pytest.mark.parametrize("rules", [CLASSIC, NO_MERCY, replace(EVERYTHING, korbo_cards=False)])
def test_what_it_knows_and_what_it_has_seen_discarded_are_true(rules):
    most_known = 0
    for seed in range(6):
        match, tracker = Match(replace(rules, move_limit=150), 4), Tracker()
        for _, _, events in decisions(match, [NormalBot(Random(seed)) for _ in range(4)], seed):
            tracker.observe(seen_by(0, events))
            situation = Situation(match.view(0), tracker)
            for clues, hand in zip(tracker.hands, match.round.hands, strict=True):
                assert Counter(clues.known) <= Counter(hand)
            assert tracker.gone & ~situation.sets.add(0, match.round.discards) == 0
            most_known = max(most_known, sum(len(clues.known) for clues in tracker.hands[1:]))
    assert (most_known > 0) == rules.seven_zero
