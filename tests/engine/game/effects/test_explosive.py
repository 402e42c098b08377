from engine.game.rules import KORBO
from tests.engine.game.position import position


def test_its_user_draws_at_once_and_the_others_get_stacks():
    game = position("explosive blue-1 | green-1 | green-2", KORBO).after("0 explosive")
    assert (game.counts, game.stacks, game.color) == ((5, 1, 1), (None, 4, 4), "red")


def test_its_stack_does_not_cost_the_turn():
    game = position("explosive blue-1 | green-1", KORBO).after("0 explosive", "1 accept")
    assert (game.counts, game.turn) == ((5, 5), 1)


def test_as_a_last_card_it_does_not_win():
    assert position("explosive | green-1", KORBO).after("0 explosive").winner is None


def test_where_nobody_can_answer_each_stack_still_waits_for_its_turn():
    game = position("explosive blue-1 | green-1 | green-2", korbo_cards=True).after("0 explosive")
    assert (game.counts, game.stacks) == ((5, 5, 1), (None, None, 4))
