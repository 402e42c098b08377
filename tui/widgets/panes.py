"""What pages of menus are made of: a titled frame, a row of cards, and a few lines of help."""

from collections.abc import Sequence

from textual.geometry import Region

from engine.game.cards import Card
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.drawing.faces import MEDIUM, SMALL, TINY, draw_card
from tui.text.lines import Inked, Line, dim


def centered(area: Region, width: int, height: int) -> Region:
    """As much of that size as fits."""
    width, height = min(width, area.width), min(height, area.height)
    return Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height)


def draw_pane(canvas: Canvas, at: Region, title: str, active: bool = True) -> Region:
    """Returns its inside."""
    canvas.box(at, canvas.palette.inks["dim" if active else "faint"])
    if title:
        canvas.write(at.x + 2, at.y, [Inked(f" {title} ", "accent" if active else "dim")])
    return at.shrink((1, 1, 1, 1))


def draw_card_row(canvas: Canvas, at: Region, cards: Sequence[Card]) -> None:
    """Side by side, as large as fits."""
    fitting = (
        size for size in (MEDIUM, SMALL) if size.height <= at.height and size.width * len(cards) <= at.width
    )
    size = next(fitting, TINY)
    row = centered(at, size.width * len(cards), size.height)
    for place, card in enumerate(cards):
        draw_card(canvas, Region(row.x + size.width * place, row.y, *size), card)


def draw_help(canvas: Canvas, at: Region, text: Line) -> None:
    rows = wrap(text, at.width - 2)
    if len(rows) > at.height:
        rows[at.height - 1].append(dim("…"))
    for y, row in enumerate(rows[: at.height], at.y):
        canvas.write(at.x + 1, y, row, at.width - 2, "center")
