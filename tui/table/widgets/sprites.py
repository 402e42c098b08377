"""Pictures that lie over the table for a moment: flying cards, banners, and what a card brings to light."""

from typing import Literal, NamedTuple

from msgspec import Struct
from textual.geometry import Region, Size
from textual.reactive import Reactive, reactive

from engine.game.cards import Card, Side
from tui.drawing.canvas import DOUBLE, Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.faces import TINY, draw_back, draw_blank, draw_card
from tui.drawing.font import large, large_or_plain
from tui.table.widgets import reveal
from tui.table.widgets.reveal import Reveal
from tui.text.cards import chip
from tui.text.lines import Ink
from tui.text.people import People
from tui.widgets.drawing import Drawing

_MOST_LAYERS = 7


class Face(Struct, frozen=True):
    card: Card
    side: Side

    def size(self, room: Size) -> Size:
        """`room` is the size that a card has at this point of its flight."""
        return room if room.height > 1 else Size(width_of([chip(self.card)]), 1)

    def draw(self, canvas: Canvas) -> None:
        if canvas.height > 1:
            draw_card(canvas, canvas.area, self.card, side=self.side)
        else:
            canvas.write(0, 0, [chip(self.card)])


class Backs(Struct, frozen=True):
    """Cards face down, thicker the more there are."""

    cards: int = 1
    label: str = ""  # in place of the back

    @property
    def _layers(self) -> int:
        return min(self.cards // 2, _MOST_LAYERS)

    def size(self, room: Size) -> Size:
        return Size(max(TINY.width, len(self.label) + 2) + self._layers, min(TINY.height, room.height))

    def draw(self, canvas: Canvas) -> None:
        style = canvas.palette.fills["bad" if self.label else "wild"]
        top = canvas.area.shrink((0, 0, 0, self._layers))
        if canvas.height == 1:
            canvas.put(0, 0, "▌" * self._layers + (self.label or "UNO").center(top.width), style)
            return
        for layer in range(self._layers):
            draw_blank(canvas, Region(layer, 0, 1, canvas.height), style)
        if self.label:
            inside = draw_blank(canvas, top, style)
            canvas.put(inside.x, inside.y, self.label.center(inside.width), style)
        else:
            draw_back(canvas, top)


class WordBanner(Struct, frozen=True):
    word: str
    caption: str
    ink: Ink
    small: bool = False

    def size(self, room: Size) -> Size:
        """Large letters over the caption. A `small` one is one line, as is any without room for them."""
        if self.small or room.height < 5:
            return Size(room.width, 1)
        width = max(len(large(self.word)[0]), width_of(self.caption)) + 6
        return Size(min(width, room.width), min(6, room.height))

    def draw(self, canvas: Canvas) -> None:
        style = canvas.palette.fills[self.ink]
        canvas.fill(canvas.area, style)
        rows = [f"{self.word}  {self.caption}"]
        if canvas.height > 1:
            canvas.box(canvas.area, style, DOUBLE)
            letters = large_or_plain(self.word, canvas.look, " ".join(self.word))
            rows = ["", *letters, *[""] * (canvas.height > 6), f" {self.caption} "]
        for y, row in enumerate(rows):
            text = clipped(row, canvas.width - 2)
            canvas.put((canvas.width - width_of(text)) // 2, y, text, style)


class Revealing(Struct, frozen=True):
    event: Reveal
    people: People
    shown: int | None = None  # see `draw_reveal`

    def size(self, room: Size) -> Size:
        return Size(min(room.width, 46), min(room.height, reveal.HEIGHT + 2))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, canvas.palette.panel)
        framed = canvas.height >= reveal.HEIGHT + 2
        if framed:
            canvas.box(canvas.area, canvas.palette.inks["magenta"])
        inside = canvas.area.shrink((framed, 1, framed, 1 + framed))
        reveal.draw_reveal(canvas, inside, self.event, self.people, self.shown)


class Near(NamedTuple):
    """Where there is room for a large picture: near that seat if the table's form allows."""

    seat: int | None = None


Picture = Face | Backs | WordBanner | Revealing
Waypoint = int | Literal["pile", "discard", "hand"] | Near  # a number is a seat


class Sprite(NamedTuple):
    picture: Picture
    start: Waypoint
    end: Waypoint | None = None  # None for one that stays where it is
    progress: float = 0  # from 0 to 1


class SpriteView(Drawing):
    picture: reactive[Picture | None] = reactive(None)
    place = reactive(Region(), layout=True)  # on the board
    virtual_size = Reactive(Size())  # Textual's would lay the screen out again whenever the size changes

    def draw(self, canvas: Canvas) -> None:
        if self.picture and canvas.area.size == self.place.size:  # not before its layout
            self.picture.draw(canvas)
