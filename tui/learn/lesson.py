"""A lesson: the real table page, with a coach above it."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region
from textual.widget import Widget

from engine.bots.levels import Level
from engine.game.moves import Call, Catch, Move, Play
from engine.table.commands import Command, MakeMove
from engine.table.denials import Refusal
from engine.table.pace import PACES
from engine.table.updates import Update
from tui import local_games
from tui.app import UnoApp
from tui.dialogs.choice import Choice, nothing
from tui.learn.coach_line import CoachLine, with_coach
from tui.learn.tutor import Tutor
from tui.table.screen import TablePage
from tui.table.session import TableSession
from tui.table.widgets.hand import Slot
from tui.text import coach
from tui.text.lesson_script import Lesson, Task
from tui.text.lines import Inked, Line, Piece, dim, pieces, strong
from tui.widgets.bars import Hint
from tui.widgets.menu import Row

_BOTS = (Level.EASY,) * 3


def begin_lesson(app: UnoApp, lesson: Lesson) -> None:
    context = app.context
    tutor = Tutor(lesson, context.settings.name, context.clock, PACES[context.settings.pace].think)
    app.begin_session(LessonSession(app, tutor))


class LessonSession(TableSession):
    def __init__(self, app: UnoApp, tutor: Tutor) -> None:
        super().__init__(app, tutor)
        self._tutor = tutor
        self._then: Callable[[], object] = nothing

    @property
    def after_match(self) -> str:
        return "go on"

    def table_page(self) -> "LessonPage":
        return LessonPage(self, self._tutor)

    def finish_match(self) -> None:
        assert isinstance(self.page, LessonPage)
        self.page.go_on()

    def leave(self, quit: bool = False) -> None:
        super().leave(quit)
        self.app.farewell = None  # nothing was saved

    def leave_for(self, then: Callable[[], object]) -> None:
        self._then = then
        self.leave()

    async def _leave(self, quit: bool) -> None:
        await super()._leave(quit)
        self._then()


class LessonPage(TablePage):
    session: LessonSession

    def __init__(self, session: LessonSession, tutor: Tutor) -> None:
        super().__init__(session)
        self._tutor = tutor
        self._coach = CoachLine()

    @property
    def _wanted(self) -> Move | None:
        beat = self._tutor.beat
        return beat.move if isinstance(beat, Task) else None

    def hear(self, update: Update) -> None:
        new = update.fresh or update.view != self.scene.view
        super().hear(update)
        if new and isinstance(wanted := self._wanted, Play):
            self.selection.point(Slot(wanted.cards[0]))

    def send(self, command: Command, refused: Callable[[Refusal], None] | None = None) -> None:
        """A move that is not the lesson's is not made, and the right one is put under the cursor."""
        if isinstance(command, MakeMove) and not self._tutor.wants(command.move):
            self.turn.start_over()
            self._help_with(coach.SET_UP)
        else:
            super().send(command, refused)

    def refused(self, refusal: Refusal) -> None:
        self._help_with(coach.SET_UP)
        super().refused(refusal)

    def go_on(self) -> None:
        if self._tutor.last:
            self._offer_what_next()
        else:
            self._tutor.go_to(self._tutor.number + 1)

    def heading(self) -> Line:
        tutor = self._tutor
        place = f" · {tutor.number + 1} of {len(tutor.lesson.exercises)} · {tutor.lesson.title}"
        return [strong(tutor.exercise.title), dim(place)]

    def prompt(self) -> Line:
        if isinstance(self._wanted, Call | Catch):
            return self._spoken(coach.HELD_UP)
        return super().prompt() if self._tutor.beat else self._spoken(coach.GO_ON)

    def hint(self) -> Line:
        return super().hint() if self._tutor.beat else ""

    def hints(self) -> Sequence[Hint]:
        return super().hints() if self._tutor.beat else [Hint("confirm", "go on"), Hint("about", "card")]

    def parts(self) -> Sequence[Widget]:
        return [*super().parts(), self._coach]

    def place_parts(self, area: Region) -> dict[Widget, Region]:
        return with_coach(area, self.board, self._coach, len(self.scene.seats))

    def dialog_area(self, area: Region) -> Region:
        under = area.split_horizontal(self.place_parts(area)[self._coach].height)[1]
        return super().dialog_area(area).intersection(under)

    def update_parts(self) -> None:
        super().update_parts()
        beat = self._tutor.beat
        text = (
            beat.coaching if isinstance(beat, Task) else coach.WATCH if beat else self._tutor.exercise.moral
        )
        self._coach.shown = self._spoken(text)

    def do_confirm(self) -> None:
        if self._tutor.beat is None:
            self.go_on()
        elif isinstance(self._wanted, Call | Catch):
            self._help_with(coach.PRESS_UNO)
        else:
            super().do_confirm()

    def do_tip(self) -> None:
        if self.dialog is None:
            self._help_with(coach.TIP)

    def do_back(self) -> None:
        if self.selection.chosen:
            super().do_back()
        else:
            self.do_menu()

    def do_menu(self) -> None:
        tutor = self._tutor
        rows = [
            Row("Back to the lesson", nothing),
            Row("Start this step again", partial(tutor.go_to, tutor.number)),
            Row("Skip this step", self.go_on),
            Row("Leave the lesson", self.session.leave),
        ]
        self.open_dialog(_LessonMenu(tutor.lesson.title, rows))

    def _help_with(self, text: str) -> None:
        wanted = self._wanted
        if isinstance(wanted, Call | Catch):
            text = coach.PRESS_UNO
        elif wanted:
            self.selection.set_up(wanted)
        else:
            text = coach.WATCH if self._tutor.beat else coach.GO_ON
        self.notice = [piece._replace(ink="accent") for piece in pieces(self._spoken(text))]

    def _spoken(self, text: str) -> list[Piece]:
        return coach.spoken(text, self.uno.keymap, self.scene.people.names)

    def _offer_what_next(self) -> None:
        app, lesson, leave_for = self.uno, self._tutor.lesson, self.session.leave_for
        game = partial(local_games.play, app, lesson.rules, [app.context.settings.name], _BOTS)
        rows = [
            Row(f"Play a {lesson.rules.preset.title()} game against easy bots", partial(leave_for, game)),
            *(
                Row(f"Next lesson: {later.title}", partial(leave_for, partial(begin_lesson, app, later)))
                for later in coach.LESSONS[coach.LESSONS.index(lesson) + 1 :]
            ),
            Row("Back to Learn", self.session.leave),
        ]
        self.dialogs.clear()
        self.open_dialog(Choice([Inked("Lesson complete", "good")], rows, self._spoken(lesson.learned)), True)


class _LessonMenu(Choice):
    single = True
