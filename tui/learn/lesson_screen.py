"""A lesson: the real table page, with a coach above it."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from engine.bots.levels import Level
from engine.game.moves import Call, Catch, Challenge, Move, Play
from engine.table.denials import Refusal
from engine.table.updates import Update
from tui.dialogs.choice import Choice
from tui.learn import coach
from tui.learn.coach_line import CoachLine
from tui.learn.lessons import LESSONS
from tui.learn.lessons.script import Lesson, Task
from tui.learn.scripted_table import ScriptedTable
from tui.local.games import play
from tui.navigation import SitDown
from tui.table.game_dialogs import GameDialogs
from tui.table.screen import TablePage
from tui.table.session import TableSession
from tui.table.widgets.hand_state import Slot
from tui.text.lines import Inked, Line, Piece, dim, pieces, strong
from tui.text.rules import preset_name
from tui.widgets.bars import Hint
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row

_BOTS = (Level.EASY,) * 3
_PICKER_HEIGHT = 7


def begin_lesson(app: BaseApp, lesson: Lesson) -> None:
    context = app.context
    scripted = ScriptedTable(lesson, context.settings.name, context.clock, context.settings.pace)
    app.post_message(
        SitDown(TableSession(app, scripted, saved=False), partial(LessonPage, scripted=scripted))
    )


class LessonPage(TablePage):
    def __init__(self, session: TableSession, scripted: ScriptedTable) -> None:
        super().__init__(session)
        self.dialogs = GameDialogs(session, "go on", self._go_on)
        self._scripted = scripted
        self._coach = CoachLine()

    @property
    def _wanted(self) -> Move | None:
        expected = self._scripted.expected
        return expected.move if isinstance(expected, Task) else None

    def compose_body(self) -> ComposeResult:
        yield from (self._coach, self.board)

    def dialog_area(self) -> Region:
        """A picker that does not fit above the prompt covers the hand, and not the coach."""
        area = super().dialog_area()
        return area if area.height >= _PICKER_HEIGHT else self.board.region

    def menu_rows(self) -> tuple[Line, list[Row]]:
        again = partial(self._scripted.go_to, self._scripted.number)
        return "", [Row("Start this step again", again), Row("Skip this step", self._go_on)]

    def leaving_rows(self) -> list[Row]:
        return [Row("Leave the lesson", self.session.leave)]

    def show_update(self, update: Update) -> None:
        new = update.fresh or update.view != self.scene.view
        super().show_update(update)
        if new and isinstance(wanted := self._wanted, Play):
            self.selection = self.selection.at(Slot(wanted.cards[0]))
        self._coach.line = self._filled_in(self._coaching())

    def heading(self) -> Line:
        scripted = self._scripted
        place = f" · {scripted.number + 1} of {len(scripted.lesson.exercises)} · {scripted.lesson.title}"
        return [strong(scripted.exercise.title), dim(place)]

    def prompt(self) -> Line:
        if isinstance(self._wanted, Call | Catch):
            return self._filled_in(coach.HELD_UP)
        return super().prompt() if self._scripted.expected else self._filled_in(coach.GO_ON)

    def advice(self) -> Line:
        return super().advice() if self._scripted.expected else ""

    def hints(self) -> list[Hint]:
        if self._scripted.expected:
            return super().hints()
        return [Hint("confirm", "go on"), Hint("about", "card")]

    def send(self, move: Move) -> None:
        """A move that is not the lesson's is not made, and the right one is put under the cursor."""
        if self._scripted.wants(move):
            super().send(move)
        else:
            self.turn.start_over()
            self._help_with(coach.SET_UP)

    def refused(self, refusal: Refusal) -> None:
        self._help_with(coach.SET_UP)
        super().refused(refusal)

    def action_confirm(self) -> None:
        if self._scripted.expected is None:
            self._go_on()
        elif isinstance(self._wanted, Call | Catch):
            self._help_with(coach.PRESS_UNO)
        else:
            super().action_confirm()

    def action_tip(self) -> None:
        if self.is_active:
            self._help_with(coach.TIP)

    def action_back(self) -> None:
        if self.selection.chosen:
            super().action_back()
        else:
            self.open_menu()

    def _coaching(self) -> str:
        expected = self._scripted.expected
        if isinstance(expected, Task):
            return expected.coaching
        return coach.WATCH if expected else self._scripted.exercise.summary

    def _go_on(self) -> None:
        if self._scripted.at_last_exercise:
            self._offer_what_next()
        else:
            self._scripted.go_to(self._scripted.number + 1)

    def _help_with(self, text: str) -> None:
        wanted = self._wanted
        if isinstance(wanted, Call | Catch):
            text = coach.PRESS_UNO
        elif isinstance(wanted, Challenge):
            text = coach.PRESS_CHALLENGE
        elif wanted:
            self.selection = self.selection.set_up_for(wanted)
        else:
            text = coach.WATCH if self._scripted.expected else coach.GO_ON
        self.notice = [piece._replace(ink="accent") for piece in pieces(self._filled_in(text))]

    def _filled_in(self, text: str) -> list[Piece]:
        return coach.filled_in(text, self.app.keymap, self.scene.people.names)

    def _offer_what_next(self) -> None:
        app, lesson, leave = self.app, self._scripted.lesson, self.session.leave
        game = partial(play, app, lesson.rules, [app.context.settings.name], _BOTS)
        rows = [Row(f"Play {preset_name(lesson.rules)} against easy bots", partial(leave, game))]
        if lesson is not LESSONS[-1]:
            following = LESSONS[LESSONS.index(lesson) + 1]
            begin = partial(begin_lesson, app, following)
            rows.append(Row(f"Next lesson: {following.title}", partial(leave, begin)))
        rows.append(Row("Back to Learn", leave))
        learned = self._filled_in(f"{lesson.learned} {coach.AT_ANY_TABLE}")
        app.close_dialogs()
        Choice([Inked("Lesson complete", "good")], rows, learned).open(unasked=True)
