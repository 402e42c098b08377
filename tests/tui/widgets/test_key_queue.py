"""Keys that are typed ahead, and keys that are held."""

import asyncio

import pytest

from engine.game.rules import KORBO
from tests.tui.player import at_table, playing
from tui.table.dialogs.hands import HandDialog

SKIPS = "red-skip red-skip red-skip red-skip red-skip | blue-1 blue-2"


def moves(player):
    return player.app.table.runner.match.round.moves


@pytest.mark.parametrize("delay", [0.03, 0.25, 0.5, 0.66])
@pytest.mark.parametrize("rate", [0, 0.033, 0.09])
async def test_a_held_enter_plays_one_card(delay, rate):
    async with playing(at_table(SKIPS)) as ada:
        await ada.hold("enter", delay, rate)
        assert moves(ada) == 1
        await ada.press("enter")
        assert moves(ada) == 2


@pytest.mark.parametrize("key", ["d", "D", "в", "В", "δ", "ｄ"])
async def test_a_held_key_draws_once_whatever_it_types(key):
    async with playing(at_table(SKIPS, draw="red-1 red-2 red-3")) as ada:
        await ada.hold(key)
        assert "You drew" in ada.screen and "You passed" not in ada.screen


async def test_a_held_enter_does_not_answer_a_question_that_its_move_raises():
    async with playing(at_table("trade blue-9 | blue-1 blue-2", KORBO)) as ada:
        await ada.press("enter")
        for _ in range(20):
            ada.send("enter", after=0.03)
            await ada.settle()
            await ada.press(0.03)
        assert "take a card from" in ada.screen and moves(ada) == 1


async def test_a_second_press_is_not_taken_for_a_held_key():
    async with playing(at_table(SKIPS)) as ada:
        await ada.press("enter")
        ada.send("enter", after=0.4)
        async with asyncio.timeout(5):
            while moves(ada) < 2:
                await asyncio.sleep(0.01)


async def test_a_held_arrow_moves_on():
    async with playing(at_table(SKIPS)) as ada:
        await ada.hold("right", repeats=2)
        assert ada.app.page.selection.cursor == ada.app.page.selection.slots[3]


async def test_keys_typed_ahead_go_through_each_picker():
    opening = at_table("override wild-draw4 blue-9 | blue-1 blue-2 | green-1 green-2 | red-1 red-2", KORBO)
    async with playing(opening) as ada:
        for key in "enter", "enter", "down", "enter", "g":
            ada.send(key, after=0)
        await ada.settle()
        round = ada.app.table.runner.match.round
        assert round.color == "green" and round.stacks[2].count == 4


async def test_keys_work_by_their_place_on_a_russian_keyboard_but_type_their_letters():
    async with playing(at_table(SKIPS)) as ada:
        await ada.type("/вот")
        assert "Say: вот" in ada.screen
        await ada.press("escape в")
        assert "You drew" in ada.screen


async def test_a_key_on_its_way_does_not_answer_a_dialog_that_opens_by_itself_meanwhile():
    async with playing(at_table(SKIPS, first=1)) as ada:
        for steps in range(12):
            ada.send("enter")
            for _ in range(steps):
                await asyncio.sleep(0)
            dialog = HandDialog("Shown", 1).open(unasked=True)
            await ada.settle()
            assert dialog.is_open, steps
            ada.app.close_dialogs()
            await ada.settle()
