import pyte
import pytest
from textual._compositor import Compositor
from textual.strip import Strip

from tests.tui.player import at_table, playing
from tui.terminal.frame_diff import FrameDiff
from tui.widgets.drawing import Drawing

HANDS = "red-1 green-8 green-9 | red-draw2 red-2 red-3 red-4"


def as_textual_composes(screen):
    chops = Compositor._render_chops(screen._compositor, screen.size.region, lambda y: True)
    return [Strip.join(row.values()).text for row in chops]


@pytest.mark.parametrize("size", [(40, 16), (120, 35)])
async def test_what_is_written_adds_up_to_the_screen_that_textual_would_compose(monkeypatch, size):
    terminal, changes = pyte.Screen(*size), FrameDiff.changes

    def written(*arguments):
        change = changes(*arguments)
        pyte.Stream(terminal).feed(change.output if change else "")
        return change

    monkeypatch.setattr(FrameDiff, "changes", written)
    async with playing(at_table(HANDS), size=size, watching=True, animation=True) as ada:
        for step in "s", "escape", "enter", *[0.2] * 15, "right":
            await ada.press(step)
            assert terminal.display == as_textual_composes(ada.app.screen)


async def test_a_widget_is_not_rendered_for_a_change_elsewhere(monkeypatch):
    async with playing(at_table(HANDS)) as ada:
        await ada.press("right")  # the frame that opened the page may still be due
        board, rendered, render_lines = ada.app.page.board, [], Drawing.render_lines
        monkeypatch.setattr(
            Drawing, "render_lines", lambda self, crop: rendered.append(self) or render_lines(self, crop)
        )
        await ada.press("right")
        assert board.hand in rendered and board.seats not in rendered
