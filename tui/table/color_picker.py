"""Naming a color."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import COLORS, Card, Color
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.faces import draw_blank
from tui.text.cards import tint
from tui.text.lines import Inked
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing
from tui.widgets.menu import stepped


class ColorTiles(Drawing, can_focus=True):
    """A tile for each color, with how many cards of it the player holds."""

    BINDINGS = bind(
        **dict.fromkeys(("left", "up", "previous"), "step(-1)"),
        **dict.fromkeys(("right", "down", "next"), "step(1)"),
    )
    color = reactive(COLORS[0])

    @dataclass
    class Clicked(Message):
        color: Color

    def __init__(self, colors: Sequence[Color], hand: Sequence[Card], start: Color | None) -> None:
        super().__init__()
        self._held = {color: sum(card.color is color for card in hand) for color in colors}
        self.color = start or max(self._held, key=self._held.__getitem__)

    def draw(self, canvas: Canvas) -> None:
        step = (canvas.width + 1) // len(self._held)
        for index, (color, held) in enumerate(self._held.items()):
            tile = Region(index * step, 0, step - 1, canvas.height - 1)
            style, current = canvas.palette.fills[tint(color)], color is self.color
            inside = draw_blank(canvas, tile, style, current)
            for y, text in enumerate((color.title(), f"{held} held"), inside.y):
                canvas.put(inside.x, y, text.center(inside.width)[: inside.width], style)
            if current:
                canvas.write(tile.x, tile.bottom, [Inked("▲", "accent")], tile.width, "center")
                canvas.cursor = Offset(inside.x + max(0, inside.width - len(color)) // 2, inside.y)
            canvas.spot(tile, partial(self.Clicked, color))

    def action_step(self, step: int) -> None:
        self.color = stepped(list(self._held), self.color, step)


class ColorPicker(Dialog):
    BINDINGS = bind("confirm", **{color.value: f"name('{color}')" for color in COLORS})

    def __init__(
        self,
        colors: Sequence[Color],
        hand: Sequence[Card],
        name: Callable[[Color], None],
        start: Color | None = None,
    ) -> None:
        """Starts on `start`, or else on the color that `hand` has most of."""
        super().__init__(your_turn("name a color"), ())
        self._tiles = ColorTiles(colors, hand, start)
        self._named = name

    def compose_body(self) -> ComposeResult:
        yield self._tiles

    def on_mount(self) -> None:
        self.watch(self._tiles, "color", self._show_color)

    def on_color_tiles_clicked(self, message: ColorTiles.Clicked) -> None:
        self.action_name(message.color)

    def action_confirm(self) -> None:
        self.action_name(self._tiles.color)

    def action_name(self, color: str) -> None:
        self.close()
        self._named(Color(color))

    def _show_color(self, color: Color) -> None:
        keys = Hint(" ".join(COLORS), "name")
        self.show_hints([Hint("confirm", color), keys, Hint("left right", "choose"), Hint("back", "back")])
