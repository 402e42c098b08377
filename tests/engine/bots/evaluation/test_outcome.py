import pytest

from engine.bots.evaluation.features import move_features
from engine.bots.evaluation.outcome import Outcome
from engine.bots.evaluation.situation import Situation
from engine.bots.evaluation.tracker import Tracker
from engine.game.cards import Card, Color
from engine.game.moves import Accept, Play
from engine.game.rules import CLASSIC, NO_MERCY
from tests.engine.game.position import position

OTHERS = " | blue-1 | blue-2 blue-3 | blue-4 blue-5 blue-6"


def situation(game, seat=0):
    return Situation(game.view(seat), Tracker())


def after_first_card(game, **named):
    return Outcome(situation(game), Play(game.view(0).hand[:1], **named))


@pytest.mark.parametrize(
    ("card", "follower", "waits", "victim"),
    [("red-1", 1, 3, None), ("red-skip", 2, 2, 1), ("red-reverse", 3, 3, None), ("red-draw2", 2, 2, 1)],
)
def test_says_who_plays_next_and_who_is_hit(card, follower, waits, victim):
    order = after_first_card(position(f"{card} green-1{OTHERS}")).order
    assert (order.next, order.waits[0], order.victim) == (follower, waits, victim)


def test_a_stack_counts_as_drawn():
    game = position("red-draw2 green-1 | blue-1 | blue-2 blue-3", stacking="same")
    assert after_first_card(game).leader == 2
    assert Outcome(situation(game.after("0 red-draw2"), seat=1), Accept()).size == 3


@pytest.mark.parametrize(
    ("card", "target", "counts"), [("red-7", 2, [2, 1, 4, 3]), ("red-0", None, [3, 4, 1, 2])]
)
def test_hands_move_as_the_game_moves_them(card, target, counts):
    game = position(f"{card} green-1 green-2 green-3 green-4{OTHERS}", NO_MERCY)
    outcome = after_first_card(game, target=target)
    game.after(f"0 {card}" + (f" target={target}" if target else ""))
    assert outcome.counts == counts == list(game.counts) and outcome.unknown == counts[0]


def test_a_card_is_known_by_what_it_does_and_not_by_its_name():
    def features(key, draw):
        own = {key: {"colored": True, "draw": draw}}
        game = position(f"red-{key} green-1{OTHERS}", CLASSIC, cards=own)
        return move_features(situation(game), Play(game.view(0).hand[:1]))

    assert features("meteor", 3) == features("gale", 3) != features("gale", 5)


def test_a_hand_of_any_size_fits_the_features():
    game = position("wild-draw4 " * 300 + "| " + "blue-1 " * 300)
    assert move_features(situation(game), Play((Card.WILD_DRAW4,), Color.RED)) != move_features(
        situation(game), None
    )
