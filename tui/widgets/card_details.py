"""One card's face, with its help."""

from collections.abc import Sequence

from textual.containers import Container
from textual.geometry import Region
from textual.reactive import reactive

from engine.game.cards import Card, Side
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.text.lines import Line
from tui.widgets.drawing import Drawing
from tui.widgets.text import TextPane


class CardFace(Drawing):
    """As large as fits."""

    # A card that has been edited still equals the old one, since cards compare by name.
    card: reactive[Card | None] = reactive[Card | None](None, always_update=True)
    side: reactive[Side] = reactive[Side]("light")

    def draw(self, canvas: Canvas) -> None:
        size = next(
            (size for size in (LARGE, MEDIUM, SMALL) if canvas.area.contains_region(size.region)), TINY
        )
        if self.card:
            draw_card(canvas, Region((canvas.width - size.width) // 2, 0, *size), self.card, side=self.side)


class CardDetails(Container):
    DEFAULT_CSS = """
    CardDetails {
        layout: horizontal;
        max-width: 104;
        padding: 0 1;
        CardFace { width: 15; height: 9; max-height: 100%; margin-right: 3; }
        TextPane { width: 1fr; }
    }
    """

    def __init__(self) -> None:
        self._face, self._help = CardFace(), TextPane()
        self._help.can_focus = False
        self._lines: Sequence[Line] = ()
        super().__init__(self._face, self._help)

    @property
    def has_more(self) -> bool:
        return self._help.scroll_y < self._help.max_scroll_y

    def show(self, card: Card | None, lines: Sequence[Line], side: Side = "light") -> None:
        self._face.card, self._face.side, self._lines = card, side, lines
        self._fit_help()
        self._help.scroll_to(y=0, animate=False)

    def turn_pages(self, pages: int) -> None:
        self._help.scroll_relative(y=pages * self._help.size.height, animate=False)

    def on_resize(self) -> None:
        self._fit_help()

    def _fit_help(self) -> None:
        """Help that is too long loses its empty lines."""
        self._help.lines = self._lines
        if self._help.virtual_size.height > self._help.size.height:
            self._help.lines = [line for line in self._lines if line]
