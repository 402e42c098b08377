"""The menu at a table."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.table import commands
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.reading import message
from tui.drawing.palette import THEMES
from tui.text.lines import Inked
from tui.text.rules import value_name
from tui.text.table import full_invite_lines, rejoin_line
from tui.widgets.menu import Row, stepped

if TYPE_CHECKING:
    from tui.table.seated import SeatedPage


class TableMenu(Choice):
    single = True

    def __init__(self, page: "SeatedPage") -> None:
        self._table = page
        rejoin = page.latest.rejoin
        text = rejoin_line(rejoin) if rejoin else ""
        super().__init__("Menu", self._rows(), text)

    def do_menu(self) -> None:
        self.close()

    def _rows(self) -> list[Row]:
        page = self._table
        update, settings = page.latest, page.uno.context.settings
        table = update.table
        rows = [Row("Back to the table", nothing), Row("Keys and rules", page.do_help)]
        if table.invite:
            rows.append(
                Row(
                    "Invite a friend",
                    partial(page.open_dialog, message("Invite", *full_invite_lines(table.invite))),
                )
            )
            if update.seat is None:
                rows.append(Row("Ask for a seat", partial(page.send, commands.AskSeat())))
            elif page.owns and (others := self._others()):
                rows += [
                    Row(f"Answer {name}", partial(page.open_dialog, page.request_dialog(name)))
                    for name in table.asking
                ]
                rows.append(Row("Remove someone", partial(page.open_dialog, Choice("Remove whom?", others))))
        return [
            *rows,
            Row("Theme", value=settings.theme, step=self._step_theme),
            Row("ASCII only", value=value_name(settings.ascii), step=self._switch_ascii),
            Row("Leave the table", page.ask_to_leave),
            Row("Quit", partial(page.ask_to_leave, quit=True)),
        ]

    def _others(self) -> list[Row]:
        page = self._table
        table = page.latest.table
        names = [seat.name for seat in table.seats if not seat.bot] + list(table.watching)
        rows = [
            Row(name, partial(page.send, commands.Remove(name))) for name in names if name != page.latest.name
        ]
        return [Row("Nobody", nothing), *rows] if rows else []

    def _step_theme(self, step: int) -> None:
        self._change(theme=THEMES[stepped(THEMES, self._table.uno.context.settings.theme, step)])

    def _switch_ascii(self, step: int) -> None:
        self._change(ascii=not self._table.uno.context.settings.ascii)

    def _change(self, **changes: object) -> None:
        app = self._table.uno
        if problem := app.apply_settings(replace(app.context.settings, **changes)):
            self.text = [Inked(problem, "bad")]
        self.menu.set_rows(self._rows())
