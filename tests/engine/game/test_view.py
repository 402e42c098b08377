import pytest

from engine.game.events import Cause, Drew, seen_by
from tests.engine.game.position import position


def test_a_spectator_sees_no_hand_and_may_do_nothing():
    view = position("red-1 | green-1").after("0 draw").view(None)
    assert (view.hand, view.may, view.leads, view.drawn, view.counts) == ((), (), (), None, (2, 1))


def test_a_drawn_card_is_shown_to_its_player_alone():
    game = position("red-1 | green-1", draw="wild").after("0 draw")
    assert (game.view(0).drawn, game.view(1).drawn) == ("wild", None)
    assert seen_by(1, game.events) == [Drew(0, 1, Cause.TURN)]


def test_a_view_cannot_be_changed_to_allow_a_move():
    view = position("blue-1 | green-1").view(0)
    with pytest.raises(AttributeError):
        view.leads = view.hand
