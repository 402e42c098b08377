"""A turning point in small: the two moves as cards, their chances, and the reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import in_order
from engine.game.moves import Move, NameColor, Pick, Play, Trade
from engine.game.view import View
from engine.review.findings import TurningPoint
from tui.drawing.canvas import ROUND, Canvas
from tui.drawing.card_runs import draw_cards
from tui.drawing.cells import wrap
from tui.drawing.faces import MEDIUM, SMALL, TINY, draw_blank, draw_card
from tui.review import text as words
from tui.table.widgets.scene import Scene
from tui.text.cards import chip, named, tint
from tui.text.lines import Inked, Line, Piece, dim, plain
from tui.text.tips import move_text, reason_text
from tui.widgets.drawing import Drawing

_REASON_ROWS = 3
_HAND_ROWS = TINY.height + 2


class PanelContent(NamedTuple):
    point: TurningPoint
    scene: Scene  # as its player saw it
    of: int  # how many turning points there are


class Panel(Drawing):
    content: reactive[PanelContent | None] = reactive(None)
    current = reactive(False, toggle_class="-current")

    @dataclass
    class Clicked(Message):
        place: int

    def __init__(self, place: int) -> None:
        super().__init__()
        self._place = place

    def draw(self, canvas: Canvas) -> None:
        if (content := self.content) is None or canvas.height < 3:
            return
        self._draw_frame(canvas, content)
        at = canvas.area.shrink((1, 2, 1, 2))
        reason = wrap(reason_text(content.point.reason, content.scene.people), at.width)
        if at.height < TINY.height + _REASON_ROWS:
            moves = words.comparison(content.point, content.scene, at.width)
            _draw_lines(canvas, at, [moves, *reason])
            return
        if at.height > MEDIUM.height + _HAND_ROWS + _REASON_ROWS:
            position, at = at.split_horizontal(_HAND_ROWS)
            _draw_position(canvas, position, content.scene.view)
        moves_at, at = at.split_horizontal(-_REASON_ROWS)
        _draw_moves(canvas, moves_at, content)
        _draw_lines(canvas, at, reason)

    def _draw_frame(self, canvas: Canvas, content: PanelContent) -> None:
        point = content.point
        canvas.box(canvas.area, canvas.palette.inks["faint"], ROUND)
        if self.current:
            canvas.write(1, 0, [Inked("▶".ljust(canvas.width - 2, "━"), "accent")])
        canvas.write(2, 0, [words.number(point, self._place), " ", words.title(point), " "])
        asides = [f"round {point.round.number}"] * bool(
            content.scene.view.rules.target_score or content.scene.view.wins
        )
        asides += [f"{self._place + 1} of {content.of}"] * (
            self.screen.has_class("-one-panel") and content.of > 1
        )
        if asides:
            aside = dim(f" {' · '.join(asides)} ")
            canvas.write(0, canvas.height - 1, [aside], canvas.width - 2, "right")
        canvas.spot(canvas.area, lambda: self.Clicked(self._place))


def _draw_lines(canvas: Canvas, at: Region, lines: Sequence[Line]) -> None:
    for y, line in zip(at.line_range, lines, strict=False):
        canvas.write(at.x, y, line, at.width, "center")


def _draw_position(canvas: Canvas, at: Region, view: View) -> None:
    color: list[Piece] = [" ", named(view.color)] if view.color and not view.top.color else []
    canvas.write(at.x, at.y, [dim("On "), chip(view.top), *color, dim(" you held")], at.width)
    draw_cards(canvas, Region(at.x, at.y + 1, at.width, TINY.height), in_order(view.hand), view.side)


def _draw_moves(canvas: Canvas, at: Region, content: PanelContent) -> None:
    """Side by side, with a move's label and chance under its card if there is room, or else beside it."""
    width = at.width // 2
    size = next((each for each in (MEDIUM, SMALL) if each.height < at.height and each.width < width), TINY)
    for place, (label, move, chance) in enumerate(words.sides(content.point)):
        half = Region(at.x + place * (width + 1), at.y, width, at.height)
        figure = Inked(chance, "good" if move == content.point.decision.best else "bad")
        if size is TINY:
            half = half.shrink((0, 0, 0, max(0, width - 2 * size.width - 1) // 2))
            _draw_move(canvas, Region(half.x, half.y, *size), move, content)
            beside = half.shrink((0, 0, 0, size.width + 1))
            lines: list[Line] = [[dim(label)], [figure], _detail(move, content)]
            for y, line in enumerate(lines, beside.y):
                canvas.write(beside.x, y, line, beside.width + 1)
        else:
            _draw_move(canvas, Region(half.x + (width - size.width) // 2, half.y, *size), move, content)
            caption = [dim(f"{label} "), figure, " ", *_detail(move, content)]
            canvas.write(half.x, half.y + size.height, caption, width, "center")


def _draw_move(canvas: Canvas, at: Region, move: Move, content: PanelContent) -> None:
    """The card that acts, or a blank one with the move's name."""
    match move:
        case Play():
            draw_card(canvas, at, move.cards[-1], color=move.color, side=content.scene.view.side)
        case Pick(card) | Trade(card):
            draw_card(canvas, at, card, side=content.scene.view.side)
        case _:
            fill = canvas.palette.fills[tint(move.color)] if isinstance(move, NameColor) else None
            draw_blank(canvas, at, fill or canvas.palette.button, side=content.scene.view.side)
            word = plain(move_text(move, content.scene.view, content.scene.people))
            word = word if len(word) <= at.width else f"{word[:4]}."
            x = at.x + (at.width - len(word)) // 2
            canvas.put(x, at.y + at.height // 2, word, fill or canvas.palette.button)


def _detail(move: Move, content: PanelContent) -> list[Piece]:
    """What the move's one card does not show."""
    if isinstance(move, Trade):
        return [chip(move.give)]
    if isinstance(move, Play) and move.target is not None:
        return [content.scene.people.whom(move.target)]
    return [f"×{len(move.cards)}"] if isinstance(move, Play) and len(move.cards) > 1 else []
