"""Asks for one of a card's numbers."""

from collections.abc import Callable

from engine.game.options import Choices, OptionError, read_value
from tui.dialogs.question import Question
from tui.text.errors import choices_text
from tui.widgets.text_box import TextBox


def ask_number(
    title: str, now: int, choices: Choices, take: Callable[[int], str | None], typed: str = ""
) -> None:
    """`take` returns why it cannot, or None. An empty answer keeps the number `now`."""
    wanted = choices_text(choices)

    def submit(answer: str) -> str | None:
        try:
            number = read_value(title, answer.strip() or now, choices)
        except OptionError:
            return f"It must be {wanted}."
        return take(number)

    Question(title, f"Type {wanted}.", TextBox(typed, limit=6, placeholder=f" now {now}"), submit).open()
