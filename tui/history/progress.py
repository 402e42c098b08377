"""The latest matches side by side: the rating after each, how accurately it was played, and the place."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region
from textual.reactive import reactive

from engine.history.rating import BOT_RATINGS
from tui.drawing.canvas import Canvas
from tui.drawing.plots import draw_axis, draw_columns, draw_level, draw_steps
from tui.text.lines import Inked, Line, dim, strong
from tui.widgets.drawing import Drawing

MATCHES_SHOWN = 30
_AXIS = 5  # columns for a number and its tick
_BOT_NAMES = 7  # columns
_WIDEST_MATCH = 4
_LEAST_SPAN = 100  # of the rating's axis, so that a small change looks small


class Point(NamedTuple):
    rating: int
    accuracy: float | None
    place: int


class ProgressPlot(Drawing):
    points: reactive[Sequence[Point]] = reactive[Sequence[Point]](())  # the oldest first
    rating_title: reactive[Line] = reactive[Line]("")
    reviewing = reactive(False)

    def draw(self, canvas: Canvas) -> None:
        room = canvas.width - _AXIS - _BOT_NAMES
        if not self.points or room < 1:
            return
        points = self.points[-room:]
        step = min(_WIDEST_MATCH, room // len(points))
        gap = int(canvas.height > 17)
        bars = max(1, (canvas.height - 4) // 4)
        line = max(2, canvas.height - bars - 4 - 2 * gap)
        canvas.write(0, 0, self.rating_title)
        _draw_rating(canvas, Region(_AXIS, 1, room, line), [point.rating for point in points], step)
        y = line + 1 + gap
        self._draw_accuracy(canvas, Region(_AXIS, y + 1, room, bars), points, step)
        _draw_places(canvas, y + bars + 1 + gap, [point.place for point in points], step)

    def _draw_accuracy(self, canvas: Canvas, at: Region, points: Sequence[Point], step: int) -> None:
        known = [point.accuracy for point in points if point.accuracy is not None]
        mean = [strong(f" {sum(known) / len(known):.0f}%"), dim(" on average")] if known else []
        canvas.write(0, at.y - 1, ["Accuracy", *mean, dim(" · reviewing…" * self.reviewing)])
        floor = max(0, int(min(known, default=0) - 5) // 10 * 10)
        draw_axis(canvas, at, {at.bottom - 1: floor, at.y: 100})
        for place, point in enumerate(points):
            if point.accuracy is not None:
                shares = [(point.accuracy - floor) / (100 - floor)] * max(1, step - 1)
                draw_columns(canvas, at.translate((place * step, 0)), shares, "blue")


def _draw_rating(canvas: Canvas, at: Region, ratings: list[int], step: int) -> None:
    """The axis reaches the nearest bot on either side, to show whom the player has passed and who is next."""
    bots = BOT_RATINGS.values()
    low = min(*ratings, max((bot for bot in bots if bot <= ratings[-1]), default=ratings[-1]))
    high = max(*ratings, min((bot for bot in bots if bot > ratings[-1]), default=low), low + _LEAST_SPAN)

    def row(rating: int) -> int:
        return at.bottom - 1 - round((rating - low) * (at.height - 1) / (high - low))

    marks = {row(low): low, row(high): high}
    for level, rating in BOT_RATINGS.items():
        if low <= rating <= high:
            marks[row(rating)] = rating
            draw_level(canvas, at, row(rating))
            canvas.write(at.right + 1, row(rating), [dim(level)])
    draw_axis(canvas, at, marks)
    points = [(at.x + place * step, row(rating)) for place, rating in enumerate([*ratings, ratings[-1]])]
    draw_steps(canvas, [(at.x - 1, points[0][1]), *points], "accent")


def _draw_places(canvas: Canvas, y: int, places: list[int], step: int) -> None:
    canvas.write(0, y, ["Places", dim(f" · won {places.count(1)} of the last {len(places)}")])
    for number, place in enumerate(places):
        # One column has room for the last digit of tenth place.
        mark = Inked("★", "good") if place == 1 else dim(str(place)[-step:])
        canvas.write(_AXIS + number * step, y + 1, [mark])
