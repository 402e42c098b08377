"""Naming a color."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region, Size

from engine.game.cards import Card, Color
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.faces import draw_blank
from tui.text.cards import tint
from tui.text.lines import Inked
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint

_WIDTH = 76
_TILE_HEIGHT = 4


class ColorDialog(Dialog):
    def __init__(
        self,
        colors: Sequence[Color],
        hand: Sequence[Card],
        name: Callable[[Color], None],
        start: Color | None = None,
    ) -> None:
        """Starts on `start`, or else on the color that `hand` has most of."""
        self._colors = colors
        self.title = your_turn("name a color")
        self._held = {color: sum(card.color is color for card in hand) for color in self._colors}
        self._color = start or max(self._colors, key=self._held.__getitem__)
        self._name = name

    def inside(self, room: Size) -> Size:
        return Size(_WIDTH, _TILE_HEIGHT + 1)

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        step = (at.width + 1) // len(self._colors)
        for index, color in enumerate(self._colors):
            tile = Region(at.x + index * step, at.y, step - 1, _TILE_HEIGHT)
            style, current = canvas.palette.fills[tint(color)], color is self._color
            inside = draw_blank(canvas, tile, style, current)
            held = f"{self._held[color]} held"
            for y, text in enumerate((color.title(), held), inside.y):
                canvas.put(inside.x, y, text.center(inside.width)[: inside.width], style)
            if current:
                canvas.write(tile.x, tile.bottom, [Inked("▲", "accent")], tile.width, "center")
            canvas.spot(tile, partial(self._choose, color))

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("confirm", self._color),
            Hint("red yellow green blue", "name"),
            Hint("left right", "choose"),
            Hint("back", "back"),
        ]

    def do_left(self) -> None:
        self._color = self._colors[self._colors.index(self._color) - 1]

    def do_right(self) -> None:
        self._color = self._colors[(self._colors.index(self._color) + 1) % len(self._colors)]

    do_up = do_previous = do_left
    do_down = do_next = do_right

    def do_confirm(self) -> None:
        self._choose(self._color)

    def do_red(self) -> None:
        self._choose(Color.RED)

    def do_yellow(self) -> None:
        self._choose(Color.YELLOW)

    def do_green(self) -> None:
        self._choose(Color.GREEN)

    def do_blue(self) -> None:
        self._choose(Color.BLUE)

    def _choose(self, color: Color) -> None:
        self.close()
        self._name(color)
