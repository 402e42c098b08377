"""Rows of cards with a cursor. It scrolls both ways to keep the cursor in sight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from rich.style import Style
from textual import events, getters
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from engine.game.cards import Card, Side, in_order
from engine.game.cards.deck import Deck
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of
from tui.drawing.faces import draw_blank, draw_card
from tui.text.cards import label, letter, tint
from tui.text.lines import Inked, Line, dim
from tui.widgets.base_app import BaseApp
from tui.widgets.bindings import bind


def faces_on(deck: Deck, side: Side) -> Counter[Card]:
    """In order, with their copies. Only the Flip deck has a dark side."""
    return Counter(in_order(deck.card(card.split("/")[side == "dark"]) for card in deck.cards))


class Tile(NamedTuple):
    card: Card | None  # None is a button
    note: Line = ""  # under it, unless it is a chip
    faded: bool = False
    side: Side = "light"
    sign: str = ""  # on a button


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[Tile]] = ()
    card_size: Size | None = None  # None draws chips, one line high
    most_rows: int | None = None  # in sight at once
    gap: int = 1  # between tiles

    @cached_property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row]

    @cached_property
    def widest(self) -> int:
        """Of the rows, with their gaps."""
        return max(sum(self.width(tile) + self.gap for tile in tiles) for tiles in self.rows) - self.gap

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


class CardGrid(Widget, can_focus=True):
    """Each row has a canvas of its own, so that a move of the cursor draws two rows at most."""

    DEFAULT_CSS = "CardGrid { height: auto; }"
    BINDINGS = bind("first", "last", left="across(-1)", right="across(1)", up="down(-1)", down="down(1)")
    grid = reactive(Grid(), layout=True, init=False, always_update=True)  # an edited card equals the old one
    cursor = var(0, init=False)  # counts through all the rows
    app = getters.app(BaseApp)

    @dataclass
    class Clicked(Message):
        index: int

    def __init__(self) -> None:
        super().__init__()
        self._top_row = 0
        self._canvases: dict[int, Canvas] = {}  # by row

    @property
    def cursor_screen_offset(self) -> Offset | None:
        row, _ = self.grid.row_and_column(self.cursor)
        cursor = self._canvas_of(row).cursor
        return None if cursor is None else self.region.offset + self._region_of(row).offset + cursor

    @property
    def tile(self) -> Tile:
        return self.grid.tiles[self.cursor]

    def show(self, grid: Grid, cursor: int) -> None:
        self.grid, self.cursor = grid, min(cursor, len(grid.tiles) - 1)

    def go(self, index: int) -> None:
        self.cursor = index % len(self.grid.tiles)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.grid.rows[: self.grid.most_rows]) * self.grid.row_height

    def watch_grid(self) -> None:
        self._canvases.clear()
        self.refresh()

    on_resize = on_look_changed = watch_grid

    def watch_cursor(self, old: int, new: int) -> None:
        for row in {
            self.grid.row_and_column(index)[0] for index in (old, new) if index < len(self.grid.tiles)
        }:
            self._canvases.pop(row, None)
            self.refresh(self._region_of(row))
        if self._rows_in_sight().start != self._top_row:
            self.watch_grid()

    def render_lines(self, crop: Region) -> list[Strip]:
        rows = self._rows_in_sight()
        self._top_row = rows.start
        strips = [strip for row in rows for strip in self._canvas_of(row).strips]
        strips += [Strip.blank(self.size.width, self.rich_style)] * (crop.bottom - len(strips))
        return [strip.crop(crop.x, crop.right) for strip in strips[crop.y : crop.bottom]]

    def _rows_in_sight(self) -> range:
        """They scroll no further than the cursor needs."""
        total, (row, _) = len(self.grid.rows), self.grid.row_and_column(self.cursor)
        room = clamp(self.size.height // self.grid.row_height, 1, total)
        top = min(clamp(self._top_row, row - room + 1, row), total - room)
        return range(top, top + room)

    def _region_of(self, row: int) -> Region:
        return Region(0, (row - self._top_row) * self.grid.row_height, self.size.width, self.grid.row_height)

    def _canvas_of(self, row: int) -> Canvas:
        size, look = self._region_of(row).size, self.app.look
        if row not in self._canvases or self._canvases[row].area.size != size:
            ground = look.palette.page + Style(bgcolor=self.background_colors[1].rich_color)
            self._canvases[row] = canvas = Canvas(*size, look, ground)
            self._draw_row(canvas, row)
            in_sight = self._rows_in_sight()
            if 0 < row == in_sight[0]:
                canvas.write(canvas.width - 1, 0, [dim("▲")])
            if row == in_sight[-1] < len(self.grid.rows) - 1:
                canvas.write(canvas.width - 1, canvas.height - 1, [dim("▼")])
        return self._canvases[row]

    def _draw_row(self, canvas: Canvas, row: int) -> None:
        grid = self.grid
        margin = 1 if grid.card_size else 2  # for the cursor's mark, or a row's letter
        gap = grid.gap if grid.card_size or margin + grid.widest < canvas.width else 0
        x = margin + max(0, (canvas.width - grid.widest - margin - 1) // 2)
        tiles, first = grid.rows[row], grid.index_at(row, 0)
        widths = [grid.width(tile) + gap for tile in tiles]
        room, column, hidden = canvas.width - x - 1 + gap, self.cursor - first, 0
        while hidden < column < len(tiles) and sum(widths[hidden : column + 1]) > room:
            hidden += 1
        if not grid.card_size and (card := tiles[0].card) and card.color:
            canvas.write(x - 2, 0, [Inked(letter(card), tint(card))])
        if hidden:
            canvas.write(x - 1, 0, [dim("‹")])
        for index, tile in enumerate(tiles[hidden:], first + hidden):
            at = Region(x, 0, grid.width(tile), grid.row_height)
            if at.right >= canvas.width:
                canvas.write(canvas.width - 1, 0, [dim("›")])
                break
            (_draw_tile if grid.card_size else _draw_chip)(canvas, at, tile, index == self.cursor)
            canvas.spot(at, partial(self.Clicked, index))
            x = at.right + gap

    def on_click(self, event: events.Click) -> None:
        row, y = divmod(event.y, self.grid.row_height)
        canvas = self._canvases.get(self._top_row + row)
        if event.button == 1 and canvas and (message := canvas.message_at(event.x, y)):
            self.post_message(message)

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
