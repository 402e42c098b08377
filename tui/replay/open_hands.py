"""Every player's hand at once, as cards where there is room and as rows of chips where there is not."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.cards import Card
from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY, draw_card
from tui.table.widgets.scene import Scene
from tui.table.widgets.seats import on_turn, seat_badges
from tui.text.cards import label, letter, tint
from tui.text.lines import Inked, Piece, dim, joined
from tui.widgets.drawing import Drawing

_NARROWEST = 4


class OpenHands(Drawing):
    scene: reactive[Scene | None] = reactive(None)
    hands: reactive[tuple[tuple[Card, ...], ...]] = reactive(())

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """The hands come first, and the piles and the log get what is left."""
        seats, room = len(self.scene.seats) if self.scene else 1, min(viewport.height - 2, 56) - 2
        if width < 78 or room - seats <= TINY.height:
            return room - 1
        piles = LARGE if room - seats > 3 * LARGE.height else MEDIUM if room - seats > MEDIUM.height else TINY
        height = min(room - piles.height - 1, seats * (SMALL.height + 1))
        return height - height % seats * (height >= seats * TINY.height)

    def draw(self, canvas: Canvas) -> None:
        scene, hands = self.scene, self.hands
        if not (scene and hands):
            return
        names = min(max(width_of(seat.name) for seat in scene.seats), canvas.width // 7)
        scores = 5 if scene.view.rules.target_score and canvas.width >= 70 else 0
        each = canvas.height // len(hands)
        left = max(names + 6, 12) + scores + 1 if each >= TINY.height else names + 6 + scores
        width = canvas.width - left - 1
        badges = [joined(seat_badges(scene, seat), " ") for seat in range(len(hands))]
        tails = [width_of(line) + bool(line) if each < TINY.height else 0 for line in badges]
        rows = [_rows(hand, width - tail - 1) for hand, tail in zip(hands, tails, strict=True)]
        y = 0
        for seat, height in enumerate(_heights([len(each) for each in rows], canvas.height)):
            at, active = Region(left, y, width - tails[seat], height), on_turn(scene, seat)
            middle = y + (each >= TINY.height) * (min(height, SMALL.height) - 1) // 2
            name = Inked(clipped(scene.seats[seat].name, names), "accent" if active else "strong")
            canvas.write(0, middle, [Inked("▶" if active else " ", "accent"), name])
            canvas.write(0, middle, str(len(hands[seat])), left - scores - 2, "right")
            if scores:
                canvas.write(0, middle, [dim(str(scene.view.scores[seat]))], left - 1, "right")
            if each >= TINY.height:
                canvas.write(1, middle + 1, badges[seat], left - 2)
            else:
                canvas.write(left, y, badges[seat], width, "right")
            if not (each >= TINY.height and _draw_cards(canvas, at, hands[seat])):
                top = max(y, min(middle, at.bottom - len(rows[seat])))
                _draw_rows(canvas, at.shrink((top - y, 0, 0, 0)), rows[seat])
            y += height


def _heights(wanted: Sequence[int], room: int) -> list[int]:
    """Alike if there is room for cards. Otherwise spare rows go to the largest hands first."""
    if room // len(wanted) >= TINY.height:
        return [room // len(wanted)] * len(wanted)
    heights = [1] * len(wanted)
    for _ in range(room - len(wanted)):
        seat = max(range(len(wanted)), key=lambda seat: wanted[seat] - heights[seat])
        heights[seat] += wanted[seat] > heights[seat]
    if sum(heights) + len(heights) <= room:
        return [height + 1 for height in heights]
    return heights


def _draw_cards(canvas: Canvas, at: Region, hand: Sequence[Card]) -> bool:
    """Says whether they fit."""
    size = SMALL if at.height >= SMALL.height else TINY
    step = min(size.width + 1, at.width // max(1, len(hand)))
    if step < _NARROWEST:
        return False
    for index, card in enumerate(hand):
        width = min(size.width, step - (step > TINY.width))
        draw_card(canvas, Region(at.x + index * step, at.y, width, size.height), card)
    return True


def _rows(hand: Sequence[Card], width: int) -> list[list[Piece]]:
    """Each color is one run, behind its letter."""
    rows: list[list[Piece]] = [[]]
    for shade, run in groupby(Counter(hand).items(), lambda held: tint(held[0])):
        begun = False
        for card, copies in run:
            face = label(card) + f"×{copies}" * (copies > 1) + " "
            start = f" {letter(card)} " if card.color else " "
            line = rows[-1]
            more: list[Piece] = [Inked(face, shade, True)]
            if not begun:
                more[:0] = [" " * bool(line), Inked(start, shade, True)]
            if line and width_of(line) + width_of(more) > width:
                rows.append([Inked(start + face, shade, True)])
            else:
                line += more
            begun = True
    return rows


def _draw_rows(canvas: Canvas, at: Region, rows: Sequence[list[Piece]]) -> None:
    for y, row in zip(at.line_range, rows, strict=False):
        cut = y == at.bottom - 1 and len(rows) > at.height
        canvas.write(at.x, y, [*row, "…"] if cut else row, at.width)
