"""The lobby: seats and rules, for a new local game and for a network table alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region

from engine.table import commands
from engine.table.updates import Update
from tui.look.canvas import Canvas
from tui.look.cells import width_of, wrap
from tui.screens.lobby_rules import rule_rows
from tui.screens.lobby_seats import add_bot, seat_rows
from tui.screens.seated import SeatedPage
from tui.text.lines import Inked, Line, dim, strong
from tui.text.rules import rules_name
from tui.text.table import invite_lines
from tui.widgets.bars import Hint
from tui.widgets.log import draw_last_lines
from tui.widgets.menu import Menu, MenuKeys

if TYPE_CHECKING:
    from tui.visit import Visit

_WIDEST = 110
_TALLEST = 34
_TWO_PANES = 72


class LobbyPage(MenuKeys, SeatedPage):
    THROUGH_DIALOGS = ("help",)

    def __init__(self, visit: "Visit") -> None:
        super().__init__(visit)
        self._panes = Menu(), Menu()
        self.menu = self._panes[0]

    def hear(self, update: Update) -> None:
        self._panes[0].set_rows(seat_rows(self))
        self._panes[1].set_rows(rule_rows(self))
        super().hear(update)

    def heading(self) -> Line:
        table = self.latest.table
        return [
            *self.troubles(),
            strong("Lobby" if table.invite else "New game"),
            dim(f" · {rules_name(table.rules)}"),
        ]

    def title_hints(self) -> Sequence[Hint]:
        return [Hint("help", "help"), Hint("menu", "menu")]

    def hints(self) -> Sequence[Hint]:
        row = self.menu.row
        hints = []
        if row and row.choose:
            hints.append(Hint("confirm", "start" if row.key == "start" else "choose"))
        if row and row.step:
            hints.append(Hint("left right", "change"))
        hints.append(Hint("next", "rules" if self.menu is self._panes[0] else "seats"))
        if self.owns:
            hints += [Hint("add_bot", "add bot"), *([Hint("remove", "remove")] if self._removable() else [])]
        chat = [Hint("chat", "chat")] if self.latest.table.invite else []
        return [*hints, *chat, Hint("back", "leave"), Hint("up down", "move")]

    def draw(self, canvas: Canvas) -> None:
        x, y = max(0, canvas.width - _WIDEST) // 2, max(0, canvas.height - _TALLEST) // 2
        area = canvas.area.shrink((y, x, y, x))
        if invite := self.latest.table.invite:
            rows = [row for line in invite_lines(invite) for row in wrap(line, area.width - 2)][:3]
            left = area.x + (area.width - max(map(width_of, rows))) // 2
            for y, row in enumerate(rows, area.y):
                canvas.write(left, y, row)
            area = area.split_horizontal(len(rows))[1]
        area, help = area.split_horizontal(-1 - (area.width < _TWO_PANES))
        text = self.notice or (self.menu.row.help if self.menu.row else "")
        for y, line in enumerate(wrap(text, help.width - 2) if help.height > 1 else [text], help.y):
            canvas.write(help.x + 1, y, line, help.width - 2, "center")
        if invite:
            area, chat = area.split_horizontal(-max(1, min(area.height // 4, area.height - 9)))
            draw_last_lines(canvas, chat.shrink((0, 2, 0, 2)), self.visit.chronicle.talk)
        if area.width < _TWO_PANES:
            self._draw_pane(canvas, area, self.menu)
        else:
            for at, menu in zip(area.split_vertical(area.width // 2), self._panes, strict=True):
                self._draw_pane(canvas, at, menu)

    def do_next(self) -> None:
        self.menu = self._panes[self.menu is self._panes[0]]

    do_previous = do_next

    def do_left(self) -> None:
        self._step(-1)

    def do_right(self) -> None:
        self._step(1)

    def do_add_bot(self) -> None:
        add_bot(self)

    def do_remove(self) -> None:
        if name := self._removable():
            self.send(commands.Remove(name))

    def do_help(self) -> None:
        from tui.dialogs.help import Help

        self.open_dialog(Help(self.uno.keymap, self.actions(), self.latest.table.rules))

    def do_menu(self) -> None:
        from tui.dialogs.table_menu import TableMenu

        self.open_dialog(TableMenu(self))

    def do_back(self) -> None:
        self.ask_to_leave()

    def _step(self, step: int) -> None:
        if self.menu.row and self.menu.row.step:
            self.menu.step(step)
        else:
            self.menu = self._panes[step > 0]

    def _removable(self) -> str | None:
        key = self.menu.row.key if self.menu.row else None
        return key[1] if isinstance(key, tuple) and key[1] != self.latest.name else None

    def _draw_pane(self, canvas: Canvas, at: Region, menu: Menu) -> None:
        active = menu is self.menu
        canvas.box(at, canvas.palette.inks["dim" if active else "faint"])
        title = "Seats" if menu is self._panes[0] else "Rules"
        canvas.write(at.x + 2, at.y, [Inked(f" {title} ", "accent" if active else "dim")])
        menu.draw(canvas, at.shrink((1, 1, 1, 1)), active, lambda: setattr(self, "menu", menu))
