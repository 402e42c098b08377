"""Questions that are answered by typing."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Input

from engine.game.options import Choices, OptionError, read_value
from engine.table.denials import Denied
from engine.table.player_text import clean_name
from tui.dialogs.dialog import Dialog
from tui.text.errors import choices_text
from tui.text.lines import Inked, Line
from tui.text.refusals import refusal_text
from tui.widgets.bars import Hint
from tui.widgets.text import Caption
from tui.widgets.text_box import TextBox


class Question(Dialog):
    def __init__(self, title: str, text: Line, box: TextBox, submit: Callable[[str], str | None]) -> None:
        """`submit` returns what is wrong with the answer, which keeps the dialog open, or None."""
        super().__init__(title, [Hint("confirm", "OK"), Hint("back", "cancel")])
        self._text = Caption(text, classes="question")
        self._box = box
        self._submit = submit

    def compose_body(self) -> ComposeResult:
        yield self._text
        yield HorizontalGroup(Caption([Inked("›", "accent")], classes="label"), self._box, classes="answer")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if problem := self._submit(event.value):
            self._text.line = [Inked(problem, "bad")]
        else:
            self.close()


def ask_name(title: str, text: Line, take: Callable[[str], object], now: str = "", typed: str = "") -> None:
    """`take` may raise `Denied`. An empty answer keeps the name `now`; `typed` is a start on a new one."""

    def submit(answer: str) -> str | None:
        try:
            if answer or not now:
                take(clean_name(answer))
        except Denied as denied:
            return refusal_text(denied.reason)
        return None

    Question(title, text, TextBox(typed, limit=80, placeholder=now and f" now {now}"), submit).open()


def ask_number(
    title: str, now: int, choices: Choices, take: Callable[[int], str | None], typed: str = ""
) -> None:
    """`take` returns why it cannot, or None. An empty answer keeps the number `now`."""
    wanted = choices_text(choices)

    def submit(answer: str) -> str | None:
        try:
            return take(read_value(title, answer, choices)) if answer.strip() else None
        except OptionError:
            return f"It must be {wanted}."

    Question(title, f"Type {wanted}.", TextBox(typed, limit=6, placeholder=f" now {now}"), submit).open()
