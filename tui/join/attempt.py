"""One go at getting a place at a table, asking for whatever turns out to be missing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.table.denials import Denial
from net.client.joining import Client
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Create, Join
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.entry import Entry
from tui.dialogs.naming import name_entry
from tui.table.session import TableSession
from tui.text.lines import Inked, Line
from tui.text.network import ANY_CODE, failure_text
from tui.widgets.field import Field
from tui.widgets.menu import Row

if TYPE_CHECKING:
    from tui.join.table_list import TablesPage

_NAME_FAULTS = (Denial.NAME_TAKEN, Denial.NAME_EMPTY, Denial.NAME_TOO_LONG)


def enter(page: "TablesPage", client: Client, wish: Join | Create) -> None:
    page.wait_for(partial(enter_now, page, client, wish))


def ask_code(page: "TablesPage", client: Client, wish: Join, text: Line) -> None:
    def submit(typed: str) -> str | None:
        if not plain_code(typed):
            return failure_text(Failure(Problem.CODE_NEEDED))
        enter(page, client, replace(wish, code=typed))
        return None

    page.open_dialog(Entry("Table code", text, Field(limit=20), submit))


def ask_name(page: "TablesPage", text: Line, suggestion: str, named: Callable[[str], None]) -> None:
    page.open_dialog(name_entry("Your name", text, named, typed=suggestion))


def offer_again(page: "TablesPage", failure: Failure, again: Callable[[], None], *better: Row) -> None:
    rows = [*better, Row("Try again", again), Row("Back", nothing)]
    page.open_dialog(Choice("Cannot join", rows, failure_text(failure)), unasked=True)


async def enter_now(page: "TablesPage", client: Client, wish: Join | Create) -> None:
    try:
        connection = await (client.create(wish) if isinstance(wish, Create) else client.join(wish))
    except Failure as failure:
        _mend(page, client, wish, failure)
    else:
        await page.sit(TableSession(page.uno, connection))


def _mend(page: "TablesPage", client: Client, wish: Join | Create, failure: Failure) -> None:
    again, cause, text = partial(enter, page, client), failure.cause, failure_text(failure)
    if cause in _NAME_FAULTS:
        problem: Line = [Inked(text, "bad"), " Choose another."]
        rename = partial(
            ask_name, page, problem, _numbered(wish.name), lambda name: again(replace(wish, name=name))
        )
        if client.ticket and isinstance(wish, Join):  # an SSH guest with no key, who may be coming back
            rejoin = partial(ask_code, page, client, wish, "Type the rejoin code that your menu showed.")
            rows = [Row("Choose another name", rename), Row("That seat is mine", rejoin)]
            page.open_dialog(Choice("Your name", rows, text), unasked=True)
        else:
            rename()
    elif isinstance(wish, Join) and cause in (Problem.CODE_NEEDED, Problem.WRONG_CODE, Problem.WHICH_TABLE):
        question = ANY_CODE if client.ticket else text
        ask_code(page, client, wish, [Inked(text, "bad")] if cause is Problem.WRONG_CODE else question)
    elif isinstance(wish, Join) and cause is Denial.TABLE_FULL:
        watch = Row("Watch instead", partial(again, replace(wish, watch=True)))
        offer_again(page, failure, partial(again, wish), watch)
    else:
        offer_again(page, failure, partial(again, wish))


def _numbered(name: str) -> str:
    """A name that Enter alone can get in with."""
    stem, _, number = name.rpartition(" ")
    return f"{stem} {int(number) + 1}" if stem and number.isdecimal() else f"{name[:17]} 2"
