"""Naming a color."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import ALL_COLORS, COLORS, Card, Color
from engine.game.view import View
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.faces import draw_blank
from tui.text.cards import tint
from tui.text.lines import Inked
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind, bind_first
from tui.widgets.drawing import Drawing
from tui.widgets.menu import stepped


class ColorTiles(Drawing, can_focus=True):
    """A tile for each color, with how many cards of it the player and an open partner hold."""

    BINDINGS = bind(
        **dict.fromkeys(("left", "up", "previous"), "step(-1)"),
        **dict.fromkeys(("right", "down", "next"), "step(1)"),
    )
    color = reactive(COLORS[0])

    @dataclass
    class Chosen(Message):
        color: Color

    def __init__(
        self, view: View, colors: Sequence[Color], hand: Sequence[Card], start: Color | None
    ) -> None:
        super().__init__()
        self._side = view.side
        self._held = {color: sum(card.color is color for card in hand) for color in colors}
        self._partner_hand = view.partner_hand
        self.color = start or max(self._held, key=self._held.__getitem__)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 6 if self._partner_hand else 5

    def draw(self, canvas: Canvas) -> None:
        step = (canvas.width + 1) // len(self._held)
        for index, (color, held) in enumerate(self._held.items()):
            tile = Region(index * step, 0, step - 1, canvas.height - 1)
            style, current = canvas.palette.fills[tint(color)], color is self.color
            inside = draw_blank(canvas, tile, style, current, self._side)
            theirs = sum(card.color is color for card in self._partner_hand)
            texts = color.title(), f"{held} held", f"{'partner' if inside.width > 9 else 'ally'} {theirs}"
            for y, text in zip(inside.line_range, texts, strict=False):
                canvas.put(inside.x, y, text.center(inside.width)[: inside.width], style)
            if current:
                canvas.write(tile.x, tile.bottom, [Inked("▲", "accent")], tile.width, "center")
                canvas.cursor = Offset(inside.x + max(0, inside.width - len(color)) // 2, inside.y)
            canvas.spot(tile, partial(self.Chosen, color))

    def action_step(self, step: int) -> None:
        self.color = stepped(list(self._held), self.color, step)


class ColorKeys(VerticalGroup):
    """Takes the keys of the colors on offer before anything else can, and leaves all others their meaning."""

    BINDINGS = bind_first(**{color.value: f"name('{color}')" for color in ALL_COLORS})

    def __init__(self, colors: Sequence[Color], tiles: ColorTiles) -> None:
        super().__init__(tiles)
        self._offered = colors

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return parameters[0] in self._offered

    def action_name(self, color: str) -> None:
        self.post_message(ColorTiles.Chosen(Color(color)))


class ColorPicker(Dialog):
    BINDINGS = bind("confirm")

    def __init__(
        self,
        view: View,
        colors: Sequence[Color],
        hand: Sequence[Card],
        name: Callable[[Color], None],
        start: Color | None = None,
    ) -> None:
        """Starts on `start`, or else on the color that `hand` has most of."""
        super().__init__(your_turn("name a color"), ())
        self._tiles = ColorTiles(view, colors, hand, start)
        self._with_keys = [color for color in colors if self.app.keymap.keys[color]]
        self._named = name

    def ignores(self, action: str | None) -> bool:
        """A key that asks for a tip is always heard, but must not name a color by accident."""
        keymap = self.app.keymap
        names_color = any(
            keymap.action(key) == action for color in self._with_keys for key in keymap.keys[color]
        )
        return super().ignores("confirm" if names_color else action)

    def compose_body(self) -> ComposeResult:
        yield ColorKeys(self._with_keys, self._tiles)

    def on_mount(self) -> None:
        self.watch(self._tiles, "color", self._show_color)

    def on_color_tiles_chosen(self, message: ColorTiles.Chosen) -> None:
        self._named(message.color)

    def action_confirm(self) -> None:
        self._named(self._tiles.color)

    def _show_color(self, color: Color) -> None:
        keys = [Hint(" ".join(self._with_keys), "name")] if self._with_keys else []
        self.show_hints([Hint("confirm", color), *keys, Hint("left right", "choose"), Hint("back", "back")])
