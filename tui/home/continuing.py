"""Continue: carry a saved match on, or first say what stands in the way."""

from functools import partial
from pathlib import Path

from tui.dialogs.choice import Choice, nothing
from tui.dialogs.reading import message
from tui.local_games import carry_on
from tui.storage.saved_games import Search
from tui.text import home as words
from tui.text.errors import RECORD_ERRORS
from tui.text.lines import dim
from tui.widgets.menu import Row
from tui.widgets.page import Page

_TITLE = "Continue"


def offer(page: Page, found: Search) -> None:
    troubles = list(dict.fromkeys(words.passed_over(*passed) for passed in found.passed))
    if found.game is None:
        page.open_dialog(message(_TITLE, *troubles or ["No match is waiting.", words.HELP[_TITLE]]))
    elif troubles:
        earlier = partial(_open, page, found.game.path)
        rows = [
            Row("The one before", earlier, [dim(words.saved_summary(found.game))]),
            Row("Back", nothing),
        ]
        page.open_dialog(Choice(_TITLE, rows, " ".join(troubles[:2])))
    else:
        _open(page, found.game.path)


def _open(page: Page, record: Path) -> None:
    try:
        carry_on(page.uno, record)
    except RECORD_ERRORS as error:  # it has changed since the search
        page.open_dialog(message(_TITLE, words.passed_over(record, error)))
