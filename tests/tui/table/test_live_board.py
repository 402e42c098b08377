"""What the table tells a player about their own game."""

from msgspec.structs import replace

from engine.game.rules import KORBO
from tests.tui.player import at_table, playing

OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"
HIT = "red-1 green-8 green-9 | red-draw2 red-2 red-3 red-4"


async def test_drawn_cards_are_marked_until_the_next_move_and_a_line_says_who_did_it():
    async with playing(at_table(HIT, draw="red-7 red-8 blue-9")) as ada:
        await ada.press("enter", 9)
        assert "Since your Red 1: Pixel's Red +2 cost you 2 cards." in ada.screen
        assert ada.screen.count("new") == 2
        await ada.press("enter")
        assert "new" not in ada.screen and "Since your" not in ada.screen


async def test_on_a_small_screen_that_line_ends_the_log():
    async with playing(at_table(HIT), size=(40, 16)) as ada:
        await ada.press("enter", 9)
        assert "Pixel's Red +2 cost you 2 cards." in " ".join(ada.screen.split())


async def test_the_players_last_card_never_scrolls_out_of_the_log():
    async with playing(at_table(" | ".join(["explosive green-8 green-9"] + [OTHER] * 4), KORBO)) as ada:
        await ada.press("enter", 60)
        assert "Round 1 opens" not in ada.screen and "You played Improvised Explosive …" in ada.screen


async def test_at_one_keyboard_the_seats_stay_where_they_are():
    async with playing(at_table(f"red-1 red-2 red-3 | {OTHER}", people=("Ada", "Bo"))) as ada:
        await ada.press(1, "enter", 1, "enter", 2, 1, "enter")
        assert "Your turn, Bo" in ada.screen and ada.lines[1].index("Ada") < ada.lines[1].index("Bo")


async def test_a_folded_hand_names_own_cards_in_full_where_there_is_room():
    rules = replace(KORBO, cards={"potato": {"name": "Hot Potato", "again": True}})
    async with playing(at_table(f"potato {'red-1 ' * 20} | {OTHER}", rules)) as ada:
        assert any("Hot Potato" in line and "Draw" in line for line in ada.lines)


async def test_a_long_explanation_is_shown_whole_and_moves_nothing():
    busy = {"name": "Everything at once", "reverse": True, "draw": 3, "others_draw": 2, "again": True}
    hands = " | ".join(["red-1 busy"] + [OTHER] * 9)
    async with playing(at_table(hands, replace(KORBO, cards={"busy": busy}))) as ada:
        while "Red 1:" not in ada.screen:
            await ada.press("right")
        table = ada.lines[:14]
        await ada.press("right")
        assert "Everything at once:" in ada.lines[-3] and "you play again." in " ".join(ada.screen.split())
        assert ada.lines[:14] == table
