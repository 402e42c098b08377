"""Learn: the lessons, and the gallery of cards."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from tui.learn.gallery import GalleryPage
from tui.learn.lesson_screen import begin_lesson
from tui.learn.lessons import LESSONS
from tui.text.lines import dim, strong
from tui.widgets.bars import Hint
from tui.widgets.card_row import CardRow
from tui.widgets.menu import Row
from tui.widgets.menu_page import MenuPage


class LearnPage(MenuPage):
    def __init__(self) -> None:
        super().__init__(
            [strong("Learn")], [Hint("confirm", "open"), Hint("up down", "choose"), Hint("back", "back")]
        )
        self._picture = CardRow([lesson.emblem for lesson in LESSONS], fanned=True)
        lessons = [
            Row(
                f"Lesson {number}: {lesson.title}",
                partial(begin_lesson, self.app, lesson),
                help=[dim(lesson.about)],
            )
            for number, lesson in enumerate(LESSONS, 1)
        ]
        about = "Every card of every deck: when it can be played, and what it does."
        self.menu.rows = [*lessons, Row("The cards", lambda: self.app.open(GalleryPage()), help=[dim(about)])]

    def compose_body(self) -> ComposeResult:
        yield from (self._picture, Center(self.menu), Center(self.help_line))
