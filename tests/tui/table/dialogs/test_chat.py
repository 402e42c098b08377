import pytest

from engine.game.rules import OFFICIAL
from engine.table.updates import Said
from tests.tui.player import at_table, playing

TABLE = at_table("red-1 red-2 | blue-1 blue-2")


async def test_esc_keeps_the_draft():
    async with playing(TABLE) as ada:
        await ada.type("/good")
        await ada.press("escape /")
        await ada.type(" luck")
        assert "Say: good luck" in ada.screen


async def test_the_chat_scrolls_back_through_a_long_message():
    async with playing(TABLE, size=(40, 16)) as ada:
        ada.app.table.announce([Said("Pixel", "first " + "and so on " * 28 + "last")])
        await ada.press(0, "/")
        assert "last" in ada.screen
        await ada.press("pageup pageup")
        assert "│ Pixel: first" in ada.screen and "last" not in ada.screen


async def test_a_result_opens_under_the_chat_box():
    async with playing(at_table("blue-1 blue-2 | red-1", OFFICIAL, first=1)) as ada:
        await ada.type("/well")
        await ada.press(3)
        await ada.type(" done")
        assert "Say: well done" in ada.screen and "Round over" in ada.screen
        await ada.press("enter")
        assert "Ada: well done" in ada.screen and "Round over" in ada.screen


async def test_the_terminals_cursor_is_on_the_card_or_in_the_box():
    async with playing(TABLE) as ada:
        for keys, shown in ("right", "  2  "), ("/ h i left", "i"):
            await ada.press(keys)
            x, y = ada.app.focused.cursor_screen_offset
            assert ada.lines[y][x:].startswith(shown)


@pytest.mark.parametrize("typed", ["", "hi", "привет", "long " * 30 + "end"])
async def test_the_terminals_cursor_follows_the_last_letter(typed):
    async with playing(TABLE) as ada:
        await ada.type(f"/{typed}")
        x, y = ada.app.focused.cursor_screen_offset
        assert ada.lines[y][:x].endswith(f"Say: {typed}" if len(typed) < 70 else "long end")
