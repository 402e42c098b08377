"""A turning point on the table, as its player saw it."""

from collections.abc import Sequence

from textual.reactive import reactive, var

from engine.game.moves import DECLINES, Move
from engine.game.view import view_of
from engine.review.findings import TurningPoint
from engine.table.updates import SeatInfo
from tui.drawing.canvas import Canvas
from tui.review import text as words
from tui.review.practice import try_again
from tui.table.board_page import BoardPage
from tui.table.game_log import GameLog
from tui.table.hand_selection import HandSelection, sorted_hand
from tui.table.widgets.board import Board
from tui.table.widgets.fanned_hand import fan_of, fan_places
from tui.table.widgets.hand import Hand
from tui.table.widgets.hand_state import HandPlace, slots_of
from tui.table.widgets.scene import Scene
from tui.text.lines import Ink, Inked, dim
from tui.text.tips import reason_text
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind


class LabeledHand(Hand):
    """With a word under some of its cards, while it is fanned out."""

    labels: reactive[dict[HandPlace, Inked]] = reactive({})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        fan, free = fan_of(self.state, self.size), 0
        for place, at in fan_places(canvas.area, self.state, fan).items() if fan else ():
            if label := self.labels.get(place):
                x = max(free, at.x + at.width // 2 - len(label.text) // 2)
                free = canvas.write(x, canvas.height - 1, [label])


class DecisionPage(BoardPage):
    BINDINGS = bind("confirm", left="turn(-1)", right="turn(1)")
    KEY_MEANINGS = {**BoardPage.KEY_MEANINGS, **words.DECISION_KEY_MEANINGS}

    place = var(0, init=False)

    def __init__(self, points: Sequence[TurningPoint], place: int, seats: tuple[SeatInfo, ...]) -> None:
        """`points` are those of one seat."""
        board = Board()
        board.hand = self._hand = LabeledHand()
        super().__init__(board)
        self._points, self._seats = points, seats
        self._scenes = [Scene(view_of(point.round, point.decision.seat), seats) for point in points]
        self._logs = [GameLog.of(point.events, self._scenes[0].people) for point in points]
        self.set_reactive(DecisionPage.place, place)
        self.key_bar.hints = [
            Hint("confirm", "Try it again from here"),
            *[Hint("left right", "decisions")] * (len(points) > 1),
            Hint("back", "back"),
            Hint("scores", "log"),
        ]

    @property
    def point(self) -> TurningPoint:
        return self._points[self.place]

    @property
    def scene(self) -> Scene:
        return self._scenes[self.place]

    def show(self) -> None:
        point, scene = self.point, self.scene
        self.show_table(scene, self._logs[self.place])
        facts = f" · {self.place + 1} of {len(self._points)} · round {scene.view.round}"
        self.title_bar.heading = [words.title(point), " points", dim(facts)]
        self.board.prompt.line = words.comparison(point, scene, self.app.size.width - 2)
        self.board.advice.line = reason_text(point.reason, scene.people)
        hand = sorted_hand(scene.view.hand, self.app.context.settings.hand_order)
        selection = HandSelection(scene.view, slots_of(hand))
        labels: dict[HandPlace, Inked] = {}
        for label, move, _ in reversed(words.sides(point)):
            if _has_place(set_up := selection.set_up_for(move), move):
                place = set_up.cursor
                ink: Ink = "good" if move == point.decision.best else "bad"
                labels[place] = Inked(label if place not in labels else "both", ink, filled=True)
        self._hand.labels = labels
        best = selection.set_up_for(point.decision.best)
        self._hand.state = best.hand_state._replace(pointing=_has_place(best, point.decision.best))

    def watch_place(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.show()

    def action_turn(self, step: int) -> None:
        self.place = (self.place + step) % len(self._points)

    def action_confirm(self) -> None:
        try_again(self.app, self.point, self._seats)


def _has_place(set_up: HandSelection, move: Move) -> bool:
    """A challenge, a color and a Trade have none in the hand."""
    return set_up.cursor is not None or move in DECLINES.values()
