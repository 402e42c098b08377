"""Someone's cards in little room: overlapping, or as text with each color in one run."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from textual.geometry import Region

from engine.game.cards import Card, Side
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.drawing.faces import NARROWEST, SMALL, TINY, draw_card
from tui.text.cards import label, letter, tint
from tui.text.lines import Inked, Piece


def draw_overlapping(canvas: Canvas, at: Region, cards: Sequence[Card], side: Side) -> bool:
    """Says whether they fit. If not, it draws nothing."""
    size = SMALL if at.height >= SMALL.height else TINY
    step = min(size.width + 1, at.width // max(1, len(cards)))
    if step < NARROWEST or at.height < size.height:
        return False
    for index, card in enumerate(cards):
        width = min(size.width, step - (step > TINY.width))
        draw_card(canvas, Region(at.x + index * step, at.y, width, size.height), card, side=side)
    return True


def runs(cards: Sequence[Card], width: int, tight: bool = False) -> list[list[Piece]]:
    """Rows of text, with each color behind its letter. A `tight` run has no padding and short labels."""
    rows: list[list[Piece]] = [[]]
    pad = "" if tight else " "
    for shade, run in groupby(Counter(cards).items(), lambda held: tint(held[0])):
        for place, (card, copies) in enumerate(run):
            face = label(card, tight) + f"×{copies}" * (copies > 1) + pad
            start = Inked(f"{pad}{letter(card)} {face}" if card.color else pad + face, shade, True)
            more: list[Piece] = [Inked(" " * tight + face, shade, True)] if place else [" ", start]
            if not rows[-1]:
                rows[-1].append(start)
            elif width_of(rows[-1]) + width_of(more) > width:
                rows.append([start])
            else:
                rows[-1] += more
    return rows


def draw_runs(canvas: Canvas, at: Region, rows: Sequence[list[Piece]]) -> None:
    """An ellipsis says that more rows follow, so they must leave a column free for it."""
    for y, row in zip(at.line_range, rows, strict=False):
        more = y == at.bottom - 1 and len(rows) > at.height
        canvas.write(at.x, y, [*row, "…"] if more else row, at.width)


def draw_cards(canvas: Canvas, at: Region, cards: Sequence[Card], side: Side) -> None:
    """In the best way that fits."""
    if not draw_overlapping(canvas, at, cards, side):
        rows = runs(cards, at.width - 1)
        draw_runs(canvas, at, rows if len(rows) <= at.height else runs(cards, at.width - 1, tight=True))
