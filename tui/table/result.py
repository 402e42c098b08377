"""The end of a round: who won it, what everyone was left with, and the scores."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.cards import points
from engine.game.ending import KNOCK_OUT_POINTS
from engine.game.phases import RoundOver
from engine.table.standings import progress, standings
from engine.table.updates import Presence
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped, width_of, wrap
from tui.drawing.font import draw_heading
from tui.table.widgets.scene import Scene
from tui.table.widgets.standings import (
    BAR_WIDTH,
    score_bar,
    target,
    team_tag,
    what_ended,
)
from tui.text.cards import chip
from tui.text.lines import Inked, Line, Piece, count, dim, listed, strong
from tui.text.narration import short_ordinal
from tui.text.prompts import place_of
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing

_WIDEST = 100


class ResultSheet(Drawing):
    scene: reactive[Scene] = reactive[Scene](None)  # type: ignore[arg-type]
    said: reactive[Line] = reactive[Line]("")  # the latest chat, since the log is out of sight

    def __init__(self, scene: Scene, result: RoundOver, onward: str) -> None:
        super().__init__()
        self.scene = scene
        self.result = result
        self.onward = onward

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.scene.seats) + 11

    def draw(self, canvas: Canvas) -> None:
        x, y = max(0, canvas.width - _WIDEST) // 2, max(0, canvas.height - len(self.scene.seats) - 11) // 2
        at = canvas.area.shrink((y, x, y, x))
        spare = at.height - len(self.scene.seats) - 2
        y = at.y
        if spare >= 8:
            draw_heading(canvas, at.shrink((1, 0, 0, 0)), Inked("UNO", "accent"))
            y += 4
        gap = int(spare >= 4)
        canvas.write(at.x, y, self._headline(), at.width, "center")
        if gap:
            for row, line in enumerate(wrap(self._how(), at.width)[:2], y + 1):
                canvas.write(at.x, row, line, at.width, "center")
            titles = "worth   wins" if self.scene.view.rules.target_wins else "worth  score"
            canvas.write(at.x, y + 3, [dim(titles + " " * self._bar_room(at))], at.width, "right")
        for row, seat in enumerate(standings(self.scene.view), y + 1 + 3 * gap):
            self._draw_seat(canvas, Region(at.x, row, at.width, 1), seat)
        if spare > 3 * gap:
            canvas.write(at.x, at.bottom - 2, self.said, at.width, "center")
        canvas.write(at.x, at.bottom - 1, self._next(), at.width, "center")

    @property
    def ready(self) -> bool:
        seat = self.scene.view.seat
        return not self.result.match_over and (seat is None or self.scene.seats[seat].ready)

    def _headline(self) -> Line:
        people, winners = self.scene.people, self.result.winners
        what = what_ended(self.scene.view.rules, self.result)
        wins = "win" if len(winners) > 1 else people.verb(winners[0], "win", "wins")
        return [
            Inked(
                f"{people.together(winners)} {wins} the {what}!", "good" if people.me in winners else "strong"
            )
        ]

    def _how(self) -> Line:
        view, result = self.scene.view, self.result
        if place_of(view, result.winner):
            why = "Going out first scored"
        elif result.by_limit:
            lowest = "team" if len(result.winners) > 1 else "hand"
            why = f"At the move limit, the lowest {lowest} takes"
        else:
            why = "Outlasting the others scores" if result.hands[result.winner] else "Going out scores"
        return [dim(f"{why} {count(result.points, 'point')}{' each' * (len(result.winners) > 1)}.")]

    def _next(self) -> Line:
        scene = self.scene
        timer = f" ({scene.seconds_left}s)" if scene.seconds_left is not None else ""
        if not self.ready:
            return [Inked("Enter", "accent"), dim(f": {self.onward}{timer}")]
        here = (Presence.HERE, Presence.AWAY)
        late = [
            seat.name for seat in scene.seats if not seat.bot and not seat.ready and seat.presence in here
        ]
        return [dim(f"Waiting for {listed(late)}{timer}" if late else "")]

    def _bar_room(self, at: Region) -> int:
        return BAR_WIDTH + 1 if target(self.scene.view.rules) and at.width >= 70 else 0

    def _rank(self, seat: int) -> Inked:
        """Everyone's place, if the round was played on for them. Otherwise a star for each winner."""
        view, won = self.scene.view, seat in self.result.winners
        if place_of(view, self.result.winner):
            return Inked(
                short_ordinal(self.result.places.index(seat) + 1).ljust(5), "accent" if won else "dim"
            )
        return Inked("★ " if won else "  ", "accent")

    def _worth(self, seat: int) -> Inked:
        view, result = self.scene.view, self.result
        if seat in result.winners:
            return Inked(f"+{result.points}".rjust(5), "good")
        if place_of(view, result.winner):  # the hands were counted when the winner went out
            return dim(" " * 5)
        return dim(f"{KNOCK_OUT_POINTS if seat in view.knocked_out else points(result.hands[seat]):5}")

    def _draw_seat(self, canvas: Canvas, at: Region, seat: int) -> None:
        scene, view, hand = self.scene, self.scene.view, self.result.hands[seat]
        names = min(max(width_of(each.name) for each in scene.seats), at.width // 3)
        name = clipped(scene.seats[seat].name, names)
        x = canvas.write(at.x, at.y, [self._rank(seat), team_tag(view, seat)])
        canvas.write(x, at.y, [strong(name) if seat == view.seat else name])
        tail: list[Piece] = [self._worth(seat), strong(f"{progress(view, seat):7}")]
        if self._bar_room(at):
            tail += [" ", *score_bar(progress(view, seat), target(view.rules))]
        canvas.write(at.x, at.y, tail, at.width, "right")
        x, end = x + names + 2, at.right - width_of(tail) - 1
        if seat in view.knocked_out:
            canvas.write(x, at.y, [Inked("knocked out", "bad")], end - x)
        elif place_of(view, seat):
            canvas.write(x, at.y, [dim("went out")], end - x)
        for index, card in enumerate(hand):
            more = f"{len(hand) - index} more" if index else count(len(hand), "card")
            if x + width_of([chip(card)]) + (8 if index + 1 < len(hand) else 0) > end:
                canvas.write(x, at.y, [dim(more)], end - x)
                break
            x = canvas.write(x, at.y, [chip(card)]) + 1


class ResultDialog(Dialog):
    BINDINGS = bind("confirm")

    def __init__(self, scene: Scene, result: RoundOver, onward: str, go_on: Callable[[], None]) -> None:
        """`onward` says what Enter leads to."""
        super().__init__([Inked(f"{what_ended(scene.view.rules, result).title()} over", "accent")], ())
        self.sheet = ResultSheet(scene, result, onward)
        self._go_on = go_on
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self.sheet.scene = scene
        onward = [] if self.sheet.ready else [Hint("confirm", self.sheet.onward)]
        self.show_hints([*onward, Hint("back", "see the table"), Hint("scores", "log"), Hint("menu", "menu")])

    def compose_body(self) -> ComposeResult:
        yield self.sheet

    def ignores_repeats(self, action: str | None) -> bool:
        return action == "confirm"

    def action_confirm(self) -> None:
        self._go_on()
