"""Getting a place at a table, and asking for whatever turns out to be missing."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from msgspec.structs import replace
from textual.worker import Worker

from engine.bots.levels import Level
from engine.table.connection import Connection
from engine.table.denials import Denial
from net.client.joining import Client
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Access, Create, Join, TableListing
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.question import Question, ask_name
from tui.dialogs.text_dialog import show_message
from tui.lan_connection import lan_connection
from tui.navigation import SitDown
from tui.table.session import TableSession
from tui.text.lines import Inked, Line
from tui.text.network import ANY_CODE, failure_text
from tui.widgets.base_app import start_worker
from tui.widgets.menu import Row
from tui.widgets.page import Page
from tui.widgets.text_box import TextBox

_QUICK_BOTS = (Level.NORMAL,) * 3
_NAME_FAULTS = (Denial.NAME_TAKEN, Denial.NAME_EMPTY, Denial.NAME_TOO_LONG)


class Attempts:
    """One at a time."""

    def __init__(self, page: Page, show_waiting: Callable[[bool], None]) -> None:
        self._page = page
        self._show_waiting = show_waiting
        self._worker: Worker[None] | None = None
        self.session: TableSession | None = None  # the latest

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def wait() -> None:
            await work()
            self._done()

        if self._worker is None:
            self._show_waiting(True)
            self._worker = start_worker(self._page, wait)

    def ask(self, title: str, work: Callable[[], Awaitable[None]]) -> None:
        """As `start`, for work that may raise `Failure`, which is then shown under `title`."""

        async def explained() -> None:
            try:
                await work()
            except Failure as failure:
                self._page.app.close_dialogs()
                show_message(title, failure_text(failure), unasked=True)

        self.start(explained)

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._done()

    def _done(self) -> None:
        self._worker = None
        self._show_waiting(False)

    def enter(self, client: Client, request: Join | Create) -> None:
        self.start(partial(self.enter_now, client, request))

    async def enter_now(self, client: Client, request: Join | Create) -> None:
        try:
            connection = await (
                client.create(request) if isinstance(request, Create) else client.join(request)
            )
        except Failure as failure:
            self._ask_for_what_is_missing(client, request, failure)
        else:
            await self.sit_down(lan_connection(self._page.app.context, connection))

    async def sit_down(self, connection: Connection) -> None:
        self._page.app.close_dialogs()
        self.session = session = TableSession(self._page.app, connection)
        self._page.post_message(SitDown(session, remote=True))
        try:
            await session.shown()
        finally:
            if session.page is None:  # given up on
                await session.stop()

    def go_on(self, client: Client, tables: Sequence[TableListing], code: str | None, watch: bool) -> None:
        """To the table that has `code`, or else to the player's own place, or else to the only table."""
        yours = [table.id for table in tables if table.yours and not code]
        self.enter(client, Join(client.name, yours[-1] if yours else None, code, watch))

    def play_bots(self, client: Client, public: bool = False) -> None:
        """At a `public` table, whoever comes later can ask for a bot's seat."""
        bots = Create(client.name, bots=_QUICK_BOTS, start=True)
        self.enter(
            client, replace(bots, access=Access.PUBLIC) if public else replace(bots, timer=0, unlisted=True)
        )

    def ask_any_code(self, client: Client, watch: bool) -> None:
        self.ask_code(client, Join(client.name, watch=watch), ANY_CODE)

    def ask_code(self, client: Client, request: Join, text: Line) -> None:
        ask_for_code("Table code", text, lambda typed: self.enter(client, replace(request, code=typed)))

    def _ask_for_what_is_missing(self, client: Client, request: Join | Create, failure: Failure) -> None:
        cause, text, again = failure.cause, failure_text(failure), partial(self.enter, client, request)
        if cause in _NAME_FAULTS:
            self._ask_another_name(client, request, text)
        elif isinstance(request, Create):
            offer_again(failure, again)
        elif cause is Problem.WRONG_CODE:
            self.ask_code(client, request, [Inked(text, "bad")])
        elif cause in (Problem.CODE_NEEDED, Problem.WHICH_TABLE):
            self.ask_code(client, request, ANY_CODE if client.ticket else text)
        elif cause is Problem.REMOVED:
            offer_again(failure, again, Row("Enter a code", partial(self.ask_code, client, request, text)))
        elif cause is Denial.TABLE_FULL:
            watch = partial(self.enter, client, replace(request, watch=True))
            offer_again(failure, again, Row("Watch instead", watch))
        else:
            offer_again(failure, again)

    def _ask_another_name(self, client: Client, request: Join | Create, why: str) -> None:
        def enter_as(name: str) -> None:
            self.enter(client, replace(request, name=name))

        problem: Line = [Inked(why, "bad"), " Choose another."]
        rename = partial(ask_name, "Your name", problem, enter_as, typed=_numbered(request.name))
        if client.ticket and isinstance(request, Join):  # an SSH guest with no key may be coming back
            rejoin = partial(self.ask_code, client, request, "Type the rejoin code that your menu showed.")
            rows = [Row("Choose another name", rename), Row("That seat is mine", rejoin)]
            Choice("Your name", rows, why).open(unasked=True)
        else:
            rename()


def ask_for_code(title: str, text: Line, take: Callable[[str], None]) -> None:
    def submit(typed: str) -> str | None:
        if not plain_code(typed):
            return "Type the code first."
        take(typed)
        return None

    Question(title, text, TextBox(limit=40), submit).open()


def offer_again(failure: Failure, again: Callable[[], None], *better: Row) -> None:
    rows = [*better, Row("Try again", again), Row("Back", nothing)]
    Choice("Cannot join", rows, failure_text(failure)).open(unasked=True)


def _numbered(name: str) -> str:
    """A name that Enter alone can get in with."""
    stem, _, number = name.rpartition(" ")
    return f"{stem} {int(number) + 1}" if stem and number.isdecimal() else f"{name[:17]} 2"
