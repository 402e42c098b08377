"""Asks a table's owner about each spectator who wants a seat."""

from collections.abc import Callable
from functools import partial

from engine.table.commands import Admit, Command
from engine.table.updates import TableInfo, Update
from tui.dialogs.choice import Choice
from tui.text.table import seat_request_text
from tui.widgets.menu import Row


class SeatRequests:
    def __init__(self, send: Callable[[Command], None]) -> None:
        self._send = send
        self._asked: dict[str, Choice] = {}

    def follow(self, update: Update, owns: bool) -> None:
        asking = update.table.asking if owns else ()
        for name in self._asked.keys() - set(asking):
            self._asked.pop(name).close()
        for name in asking:
            if name not in self._asked and not (update.view and update.view.may):  # never in mid-turn
                self.ask(name, update.table, unasked=True)

    def ask(self, name: str, table: TableInfo, unasked: bool = False) -> None:
        rows = [
            Row("Not now", partial(self._send, Admit(name, False))),
            Row("Let them play", partial(self._send, Admit(name, True))),
        ]
        text = seat_request_text(table, name)
        self._asked[name] = Choice("A seat for a latecomer?", rows, text).open(unasked)
