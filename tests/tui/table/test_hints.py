"""The key line, and the prompts that name a key."""

import pytest

from engine.game.rules import NO_MERCY
from tests.tui.player import at_table, playing

OTHER = "blue-1 blue-2 green-3"


@pytest.mark.parametrize(
    ("hand", "offered"),
    [("red-1 red-2 red-3", False), ("red-1 green-2", True), ("red-discard-all red-2 green-1", True)],
)
async def test_an_early_call_is_offered_only_for_a_play_that_leaves_one_card(hand, offered):
    async with playing(at_table(f"{hand} | {OTHER}", NO_MERCY)) as ada:
        assert ("UNO early" in ada.lines[-1]) is offered
        await ada.press("u")
        assert "UNO ready" in ada.lines[-1]


async def test_drawing_is_offered_once_when_nothing_fits():
    async with playing(at_table(f"{OTHER} | {OTHER}")) as ada:
        assert ada.lines[-1].count("draw") == 1


async def test_the_prompt_names_the_key_that_jumps_in():
    opening = at_table(f"red-7 blue-8 blue-9 | red-7 {OTHER} | {OTHER}", first=1, jump_in=True)
    async with playing(opening) as ada:
        await ada.press(1.5)
        assert "Jump in! Press space to play your Red 7." in ada.screen
