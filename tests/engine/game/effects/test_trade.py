from engine.game.cards import Card
from engine.game.events import Exchanged, Traded, seen_by
from engine.game.refusals import Reason
from engine.game.rules import KORBO
from tests.engine.game.position import cards, position


def trading():
    return position("trade blue-1 blue-2 | wild green-1 | red-9", KORBO).after("0 trade")


def test_only_the_user_sees_the_targets_hand():
    assert [trading().view(seat).their_hand for seat in (0, 1, 2, None)] == [
        cards("green-1 wild"),
        (),
        (),
        (),
    ]


def test_one_card_goes_each_way():
    game = trading().after("0 do=trade take=wild give=blue-1")
    assert (game.hand(0), game.hand(1), game.turn) == ("blue-2 wild", "blue-1 green-1", 1)


def test_only_those_two_learn_which_cards():
    events = trading().after("0 do=trade take=wild give=blue-1").events
    assert seen_by(1, events) == [Traded(0, 1), Exchanged(1, 0, Card.BLUE_1, Card.WILD)]
    assert seen_by(2, events) == [Traded(0, 1)]


def test_both_cards_must_be_held_beforehand():
    assert trading().refusal("0 do=trade take=wild give=wild") is Reason.NOT_IN_HAND
    assert trading().refusal("0 do=trade take=red-9 give=blue-1") is Reason.NOT_IN_THEIR_HAND


def test_as_a_last_card_it_simply_wins():
    assert position("trade | green-1", KORBO).after("0 trade").winner == 0


def test_it_changes_nobodys_exposure():
    game = position("trade blue-1 | green-1", KORBO).after("0 trade", "0 do=trade take=green-1 give=blue-1")
    assert game.exposed == (0,)
