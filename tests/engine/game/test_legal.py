import pytest

from engine.game import legal
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position

HAND = "red-1 red-2 blue-1 wild red-skip blue-skip red-draw2 wild-draw4 lottery lottery override"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("0 green-5", Reason.NOT_IN_HAND),
        ("0 red-skip red-skip", Reason.NOT_IN_HAND),
        ("0 blue-1", Reason.NO_MATCH),
        ("0 blue-skip red-skip", Reason.NO_MATCH),
        ("0 red-1 red-2", Reason.NOT_TOGETHER),
        ("0 red-skip red-draw2", Reason.NOT_TOGETHER),
        ("0 lottery lottery", Reason.NOT_TOGETHER),
        ("0 wild", Reason.COLOR_NEEDED),
        ("0 red-draw2 wild-draw4", Reason.COLOR_NEEDED),
        ("0 wild-draw4 red-draw2 color=red", Reason.COLOR_NOT_NEEDED),
        ("0 override red-skip", Reason.TARGET_NEEDED),
        ("0 override red-skip target=2", Reason.BAD_TARGET),
        ("0 override red-skip target=-1", Reason.BAD_TARGET),
        ("0 red-skip target=1", Reason.BAD_TARGET),
        ("0 accept", Reason.NOT_NOW),
        ("0 challenge", Reason.NO_CHALLENGE),
        ("0 do=color color=red", Reason.NOT_NOW),
        ("1 red-9", Reason.NOT_YOUR_TURN),
        ("1 draw", Reason.NOT_YOUR_TURN),
        ("2 draw", Reason.NO_SUCH_SEAT),
        ("-1 draw", Reason.NO_SUCH_SEAT),
    ],
)
def test_a_refusal_names_its_reason(move, reason):
    assert position(f"{HAND} | red-9", KORBO).refusal(move) is reason


def test_several_cards_need_multi_play():
    assert position(f"{HAND} | red-9").refusal("0 red-skip blue-skip") is Reason.NOT_TOGETHER


@pytest.mark.parametrize(
    ("laid", "more"),
    [
        ("red-1", ""),
        ("red-skip", "blue-skip"),
        ("red-draw2", "wild-draw4"),
        ("override", "red-skip red-draw2 wild-draw4 lottery"),
    ],
)
def test_what_can_be_added_to_a_play(laid, more):
    assert tuple(legal.additions(position(f"{HAND} | red-9", KORBO).view(0), cards(laid))) == cards(more)


def test_targets_come_in_turn_order():
    view = position("blue-1 | green-1 | green-2", KORBO, top="red-reverse").view(2)
    assert legal.targets(view, cards("override red-skip")) == (1, 0, 2)
    assert legal.targets(view, cards("override war")) == (1, 0)
