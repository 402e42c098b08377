import pytest

from engine.game.rules import OFFICIAL
from tests.tui.player import at_table, playing
from tests.tui.table.test_owner_menu import change

PAIR = ("Ada", "Bo")
HANDS = "red-1 red-2 red-3 red-4 red-6 | red-7 red-8 red-9 red-7 red-8"


def counts(players):
    return players.app.page.scene.view.counts


async def test_a_turn_is_two_enters():
    async with playing(at_table(HANDS, people=PAIR)) as players:
        for name in PAIR * 2:
            assert f"Only {name} should look" in players.screen
            await players.press(1, "enter", 0.2, "enter", 1)
        assert counts(players) == (3, 3)


async def test_with_open_hands_it_is_one():
    async with playing(at_table(HANDS, people=PAIR)) as players:
        await change(players, "Open hands", "enter escape")
        for name in PAIR * 2:
            assert f"Your turn, {name}" in players.screen and players.dialog is None
            await players.press("enter", 1)
        assert counts(players) == (3, 3) and players.app.context.settings.open_hands


async def test_open_hands_can_be_read_on_the_smallest_screen():
    async with playing(at_table("red-1 red-2 | green-skip blue-8", people=PAIR), size=(40, 16)) as players:
        await change(players, "Open hands", "enter escape")
        await players.press("o")
        assert any("Bo" in line and "G Skip" in line for line in players.lines)


@pytest.mark.parametrize(("key", "cards"), [("u", 1), ("c", 3)])
async def test_under_the_cover_one_key_calls_and_another_catches(key, cards):
    async with playing(at_table("red-1 red-2 | red-7 red-8", people=PAIR)) as players:
        await players.press(1, "enter", 0.2, "enter", 2)
        assert "u Ada: UNO!" in players.lines[-1] and "c catch Ada" in players.lines[-1]
        await players.press(1, key)
        assert counts(players) == (cards, 2) and not players.app.page.scene.view.exposed
        assert "Only Bo" in players.screen


async def test_the_cover_waits_for_whoever_is_reading_a_challenges_proof():
    opening = at_table("wild-draw4 blue-1 blue-2 | red-7 red-8", OFFICIAL, people=PAIR)
    async with playing(opening) as players:
        await players.press(1, "enter", 0.2, "enter b", 5, 1, "enter", 0.2, "c", 20)
        assert players.dialog and "Only Ada" not in players.screen
        await players.press("enter")
        assert "Only Ada" in players.screen
