"""Every player's hand at once, as cards where there is room and as rows of chips where there is not."""

from collections.abc import Sequence

from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.cards import Card
from tui.drawing.canvas import Canvas
from tui.drawing.card_runs import draw_overlapping, draw_runs, runs
from tui.drawing.cells import clipped, width_of
from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY
from tui.table.widgets.scene_drawing import SceneDrawing
from tui.table.widgets.seat import holding, on_turn, seat_badges
from tui.table.widgets.standings import progress_text, target, team_tag
from tui.text.lines import Inked, dim, joined


class OpenHands(SceneDrawing):
    hands: reactive[tuple[tuple[Card, ...], ...]] = reactive(())

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """The hands come first, and the piles and the log get what is left."""
        seats, room = len(self.scene.seats), min(viewport.height - 2, 56) - 2
        if width < 78 or room - seats <= TINY.height:
            return room - 1
        piles = LARGE if room - seats > 3 * LARGE.height else MEDIUM if room - seats > MEDIUM.height else TINY
        height = min(room - piles.height - 1, seats * (SMALL.height + 1))
        return height - height % seats * (height >= seats * TINY.height)

    def draw(self, canvas: Canvas) -> None:
        scene, hands = self.scene, self.hands
        if not hands:
            return
        view = scene.view
        names = min(max(width_of(seat.name) for seat in scene.seats), canvas.width // 7)
        labels = names + len(team_tag(view, 0).text)
        scores = 5 if target(view.rules) and canvas.width >= 70 else 0
        each = canvas.height // len(hands)
        left = max(labels + 6, 12) + scores + 1 if each >= TINY.height else labels + 6 + scores
        width = canvas.width - left - 1
        badges = [joined(seat_badges(scene, seat), " ") for seat in range(len(hands))]
        tails = [width_of(line) + bool(line) if each < TINY.height else 0 for line in badges]
        rows = [runs(hand, width - tail - 1) for hand, tail in zip(hands, tails, strict=True)]
        y = 0
        for seat, height in enumerate(_heights([len(each) for each in rows], canvas.height)):
            at, active = Region(left, y, width - tails[seat], height), on_turn(scene, seat)
            middle = y + (each >= TINY.height) * (min(height, SMALL.height) - 1) // 2
            name = Inked(clipped(scene.seats[seat].name, names), "accent" if active else "strong")
            canvas.write(0, middle, [Inked("▶" if active else " ", "accent"), team_tag(view, seat), name])
            if seat in view.out:
                canvas.write(left, middle, [holding(view, seat)])
            else:
                canvas.write(0, middle, str(len(hands[seat])), left - scores - 2, "right")
            if scores:
                canvas.write(0, middle, [dim(progress_text(view, seat))], left - 1, "right")
            if each >= TINY.height:
                canvas.write(1, middle + 1, badges[seat], left - 2)
            else:
                canvas.write(left, y, badges[seat], width, "right")
            if not (each >= TINY.height and draw_overlapping(canvas, at, hands[seat], view.side)):
                top = max(y, min(middle, at.bottom - len(rows[seat])))
                draw_runs(canvas, at.shrink((top - y, 0, 0, 0)), rows[seat])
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
