"""The longest lists keep within a cursor key's 1,000 bytes at 80x24, where they scroll and go round too."""

import pytest

from engine.game.rules import KORBO
from tests.tui.lobby.deck.at_deck import deck_page
from tests.tui.lobby.deck.test_screen import FULL
from tests.tui.lobby.test_screen import new_game
from tests.tui.player import playing
from tui.terminal.frame_diff import FrameDiff


class CountingDiff(FrameDiff):
    written = 0

    def changes(self, *frame):
        changed = super().changes(*frame)
        self.written += len(changed.output.encode()) if changed else 0
        return changed


@pytest.mark.parametrize(
    ("opening", "first", "keys"),
    [
        (new_game(KORBO), "tab", ["up", "down"] + ["up"] * 20),
        (deck_page(FULL), "right left", ["left", "right", "up"]),
    ],
    ids=["rules", "deck"],
)
async def test_a_cursor_key_writes_little(opening, first, keys):
    async with playing(opening) as ada:
        ada.app._frame_diff = diff = CountingDiff("truecolor", erases_in_color=True)
        ada.app.action_redraw()
        await ada.press(first)
        for key in keys:
            diff.written = 0
            await ada.press(key)
            assert 0 < diff.written <= 1000
