"""Continue: carry a saved match on, ask which of several, or first say what stands in the way."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.records.journal import RECORD_ERRORS
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.text_dialog import show_message
from tui.local.games import carry_on
from tui.storage.saved_games import Search, search
from tui.text import home as words
from tui.text.lines import dim
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row

_TITLE = "Continue"
_NONE_WAITING = "No match is waiting.", words.HELP[_TITLE]


async def carry_on_or_search(app: BaseApp) -> Search | None:
    """Carries the last match on, replaying it once. If something is amiss, looks closely and says what."""
    assert app.context.folders is not None
    records = app.context.folders.records
    found = await search(records, quick=True)
    with suppress(*RECORD_ERRORS):
        if found.game and not found.passed and carry_on(app, found.game.path):
            return None
    return await search(records)


async def choose_saved(app: BaseApp, known: Search | None) -> None:
    """`known` is the home screen's search, if that is done. It is only as old as the screen."""
    assert app.context.folders is not None
    if known is None:
        known = await search(app.context.folders.records)
    found = known if len(known.games) > 1 and not known.passed else await carry_on_or_search(app)
    if found:
        offer(app, found)


def offer(app: BaseApp, found: Search) -> None:
    troubles = list(dict.fromkeys(words.passed_over(*passed) for passed in found.passed))
    if found.game is None:
        show_message(_TITLE, *troubles or _NONE_WAITING)
    elif len(found.games) > 1:
        now = app.context.clock.date()
        rows = [
            Row(
                words.saved_summary(game),
                partial(_open, app, game.path),
                [dim(words.saved_age(game, now))],
                help="" if troubles else words.saved_help(game, now),
            )
            for game in found.games
        ]
        Choice(_TITLE, rows, " ".join(troubles[:2]) or rows[0].help).open()
    elif troubles:
        earlier = partial(_open, app, found.game.path)
        rows = [
            Row("The one before", earlier, [dim(words.saved_summary(found.game))]),
            Row("Back", nothing),
        ]
        Choice(_TITLE, rows, " ".join(troubles[:2])).open()
    else:
        _open(app, found.game.path)


def _open(app: BaseApp, record: Path) -> None:
    try:
        if not carry_on(app, record):
            show_message(_TITLE, *_NONE_WAITING)
    except RECORD_ERRORS as error:  # it has changed since the search
        show_message(_TITLE, words.passed_over(record, error))
