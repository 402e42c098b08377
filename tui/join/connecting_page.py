"""The base of the pages from which a player goes to a table on a server."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.reactive import var

from tui.join.attempt import Attempts
from tui.text.lines import Line, dim
from tui.text.network import ROW_HELP
from tui.text.rules import value_name
from tui.widgets.bars import Hint
from tui.widgets.menu import Row
from tui.widgets.menu_page import MenuPage

_CONNECTING: Line = [dim("Connecting…")]


class Wishes(NamedTuple):
    """What the player asked for before reaching a server."""

    code: str | None = None
    watch: bool = False
    this_name: bool = False  # the client's name, even at a club that knows them by another


def helped_row(label: str, choose: Callable[[], object], value: Line = "") -> Row:
    return Row(label, choose, value, help=ROW_HELP[label], key=label)


class ConnectingPage(MenuPage):
    MOVING_HINTS: Sequence[Hint] = (Hint("up down", "move"),)

    waiting = var(False, init=False)

    def __init__(self, heading: Line) -> None:
        super().__init__(heading)
        self.attempts = Attempts(self, partial(setattr, self, "waiting"))

    def watch_waiting(self, waiting: bool) -> None:
        if waiting or self.notice == _CONNECTING:
            self.notice = _CONNECTING if waiting else ""
        self.show_hints()

    def follow_cursor(self) -> None:
        super().follow_cursor()
        self.show_hints()

    def action_back(self) -> None:
        if self.waiting:
            self.attempts.cancel()
        elif self.is_first:  # one Esc too many must not end the program, or an SSH guest's visit
            self.open_menu()
        else:
            self.leave()

    def show_hints(self) -> None:
        row = self.menu.row
        act = Hint("left right", "change") if row and row.step else Hint("confirm", "choose")
        out = Hint("back", "menu" if self.is_first else "back")
        self.key_bar.hints = [Hint("back", "cancel")] if self.waiting else [act, *self.MOVING_HINTS, out]

    def ascii_rows(self) -> list[Row]:
        """An SSH guest has no flags, and may be unable to read a dialog's frame."""
        settings = self.app.context.settings

        def switch(step: int) -> None:
            self.app.change_settings(ascii=not settings.ascii)

        help = "Turn it on if the frames look broken."
        return [
            Row("ASCII only", None, value_name(settings.ascii), switch, help, key="ascii")
        ] * self.app.context.remote
