"""Rows of cards with a cursor. It scrolls both ways to keep the cursor in sight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import Card, Side, in_order
from engine.game.cards.deck import Deck
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.drawing.faces import draw_blank, draw_card
from tui.text.cards import label, letter, tint
from tui.text.lines import Inked, Line, dim
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing


def faces_on(deck: Deck, side: Side) -> Counter[Card]:
    """In order, with their copies. Only the Flip deck has a dark side."""
    return Counter(in_order(deck.card(card.split("/")[side == "dark"]) for card in deck.cards))


class Tile(NamedTuple):
    card: Card | None  # None is a button
    note: Line = ""  # under it, unless it is a chip
    faded: bool = False
    side: Side = "light"
    sign: str = ""  # on a button


class Grid(NamedTuple):
    rows: Sequence[Sequence[Tile]] = ()
    card_size: Size | None = None  # None draws chips, one line high
    most_rows: int | None = None  # in sight at once

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row]

    @property
    def row_height(self) -> int:
        return self.card_size.height + 1 if self.card_size else 1

    def row_and_column(self, index: int) -> tuple[int, int]:
        return [(y, x) for y, row in enumerate(self.rows) for x in range(len(row))][index]

    def index_at(self, row: int, column: int) -> int:
        """Of the tile there, or of the nearest."""
        row = min(row, len(self.rows) - 1)
        return sum(map(len, self.rows[:row])) + min(column, len(self.rows[row]) - 1)

    def width(self, tile: Tile) -> int:
        return self.card_size.width if self.card_size else width_of(_word(tile)) + 2


def _word(tile: Tile) -> str:
    return label(tile.card) if tile.card else tile.sign


class CardGrid(Drawing, can_focus=True):
    DEFAULT_CSS = "CardGrid { height: auto; }"
    BINDINGS = bind("first", "last", left="across(-1)", right="across(1)", up="down(-1)", down="down(1)")
    grid = reactive(Grid(), layout=True, always_update=True)  # an edited card equals the old one
    cursor = reactive(0)  # counts through all the rows
    _top_row = 0

    @dataclass
    class Clicked(Message):
        index: int

    @property
    def tile(self) -> Tile:
        return self.grid.tiles[self.cursor]

    def show(self, grid: Grid, cursor: int) -> None:
        self.grid, self.cursor = grid, min(cursor, len(grid.tiles) - 1)

    def go(self, index: int) -> None:
        self.cursor = index % len(self.grid.tiles)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.grid.rows[: self.grid.most_rows]) * self.grid.row_height

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid
        if not grid.rows:
            return
        in_sight, (row, _) = max(1, canvas.height // grid.row_height), grid.row_and_column(self.cursor)
        top = clamp(self._top_row, row - in_sight + 1, row)
        self._top_row = top = clamp(top, 0, max(0, len(grid.rows) - in_sight))
        margin = 1 if grid.card_size else 2  # for the cursor's mark, or a row's letter
        widest = max(sum(grid.width(tile) + 1 for tile in tiles) for tiles in grid.rows) - 1
        gap = int(margin + widest < canvas.width or grid.card_size is not None)
        left = margin + max(0, (canvas.width - widest - margin - 1) // 2)
        for y, shown in enumerate(range(top, min(top + in_sight, len(grid.rows)))):
            self._draw_row(canvas, Offset(left, y * grid.row_height), shown, gap)
        if top:
            canvas.write(canvas.width - 1, 0, [dim("▲")])
        if top + in_sight < len(grid.rows):
            canvas.write(canvas.width - 1, canvas.height - 1, [dim("▼")])

    def _draw_row(self, canvas: Canvas, start: Offset, row: int, gap: int) -> None:
        grid, (x, y) = self.grid, start
        tiles, first = grid.rows[row], grid.index_at(row, 0)
        widths = [grid.width(tile) + gap for tile in tiles]
        room, column, hidden = canvas.width - x - 1 + gap, self.cursor - first, 0
        while hidden < column < len(tiles) and sum(widths[hidden : column + 1]) > room:
            hidden += 1
        if not grid.card_size and (card := tiles[0].card) and card.color:
            canvas.write(x - 2, y, [Inked(letter(card), tint(card))])
        if hidden:
            canvas.write(x - 1, y, [dim("‹")])
        for index, tile in enumerate(tiles[hidden:], first + hidden):
            at = Region(x, y, grid.width(tile), grid.row_height)
            if at.right >= canvas.width:
                canvas.write(canvas.width - 1, y, [dim("›")])
                break
            (_draw_tile if grid.card_size else _draw_chip)(canvas, at, tile, index == self.cursor)
            canvas.spot(at, partial(self.Clicked, index))
            x = at.right + gap

    def on_card_grid_clicked(self, message: Clicked) -> None:
        if message.index == self.cursor:
            self.app.simulate_key("enter")
        else:
            self.go(message.index)

    def action_across(self, step: int) -> None:
        self.go(self.cursor + step)

    def action_down(self, step: int) -> None:
        row, column = self.grid.row_and_column(self.cursor)
        self.go(self.grid.index_at((row + step) % len(self.grid.rows), column))

    def action_first(self) -> None:
        self.go(0)

    def action_last(self) -> None:
        self.go(-1)


def _draw_tile(canvas: Canvas, at: Region, tile: Tile, current: bool) -> None:
    face = at.shrink((0, 0, 1, 0))
    middle = face.y + face.height // 2
    if tile.card:
        draw_card(canvas, face, tile.card, tile.faded, current, side=tile.side)
    else:
        inside = draw_blank(canvas, face, canvas.palette.button, current)
        canvas.put(inside.x, middle, tile.sign.center(inside.width), canvas.palette.button)
    canvas.write(at.x, face.bottom, tile.note, at.width, "center")
    if current:
        canvas.write(at.x - 1, middle, [Inked("▶", "accent")])
        canvas.cursor = Offset(at.x + 1, middle)


def _draw_chip(canvas: Canvas, at: Region, tile: Tile, current: bool) -> None:
    if current:
        canvas.put(at.x, at.y, f"[{_word(tile)}]", canvas.palette.fills["strong"], opaque=True)
        canvas.cursor = Offset(at.x + 1, at.y)
    else:
        style = canvas.palette.fills[tint(tile.card) if tile.card else "text"]
        canvas.put(at.x, at.y, f" {_word(tile)} ", style, opaque=True)
