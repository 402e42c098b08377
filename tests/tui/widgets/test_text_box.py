"""Editing, in the chat box."""

import pytest
from textual import events

from tests.tui.player import at_table, playing

TABLE = at_table("red-1 red-2 | blue-1 blue-2")


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left x", "good gaxme"),
        ("home delete G", "Good game"),
        ("backspace end !", "good gam!"),
        ("ctrl+w", "good "),
        ("left ctrl+u", "e"),
        ("alt+backspace d", "good d"),
        ("alt+b alt+d", "good "),
        ("ctrl+left ctrl+left alt+f x", "good xgame"),
    ],
)
async def test_editing_makes_no_move(keys, text):
    async with playing(TABLE) as ada:
        await ada.type("/good game")
        await ada.press(keys)
        assert ada.app.focused.value == text and ada.app.table.runner.match.round.moves == 0


async def test_a_paste_is_one_printable_line_within_the_limit():
    async with playing(TABLE) as ada:
        await ada.press("/")
        ada.app.post_message(events.Paste("a\nb\x1b[2J" + "c" * 10**6))
        await ada.settle()
        assert ada.app.focused.value == "a b[2J" + "c" * 293
