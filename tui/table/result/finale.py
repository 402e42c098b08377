"""The end of a match: a podium, the other places, and the match's best moments."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from textual.geometry import Region, Size

from engine.game.cards import SIDE_COLORS, points
from engine.game.phases import RoundOver
from engine.table.highlights import Feat, Highlight
from engine.table.standings import standings
from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped, width_of, wrap
from tui.drawing.font import large_or_plain
from tui.table.result.sheet import Sheet
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import target
from tui.text.cards import tint
from tui.text.lines import Ink, Inked, Line, Piece, count, dim, strong
from tui.text.narration import short_ordinal
from tui.text.results import highlight_line, tally

Team = tuple[int, ...]

_WIDEST = 96
_PODIUM = Size(38, 9)
_HEIGHT = _PODIUM.height + 7
_STEPS: list[tuple[int, int, Ink]] = [
    (1, 7, "yellow"),
    (0, 6, "blue"),
    (2, 5, "red"),
]  # column, height, color
_CONFETTI = 36
_MOST_IN_ONE_COLUMN = 5  # places, on the smallest screen


class Finale(Sheet):
    def __init__(self, scene: Scene, result: RoundOver, highlights: Sequence[Highlight]) -> None:
        super().__init__(scene, result)
        # In a game of one round, the headline has its points.
        self._highlights = [
            each for each in highlights if each.feat is not Feat.BIG_ROUND or self.view.round > 1
        ]
        self._teams: list[Team] = list(
            dict.fromkeys(tuple(sorted(self.view.team(seat))) for seat in standings(self.view))
        )

    def draw(self, canvas: Canvas) -> None:
        margin = max(0, canvas.width - _WIDEST) // 2
        at = canvas.area.shrink((max(0, canvas.height - _HEIGHT + 1) // 2, margin, 0, margin))
        if at.height < _PODIUM.height + 5 or at.width < _PODIUM.width + 26:
            self._draw_as_text(canvas, at)
            return
        self.draw_headline(canvas, at.y, 2)
        moments = self._best_moments(at.width - _PODIUM.width - 4)
        x = at.x if moments else at.x + (at.width - _PODIUM.width) // 2
        podium = Region(x, at.y + 3, *_PODIUM)
        if self.view.seat in self.result.winners:
            self._draw_confetti(
                canvas,
                Region(at.x, podium.y - 1, podium.right + 2 - at.x if moments else at.width, podium.height),
            )
        self._draw_podium(canvas, podium)
        moments = moments[: podium.height]
        canvas.write_rows(podium.right + 4, podium.y + (podium.height - len(moments) + 1) // 2, moments)
        rest = [*self._places(len(_STEPS), at.width), *wrap(tally(self.scene.seats), at.width)]
        gap = podium.bottom + len(rest) < at.bottom
        canvas.write_rows(at.x, podium.bottom + gap, rest, at.width, "center")

    def _draw_as_text(self, canvas: Canvas, at: Region) -> None:
        """The places first. The rest comes as there is room."""
        rows: list[Line] = [*self._places(0, at.width), *wrap(tally(self.scene.seats), at.width)]
        heading = 3 if len(rows) + 3 <= at.height else 1
        self.draw_headline(canvas, at.y, heading)
        for highlight in self._highlights:
            more = self._moment_rows(highlight, at.width)
            rows += more if heading + len(rows) + len(more) <= at.height else []
        canvas.write_rows(at.x, at.y + heading, rows, at.width, "center")

    def _draw_podium(self, canvas: Canvas, at: Region) -> None:
        """Its steps rise as the points are counted."""
        steps = list(zip(self._teams, _STEPS, strict=False))
        width = (at.width + 1) // len(steps) - 1
        for place, (team, (column, height, ink)) in enumerate(steps, 1):
            risen, style = max(1, round(height * min(1, 2 * self.counted))), canvas.palette.fills[ink]
            step = Region(at.x + column * (width + 1), at.bottom - risen, width, risen)
            canvas.fill(step, style)
            rows = ["", *large_or_plain(str(place), canvas.look, short_ordinal(place)), self._amount(team[0])]
            for y, row in zip(step.line_range, rows, strict=False):
                canvas.put(step.x, y, row.center(width), style)
            for y, seat in enumerate(team, step.y - len(team)):
                name = clipped(self.scene.seats[seat].name, width)
                canvas.fill(Region(step.x, y, width, 1), canvas.ground)  # clear of confetti
                canvas.write(step.x, y, [Inked(name, "accent" if place == 1 else "strong")], width, "center")

    def _draw_confetti(self, canvas: Canvas, at: Region) -> None:
        chance = Random(self.result.points)
        for speck in range(_CONFETTI):
            x, y = chance.randrange(at.width), chance.randrange(at.height)
            fallen = y - round((1 - self.counted) * at.height)
            if fallen >= 0:
                color = tint(SIDE_COLORS[self.view.side][speck % 4])
                canvas.write(at.x + x, at.y + fallen, [Inked("•◆·"[speck % 3], color)])

    def _amount(self, seat: int, short: bool = False) -> str:
        """What put that player in their place."""
        if target(self.view.rules):
            score, unit = self.score(seat), "win" if self.view.rules.target_wins else "point"
            return str(score) if short else count(score, unit)
        if seat in self.result.winners:
            return f"+{self.points}"
        if seat in self.view.out:
            return "out" if seat in self.view.knocked_out else ""
        held = sum(points(self.result.hands[each]) for each in self.view.team(seat))
        return str(held) if short and self.view.seats > _MOST_IN_ONE_COLUMN else f"{count(held, 'pt')} held"

    def _places(self, start: int, width: int) -> list[Line]:
        """From that place on, in columns."""
        cells: list[list[Piece]] = []
        for place, team in enumerate(self._teams[start:], start + 1):
            amount = self._amount(team[0], short=True)
            comma = "," * any(map(str.isalpha, amount))
            before, after = f"{short_ordinal(place):>4} ", f"{comma} {amount} "
            names = " and ".join(self.scene.seats[seat].name for seat in team)
            room = width // (2 if len(self._teams) > _MOST_IN_ONE_COLUMN else 1) - len(before + after)
            cells.append([dim(before), strong(clipped(names, room)), dim(after)])
        widest = max(map(width_of, cells), default=1)
        across = max(1, min(len(cells), width // widest))
        widest += across > 1 and (widest + 1) * across <= width  # so that a score does not run into 10th
        cells += [[]] * (-len(cells) % across)
        padded = [[*cell, " " * (widest - width_of(cell))] for cell in cells]
        return [list(chain(*padded[first : first + across])) for first in range(0, len(cells), across)]

    def _best_moments(self, width: int) -> list[Line]:
        rows = [row for highlight in self._highlights for row in self._moment_rows(highlight, width)]
        return [[Inked("Best moments", "accent")], *rows] if rows else []

    def _moment_rows(self, highlight: Highlight, width: int) -> list[Line]:
        line = highlight_line(highlight, self.scene.people, self.view.round)
        return list(wrap([Inked("★ ", "accent"), *line], width, indent=2))
