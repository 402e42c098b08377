"""Mercy, playing on and teams."""

from engine.game.refusals import Reason
from engine.game.rules import KORBO, OFFICIAL
from tests.engine.game.position import position

ELEVEN = "green-1 " * 11


def test_a_knock_out_ends_the_draw_and_its_rainbow():
    game = position(f"rainbow red-1 | {ELEVEN} | red-2", KORBO, draw="blue-1 red-skip", mercy=12)
    game.after("0 rainbow color=red", "1 accept")
    assert (game.knocked_out, game.counts, game.pile, game.top, game.turn) == (
        (1,),
        (1, 0, 1),
        1,
        "rainbow",
        2,
    )


def test_the_card_that_a_rainbow_finds_knocks_nobody_out():
    game = position(f"rainbow red-1 | {ELEVEN}", KORBO, draw="red-9", mercy=12)
    assert game.after("0 rainbow color=red", "1 accept").out == ()


def test_a_hand_that_was_set_aside_joins_the_next_reshuffle():
    game = position(f"red-draw2 red-1 | {ELEVEN} | blue-2", draw="blue-1", mercy=12).after(
        "0 red-draw2", "2 draw"
    )
    assert game.pile == 12


def test_nobody_is_knocked_out_once_the_round_is_won():
    game = position(f"red-draw2 | {ELEVEN}", mercy=12).after("0 red-draw2")
    assert (game.out, game.scores) == ((), (13, 0))


def test_a_player_who_went_out_can_neither_be_challenged_nor_catch():
    game = position("wild-draw4 | red-1 | red-2 red-3", OFFICIAL, play_on=True).after(
        "0 wild-draw4 color=red"
    )
    assert (game.scores, game.counts, game.turn, game.winner) == ((6, 0, 0), (0, 5, 2), 2, None)
    assert game.after("2 red-2").refusal("0 do=catch target=2") is Reason.OUT_OF_ROUND


def test_places_go_by_going_out():
    game = position("red-1 red-2 | red-3 | red-4 | blue-9 red-9", play_on=True)
    assert game.after("0 red-1", "1 red-3", "2 red-4", "3 red-9", "0 red-2").match.result.places == (
        1,
        2,
        0,
        3,
    )


def test_only_open_partners_see_each_others_hands():
    views = [position("red-1 | red-2 | red-3 | red-4", teams=teams).view(0) for teams in ("on", "open")]
    assert [(view.partner, view.partner_hand) for view in views] == [(2, ()), (2, ("red-3",))]


def test_rounds_won_decide_a_match_whatever_the_score():
    assert position("red-1 | red-2", target_score=500, target_wins=1).after("0 red-1").match.over
    assert not position("red-1 | red-2", target_wins=2).after("0 red-1").match.over


def test_a_wild_that_sheds_a_color_cannot_name_one_that_would_go_out():
    game = position("gale blue-1 | red-2", last_card="number", cards={"gale": {"discard_color": True}})
    assert game.refusal("0 gale color=blue") is Reason.LAST_CARD
    assert game.after("0 gale color=red").counts == (1, 1)
