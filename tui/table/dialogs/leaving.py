"""The question before leaving a table, and the line that is printed afterwards."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game.events import Event, Passed, Played
from engine.table.updates import Update
from tui.dialogs.choice import Choice, nothing
from tui.table.dialogs.transfer import TransferDialogs
from tui.text.table import HOSTED_SAVED, SAVED, way_back
from tui.text.transfer import PASS_ON
from tui.widgets.base_app import BaseApp
from tui.widgets.menu import Row


class _Leaving(Choice):
    pass


def ask_to_leave(
    app: BaseApp,
    update: Update,
    hosting: bool,
    leave: Callable[[], None],
    quit: bool,
    transfer: TransferDialogs,
) -> None:
    """Asks only when something would be lost, or others would be left. To quit twice is an answer."""
    question = _question(update, hosting)
    if question is None or (quit and isinstance(app.top, _Leaving)):
        leave()
    else:
        rows = [Row("Stay", nothing), Row("Quit" if quit else "Leave", leave)]
        if hosting and any(seat.can_host for seat in update.table.seats):
            rows.append(Row(f"{PASS_ON} first", partial(transfer.choose_host, update.table, leave)))
        _Leaving("Quit?" if quit else "Leave the table?", rows, question).open_alone()


def _question(update: Update, hosting: bool) -> str | None:
    table = update.table
    if hosting:
        reopen = " To reopen it, choose Host on the home screen." * table.playing
        return f"You are the host: leaving closes the table for everyone.{reopen}"
    if table.invite is None:
        return table.unsaved and f"This match could not be saved: {table.unsaved}."
    if update.seat is None:
        return None
    return (
        f"A bot will play your hand. {way_back(update)}" if table.playing else "You will give up your seat."
    )


def farewell(update: Update, hosting: bool, saved: bool, this_round: Sequence[Event]) -> str | None:
    table, view = update.table, update.view
    if not table.playing or view is None or (update.seat is None and table.invite):
        return None
    if table.invite and not hosting:
        return way_back(update)
    # Until a person has moved, Continue prefers an older match.
    moved = (event.seat for event in this_round if isinstance(event, Played | Passed))
    begun = view.round > 1 or any(table.seats[seat].bot is None for seat in moved)
    return None if not saved else HOSTED_SAVED if hosting else SAVED if begun else None
