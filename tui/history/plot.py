"""A match at a glance: scores or wins round by round, or for a single round, each hand's size."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from string import ascii_lowercase, ascii_uppercase

from textual.geometry import Region
from textual.reactive import reactive

from engine.history.summary import Summary, sampled
from tui.drawing.canvas import HEAVY, ROUND, Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.plots import draw_axis, draw_columns, draw_level, draw_steps
from tui.table.widgets.standings import target
from tui.text.lines import Ink, Inked, dim, strong
from tui.widgets.drawing import Drawing

_INKS: tuple[Ink, ...] = ("red", "blue", "green", "magenta", "violet")
_LEAST_STEP = 3


class Plot(Drawing):
    summary: reactive[Summary | None] = reactive(None)

    def draw(self, canvas: Canvas) -> None:
        if self.summary and canvas.height > 1:
            gap = int(canvas.height > 14)
            _draw_match(canvas, canvas.area.shrink((gap, 1, gap, 0)), self.summary)


def _draw_match(canvas: Canvas, at: Region, summary: Summary) -> None:
    seats = range(len(summary.players.seats))
    scores = [_progress(summary, seat) for seat in seats]
    winners = () if summary.winner is None else summary.team(summary.winner)
    order = sorted(seats, key=lambda seat: (-scores[seat][-1], seat not in winners, min(summary.team(seat))))
    if summary.players.mine in order[at.height - 1 :]:  # no room for everyone
        order.sort(key=lambda seat: seat not in (summary.winner, summary.players.mine))
    order = order[: at.height - 1]
    marks = _marks([seat.name for seat in summary.players.seats])
    if summary.rules.teams != "off":  # the teams' letters, as at the table
        marks = [ascii_uppercase[min(summary.team(seat))] for seat in seats]
    names = min(max(width_of(seat.name) for seat in summary.players.seats), at.width // 5)
    legend, plot = at.split_vertical(names + 13)
    tall = max(1, min(4, (at.height - 1) // len(seats))) if summary.sizes else 1
    canvas.write(
        legend.x, at.y, [dim("wins" if summary.rules.target_wins else "score")], legend.width - 2, "right"
    )
    for index, seat in enumerate(order):
        y, ink = at.y + (index + 1) * tall, _ink(summary, seat)
        name = clipped(summary.players.seats[seat].name, names)
        star = Inked("★" if seat in winners else " ", "accent")
        canvas.write(legend.x, y, [star, Inked(f" {marks[seat]} ", ink, True), " ", name])
        canvas.write(legend.x, y, [strong(str(scores[seat][-1]))], legend.width - 2, "right")
        if summary.sizes:
            strip = Region(plot.x, y - tall + 1, plot.width, tall)
            _draw_sizes(canvas, strip, summary.sizes[seat], max(map(max, summary.sizes)), ink)
    if summary.sizes:
        most = max(map(max, summary.sizes))
        canvas.write(plot.x, at.y, [dim(f"cards in hand, 0 to {most}")], plot.width)
    else:
        _draw_scores(canvas, plot, summary, scores, marks)


def _progress(summary: Summary, seat: int) -> list[int]:
    """Towards the target: at the start, and after each round."""
    if summary.rules.target_wins:
        return [*accumulate((seat in summary.team(winner) for winner, _ in summary.rounds), initial=0)]
    return summary.scores(seat)


def _leader(summary: Summary, seat: int) -> int:
    """Partners share a line, in this seat's color."""
    return min(summary.team(seat), key=lambda each: (each != summary.players.mine, each))


def _marks(names: Sequence[str]) -> list[str]:
    """A letter for each player, so that color is not the only thing that tells the lines apart."""
    marks: list[str] = []
    for name in names:
        letters = (each.upper() for each in name.lower() + ascii_lowercase if each in ascii_lowercase)
        marks.append(next(each for each in letters if each not in marks))
    return marks


def _ink(summary: Summary, seat: int) -> Ink:
    mine, seat = summary.players.mine, _leader(summary, seat)
    return "accent" if seat == mine else _INKS[(seat - (mine is not None and seat > mine)) % len(_INKS)]


def _draw_sizes(canvas: Canvas, at: Region, sizes: bytes, most: int, ink: Ink) -> None:
    top = 8 * at.height - 1 - (at.height > 1)  # in eighths, and short of the strip above
    shown = [*(sizes[x * len(sizes) // at.width] for x in range(at.width - 1)), sizes[-1]]
    draw_columns(canvas, at, [size * top / max(1, most) / (8 * at.height) for size in shown], ink)


def _draw_scores(
    canvas: Canvas, at: Region, summary: Summary, scores: list[list[int]], marks: list[str]
) -> None:
    goal = target(summary.rules)
    top = max(1, goal, *(each[-1] for each in scores))
    plot = at.shrink((0, 1, 1, len(str(top)) + 2))
    rounds = sampled(len(scores[0]), max(2, plot.width // _LEAST_STEP))
    columns = [plot.x + place * (plot.width - 1) // max(1, len(rounds) - 1) for place in range(len(rounds))]

    def row(score: int) -> int:
        return plot.bottom - 1 - max(score > 0, round(score * (plot.height - 1) / top))

    draw_axis(canvas, plot, {row(score): score for score in (0, top, goal)})
    draw_level(canvas, plot, row(goal))
    canvas.write(at.x, plot.bottom, [dim("round")])
    for x, number in zip(columns[1:], rounds[1:], strict=True):
        if x > at.x + len("round"):
            canvas.write(x, plot.bottom, [dim(str(number))])
    order = sorted(range(len(scores)), key=lambda seat: (seat == summary.players.mine, scores[seat][-1]))
    for seat in order:
        points = [(x, row(scores[seat][number])) for x, number in zip(columns, rounds, strict=True)]
        draw_steps(canvas, points, _ink(summary, seat), HEAVY if seat == summary.players.mine else ROUND)
    for seat in order:
        for x, (before, number) in zip(columns[1:], pairwise(rounds), strict=True):
            if scores[seat][number] > scores[seat][before] or number == rounds[-1]:
                canvas.write(x, row(scores[seat][number]), [Inked(marks[seat], _ink(summary, seat), True)])
