"""A few cards side by side, as large as fits."""

from collections.abc import Sequence

from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.cards import Card, Side
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.widgets.drawing import Drawing


class CardRow(Drawing):
    # Cards are equal by name, though a card of one's own may have been edited.
    cards: reactive[Sequence[Card]] = reactive[Sequence[Card]]((), always_update=True)

    def __init__(
        self,
        cards: Sequence[Card] = (),
        fanned: bool = False,
        largest: Size = LARGE,
        side: Side | None = None,
    ) -> None:
        """With `fanned`, they lie apart, and the outer ones a row lower."""
        super().__init__()
        self.cards = cards
        self._fanned = fanned
        self._largest = largest
        self.side = side

    def draw(self, canvas: Canvas) -> None:
        cards, gap = self.cards, int(self._fanned)
        fitting = (
            size
            for size in (LARGE, MEDIUM, SMALL)
            if size.height + gap <= min(canvas.height, self._largest.height + gap)
            and (size.width + gap) * len(cards) <= canvas.width
        )
        size = next(fitting, TINY)
        step = size.width + gap
        left = (canvas.width - step * len(cards) + gap) // 2
        top = (canvas.height - size.height - gap) // 2
        for place, card in enumerate(cards):
            dip = gap * (place in (0, len(cards) - 1))
            draw_card(canvas, Region(left + step * place, top + dip, *size), card, side=self.side)
