"""The draw pile and the discard pile, with the color in force, the direction and any waiting Draw Next."""

from textual.geometry import Region, Size
from textual.message import Message

from engine.game.phases import RoundOver
from engine.game.view import View
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_back, draw_blank, draw_card
from tui.table.widgets.scene_drawing import SceneDrawing
from tui.text.cards import chip, tint
from tui.text.lines import Inked, Line, Piece, dim

_NOTES_WIDTH = 14


class Piles(SceneDrawing):
    class Clicked(Message):
        """On the draw pile."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Under a list of seats: small cards if the log still has room, or else one line."""
        return TINY.height if container.height >= TINY.height + 2 else 1

    def places(self) -> tuple[Region, Region]:
        """Of the draw pile and the discard. Where they are a line of text, of their words."""
        width, height = self.size
        fitting = (size for size in (LARGE, MEDIUM, SMALL, TINY) if size.height <= height)
        size = next((size for size in fitting if 2 * size.width + 3 + _NOTES_WIDTH <= width), None)
        if size is None:
            return Region(width // 2, 0, 1, 1), Region(1, 0, TINY.width, 1)
        x = (width - 2 * size.width - 3 - _NOTES_WIDTH) // 2 if size.height > SMALL.height else 1
        pile = Region(x, (height - size.height) // 2, *size)
        return pile, pile.translate((size.width + 1, 0))

    def draw(self, canvas: Canvas) -> None:
        scene, view, (pile, discard) = self.scene, self.scene.view, self.places()
        if pile.height == 1:
            canvas.write(0, 0, _in_one_line(view) if scene.discard_scale else "")
            return
        _draw_pile(canvas, pile, view)
        canvas.spot(pile, self.Clicked)
        if not scene.discard_scale:
            return
        if narrower := round(discard.width * (1 - scene.discard_scale) / 2):
            draw_blank(
                canvas, discard.shrink((0, narrower, 0, narrower)), canvas.palette.fills[tint(view.top)]
            )
        else:
            won = isinstance(view.phase, RoundOver)
            draw_card(canvas, discard, view.top, heavy=won, color=view.color, side=view.side)
        following = scene.people.whom(view.after(view.turn))
        notes: list[Line] = [
            [_color(view)],
            [_arrow(view), dim(" next "), following],
            [dim(f"{view.side} side")] if scene.two_sided else _draw_next(view),
        ]
        step = 1 if pile.size == TINY else 2
        for row, note in enumerate(notes):
            canvas.write(discard.right + 2, pile.y + pile.height // 2 + (row - 1) * step, note)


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
    last = [chip(view.pile_back)] if view.pile_back else _draw_next(view)
    return [" ", chip(view.top), " ", _color(view), " ", _arrow(view), dim(f" {view.pile} left "), *last]


def _color(view: View) -> Inked:
    return Inked(f" {view.color.upper()} ", tint(view.color), True) if view.color else dim("no color")


def _arrow(view: View) -> Inked:
    return Inked("▶▶" if view.direction > 0 else "◀◀", "strong")


def _draw_next(view: View) -> list[Piece]:
    waiting = view.draw_next.count(None)
    return [Inked(f" Draw Next{f' ×{waiting}' if waiting > 1 else ''} ", "magenta", True)] if waiting else []
