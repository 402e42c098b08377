"""The draw pile and the discard pile, with the color in force, the direction and any waiting Draw Next."""

from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import Card, Color
from engine.game.view import View
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_back, draw_card
from tui.table.widgets.scene import Scene
from tui.text.cards import chip, tint
from tui.text.lines import Inked, Line, Piece, dim
from tui.widgets.drawing import Drawing

_NOTES_WIDTH = 14
_SLIDE_FRAMES = 3
_FRAME_SECONDS = 0.035


class Piles(Drawing):
    scene: reactive[Scene | None] = reactive(None)
    _slide = reactive(0)  # frames to go; positive if the card comes from below
    _under: tuple[Card, Color | None] | None = None

    class Clicked(Message):
        """On the draw pile."""

    def slide_in(self, from_below: bool) -> None:
        """Let the next top card arrive over the one that is shown."""
        if self.scene and not self._slide:
            self._under = self.scene.view.top, self.scene.view.color
            self._slide = _SLIDE_FRAMES if from_below else -_SLIDE_FRAMES
            self.set_timer(_FRAME_SECONDS, self._next_frame)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Under a list of seats: small cards if the log still has room, or else one line."""
        return TINY.height if container.height >= TINY.height + 2 else 1

    def draw(self, canvas: Canvas) -> None:
        if (shown := self.scene) is None:
            return
        view = shown.view
        fitting = (size for size in (LARGE, MEDIUM, SMALL, TINY) if size.height <= canvas.height)
        size = next((size for size in fitting if 2 * size.width + 3 + _NOTES_WIDTH <= canvas.width), None)
        if size is None:
            canvas.write(0, 0, _in_one_line(view))
            return
        notes_width = _NOTES_WIDTH if size.height > SMALL.height else canvas.width - 2 * size.width - 5
        x = (canvas.width - 2 * size.width - 3 - notes_width) // 2
        pile = Region(x, (canvas.height - size.height) // 2, *size)
        _draw_pile(canvas, pile, view)
        canvas.spot(pile, self.Clicked)
        discard = pile.translate((size.width + 1, 0))
        if self._slide and self._under:
            draw_card(canvas, discard, self._under[0], color=self._under[1], side=view.side)
        draw_card(canvas, discard.translate((0, self._slide)), view.top, color=view.color, side=view.side)
        following = shown.people.whom(view.after(view.turn))
        notes: list[Line] = [
            [_color(view)],
            [_arrow(view), dim(" next "), following],
            [dim(f"{view.side} side")] if shown.two_sided else _draw_next(view, "Draw Next"),
        ]
        step = 1 if size is TINY else 2
        for row, note in enumerate(notes):
            canvas.write(discard.right + 2, pile.y + size.height // 2 + (row - 1) * step, note, notes_width)

    def _next_frame(self) -> None:
        self._slide -= (self._slide > 0) - (self._slide < 0)
        if self._slide:  # a repeating timer would skip the frames that it is late for, and stop short
            self.set_timer(_FRAME_SECONDS, self._next_frame)


def _draw_pile(canvas: Canvas, at: Region, view: View) -> None:
    """In Flip its top card shows its other side, faded so that it cannot pass for the discard."""
    style = canvas.palette.fills["wild"]
    if view.pile_back:
        draw_card(canvas, at, view.pile_back, faded=True, side="light" if view.side == "dark" else "dark")
        style = canvas.palette.faded[tint(view.pile_back)]
    else:
        draw_back(canvas, at)
    labels = f" {view.pile} left ", f" {view.pile} ", str(view.pile)
    left = next((label for label in labels if len(label) <= at.width - 2), labels[-1])
    canvas.put(at.x + (at.width - len(left)) // 2, at.bottom - 1, left, style)


def _in_one_line(view: View) -> Line:
    last = [chip(view.pile_back)] if view.pile_back else _draw_next(view, "DN")
    return [" ", chip(view.top), " ", _color(view), " ", _arrow(view), dim(f" {view.pile} left "), *last]


def _color(view: View) -> Inked:
    return Inked(f" {view.color.upper()} ", tint(view.color), True) if view.color else dim("no color")


def _arrow(view: View) -> Inked:
    return Inked("▶▶" if view.direction > 0 else "◀◀", "strong")


def _draw_next(view: View, name: str) -> list[Piece]:
    waiting = view.draw_next.count(None)
    return [Inked(f" {name}{f' ×{waiting}' if waiting > 1 else ''} ", "magenta", True)] if waiting else []
