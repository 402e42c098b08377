"""The end of a round: who won it, what everyone was left with, and the scores."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.reactive import reactive

from engine.game.cards import points
from engine.game.phases import RoundOver
from engine.table.updates import Presence
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import clipped, width_of
from tui.drawing.font import large
from tui.table.widgets.scene import Scene
from tui.text.cards import chip
from tui.text.lines import Inked, Line, Piece, count, dim, listed, strong
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing

_WIDEST = 100
_BAR = 10


def standings(scene: Scene) -> list[int]:
    result = scene.view.phase
    winner = result.winner if isinstance(result, RoundOver) else None
    return sorted(range(len(scene.seats)), key=lambda seat: (-scene.view.scores[seat], seat != winner))


def score_bar(score: int, target: int) -> list[Piece]:
    filled = min(_BAR, -(-score * _BAR // target))
    return [Inked("━" * filled, "accent"), Inked("─" * (_BAR - filled), "faint")]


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
            for row, text in enumerate(
                ["", "* * *  U N O  * * *", ""] if canvas.look.ascii else large("UNO")
            ):
                canvas.write(at.x, y + 1 + row, [Inked(text, "accent")], at.width, "center")
            y += 4
        gap = int(spare >= 4)
        canvas.write(at.x, y, self._headline(), at.width, "center")
        if gap:
            canvas.write(at.x, y + 1, self._how(), at.width, "center")
            canvas.write(at.x, y + 3, [dim("worth  score" + " " * self._bar_room(at))], at.width, "right")
        for row, seat in enumerate(standings(self.scene), y + 1 + 3 * gap):
            self._draw_seat(canvas, Region(at.x, row, at.width, 1), seat)
        if spare > 3 * gap:
            canvas.write(at.x, at.bottom - 2, self.said, at.width, "center")
        canvas.write(at.x, at.bottom - 1, self._next(), at.width, "center")

    @property
    def ready(self) -> bool:
        seat = self.scene.view.seat
        return not self.result.match_over and (seat is None or self.scene.seats[seat].ready)

    def _headline(self) -> Line:
        people, winner = self.scene.people, self.result.winner
        what = "match" if self.result.match_over and self.scene.view.rules.target_score else "round"
        wins = people.verb(winner, "win", "wins")
        return [
            Inked(
                f"{people.who(winner).text} {wins} the {what}!", "good" if winner == people.me else "strong"
            )
        ]

    def _how(self) -> Line:
        why = (
            "The move limit was reached, and the lowest hand takes"
            if self.result.by_limit
            else "Going out scores"
        )
        return [dim(f"{why} {count(self.result.points, 'point')}.")]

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
        return _BAR + 1 if self.scene.view.rules.target_score and at.width >= 70 else 0

    def _draw_seat(self, canvas: Canvas, at: Region, seat: int) -> None:
        scene, hand, won = self.scene, self.result.hands[seat], seat == self.result.winner
        names = min(max(width_of(each.name) for each in scene.seats), at.width // 3) + 4
        name = clipped(scene.seats[seat].name, names - 4)
        canvas.write(
            at.x,
            at.y,
            [Inked("★ " if won else "  ", "accent"), strong(name) if seat == scene.view.seat else name],
        )
        worth = Inked(f"+{self.result.points}".rjust(5), "good") if won else dim(f"{points(hand):5}")
        tail: list[Piece] = [worth, strong(f"{scene.view.scores[seat]:7}")]
        if self._bar_room(at):
            tail += [" ", *score_bar(scene.view.scores[seat], scene.view.rules.target_score)]
        canvas.write(at.x, at.y, tail, at.width, "right")
        x, end = at.x + names, at.right - width_of(tail) - 1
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
        super().__init__([Inked("Round over", "accent")], ())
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
