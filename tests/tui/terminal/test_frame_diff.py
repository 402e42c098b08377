from random import Random

import pyte
import pytest
from rich.style import Style
from textual._compositor import LayoutUpdate

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Depth, Look, palette
from tui.terminal.frame_diff import FrameDiff

WIDTH, HEIGHT = 30, 4
WORDS = "a", "red seven", "漢字", "x漢y", "        ", "╭──╮", "é"


def frame(canvas):
    return LayoutUpdate([[canvas.strip(y)] for y in range(HEIGHT)], canvas.area)


def scribbled(look, strokes):
    canvas = Canvas(WIDTH, HEIGHT, look, look.palette.page)
    for stroke in strokes:
        canvas.put(*stroke)
    return canvas


def terminal(*outputs):
    screen = pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed("\x1b[?7l" + "".join(outputs))
    return [[screen.buffer[y][x] for x in range(WIDTH)] for y in range(HEIGHT)]


@pytest.mark.parametrize("depth", Depth)
def test_the_changes_add_up_to_the_whole_frame(depth):
    rng, look, frame_diff = Random(1), Look(palette("dark", depth)), FrameDiff()
    styles = [*look.palette.inks.values(), *look.palette.fills.values(), look.palette.selected, Style()]
    strokes, outputs = [], []
    for _ in range(60):
        stroke = rng.randrange(-2, WIDTH), rng.randrange(HEIGHT), rng.choice(WORDS), rng.choice(styles)
        strokes = [*strokes[-12:], stroke]
        canvas = scribbled(look, strokes)
        change = frame_diff.changes(frame(canvas))
        outputs.append(change.output if change else "")
        whole = "".join(
            f"\x1b[{y + 1}H" + "".join(style.render(text) for text, style, _ in canvas.strip(y))
            for y in range(HEIGHT)
        )
        assert terminal(*outputs) == terminal(whole)


def test_only_what_differs_is_written_until_the_glass_forgets():
    look, frame_diff = Look(palette("dark", Depth.NONE)), FrameDiff()
    before, after = (scribbled(look, [(0, 1, f"Bo has {count} cards", Style())]) for count in (7, 6))
    frame_diff.changes(frame(before))
    assert frame_diff.changes(frame(before)) is None
    assert frame_diff.changes(frame(after)).output == "\x1b[2;8H6"
    frame_diff.forget()
    assert "Bo has 6 cards" in frame_diff.changes(frame(after)).output
