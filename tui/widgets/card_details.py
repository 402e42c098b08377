"""One card's face, with its help."""

from collections.abc import Sequence

from textual.containers import Container

from engine.game.cards import Card, Side
from tui.text.lines import Line
from tui.widgets.card_row import CardRow
from tui.widgets.text import TextPane


class CardDetails(Container):
    DEFAULT_CSS = """
    CardDetails {
        layout: horizontal;
        max-width: 104;
        padding: 0 1;
        CardRow { width: 15; height: 9; max-height: 100%; margin-right: 3; }
        TextPane { width: 1fr; }
    }
    """

    def __init__(self) -> None:
        self._face, self._help = CardRow(), TextPane()
        self._help.can_focus = False
        self._lines: Sequence[Line] = ()
        super().__init__(self._face, self._help)

    @property
    def has_more(self) -> bool:
        return self._help.scroll_y < self._help.max_scroll_y

    def show(self, card: Card | None, lines: Sequence[Line], side: Side = "light") -> None:
        self._face.side = side
        self._face.cards = [card] if card else []
        self._lines = lines
        self._fit_help()
        self._help.scroll_to(y=0, animate=False)

    def turn_pages(self, pages: int) -> None:
        self._help.scroll_relative(y=pages * self._help.size.height, animate=False)

    def on_resize(self) -> None:
        self._fit_help()

    def _fit_help(self) -> None:
        """Help that is too long loses its empty lines."""
        self._help.lines = self._lines if self._help.fits(self._lines) else [*filter(None, self._lines)]
