"""Learn: the two lessons, and the gallery of cards."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from engine.game.cards import Card
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.drawing.faces import LARGE, MEDIUM, TINY, draw_card
from tui.learn.gallery import GalleryPage
from tui.learn.lesson import begin_lesson
from tui.text.coach import LESSONS
from tui.text.lesson_script import Lesson, cards
from tui.text.lines import Line, count, dim, strong
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys, Row
from tui.widgets.page import Page

_WIDTH = 56
_HELP_ROWS = 3
# The cards above each row of the menu.
_PICTURES = (
    cards("red-7 yellow-skip green-reverse blue-draw2 wild"),
    cards("lottery rainbow war explosive override"),
    cards("blue-3 red-skip wild-draw4 match trade"),
)


class LearnPage(MenuKeys, Page):
    KEY_MEANINGS = {"confirm": "open it", "next": "move down", "previous": "move up", "menu": "go back"}

    def __init__(self) -> None:
        super().__init__()
        lessons = [
            Row(f"Lesson {number}: {lesson.title}", partial(self._begin, lesson), help=lesson.about)
            for number, lesson in enumerate(LESSONS, 1)
        ]
        about = f"All {count(len(Card), 'card')}: when each can be played and what it does, under any preset."
        self.menu = Menu([*lessons, Row("The cards", lambda: self.uno.show_page(GalleryPage()), help=about)])

    def heading(self) -> Line:
        return [strong("Learn")]

    def hints(self) -> Sequence[Hint]:
        return [Hint("confirm", "open"), Hint("up down", "choose"), Hint("back", "back")]

    def draw(self, canvas: Canvas) -> None:
        picture, rows = _PICTURES[self.menu.cursor], len(self.menu.rows)
        size = next(
            size
            for size in (LARGE, MEDIUM, TINY)
            if size is TINY
            or ((size.width + 1) * len(picture) + 8 < canvas.width and size.height + 12 < canvas.height)
        )
        y = max(0, canvas.height - size.height - rows - _HELP_ROWS - 4) // 2
        left = (canvas.width - (size.width + 1) * len(picture) + 1) // 2
        for index, card in enumerate(picture):
            dip = int(index in (0, len(picture) - 1))
            draw_card(canvas, Region(left + index * (size.width + 1), y + dip, *size), card)
        width = min(_WIDTH, canvas.width - 2)
        at = Region((canvas.width - width) // 2, y + size.height + 3, width, rows)
        self.menu.draw(canvas, at)
        for row, text in enumerate(wrap(self.menu.rows[self.menu.cursor].help, width - 3), at.bottom + 1):
            canvas.write(at.x + 2, row, [dim(piece.text) for piece in text])

    def _begin(self, lesson: Lesson) -> None:
        begin_lesson(self.uno, lesson)
