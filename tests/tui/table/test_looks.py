"""Snapshots of the table and of each of its dialogs."""

import pytest

from engine.game.rules import KORBO, OFFICIAL, deck_of
from tests.tui.player import at_table, snapshot

MINE = "red-3 red-skip yellow-9 green-reverse blue-draw2 wild wild-draw4"
OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"
FOUR = f"{MINE} | {OTHER} | {OTHER} | {OTHER}"
KORBO_HAND = "red-7 match trade draw-next lottery rainbow explosive war override"
HUNDRED = " ".join(deck_of(KORBO).cards[::2] + deck_of(KORBO).cards[1::2][24:])
TEN = " | ".join([f"explosive {MINE}"] + [OTHER] * 8 + ["blue-1"])
PAIR = ("Ada", "Bo")


def korbo(mine, others=OTHER, seats=3, **options):
    return at_table(" | ".join([mine] + [others] * (seats - 1)), KORBO, **options)


SCENES = {
    "classic": (at_table(FOUR),),
    "korbo_cards": (korbo(KORBO_HAND), "tab tab"),
    "ten_players": (at_table(TEN, KORBO), "enter"),
    "hundred_cards": (korbo(HUNDRED), "tab down right"),
    "sixteen_cards": (korbo(f"{MINE} {KORBO_HAND}"),),
    "name_a_color": (at_table(FOUR), "tab tab enter right"),
    "opening_wild": (at_table(FOUR, OFFICIAL, top="wild"),),
    "drawn_card": (at_table(FOUR, draw="red-8 blue-1"), "d"),
    "several_cards": (korbo("red-draw2 green-draw2 wild-draw4 blue-1 blue-2"), "space tab space tab"),
    "override_target": (korbo("override red-skip blue-1 blue-2", seats=4), "enter enter"),
    "seven_swap": (at_table(f"red-7 blue-1 blue-3 | {OTHER} | blue-1 blue-2", seven_zero=True), "7"),
    "facing_a_stack": (korbo(MINE, "red-draw2 blue-1 blue-2", seats=2, first=1), 3),
    "facing_a_skip": (korbo(MINE, "red-skip blue-1 blue-2", seats=2, first=1), 3),
    "challenge": (
        at_table(f"{MINE} | {MINE}", OFFICIAL, people=PAIR),
        1,
        *("enter", 0.2, "left left left enter b enter", 1, "enter", 0.2, "c"),
    ),
    "war_pick": (korbo("war red-1 green-8 blue-skip"), "enter"),
    "war_reveal": (korbo("war red-1 green-8 blue-skip"), "enter 8", 1.3),
    "trade_take": (korbo("trade blue-1 green-8"), "enter", 1, "left"),
    "trade_give": (korbo("trade blue-1 green-8"), "enter", 1, "enter"),
    "lottery": (korbo("lottery blue-1 green-8"), "enter"),
    "match": (at_table(f"match blue-1 blue-9 | {OTHER} | red-1 red-2 | {OTHER}", KORBO), "enter b"),
    "rainbow": (korbo("rainbow blue-1 blue-9", draw="red-1 wild green-2 blue-6 red-2"), "enter b", 1.8),
    "draw_next": (korbo("draw-next red-9 blue-9", "wild green-skip blue-skip", seats=2), "enter"),
    "jump_in": (at_table(f"red-5 blue-1 blue-2 | {OTHER} | {OTHER}", first=1, jump_in=True),),
    "exposed": (at_table(f"red-1 blue-1 | {OTHER}"), "enter"),
    "round_over": (at_table(f"red-1 | {MINE} | {OTHER} | {HUNDRED}", OFFICIAL, target_score=5000), "enter"),
    "match_over": (at_table(TEN.replace(f"explosive {MINE}", "red-1"), target_score=100), "enter"),
    "hand_over": (at_table(FOUR, people=PAIR),),
    "help_keys": (at_table(FOUR), "?"),
    "help_rules": (korbo(MINE), "? right"),
    "about_card": (korbo(KORBO_HAND), "i"),
    "scores": (at_table(FOUR, OFFICIAL), "s"),
    "full_log": (at_table(FOUR), "enter", 9, "s right"),
    "menu": (at_table(FOUR), "q"),
    "chat": (at_table(FOUR), "/ g g enter / h m"),
}
SMALL = ["classic", "ten_players", "hundred_cards", "name_a_color", "trade_take", "match_over", "help_keys"]
LARGE = ["korbo_cards", "ten_players", "hundred_cards", "war_reveal", "round_over"]


@pytest.mark.parametrize("scene", SCENES)
def test_at_80x24(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene])


@pytest.mark.parametrize("scene", SMALL)
def test_at_40x16(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene], size=(40, 16))


@pytest.mark.parametrize("scene", LARGE)
def test_at_160x50(snap_compare, scene):
    assert snapshot(snap_compare, *SCENES[scene], size=(160, 50))


@pytest.mark.parametrize("size", [(60, 20), (80, 22), (100, 30), (120, 36), (39, 16)], ids=str)
def test_between_sizes(snap_compare, size):
    assert snapshot(snap_compare, *SCENES["ten_players"], size=size)


def test_under_a_status_line_at_80x23(snap_compare):
    assert snapshot(snap_compare, *SCENES["classic"], size=(80, 23))
