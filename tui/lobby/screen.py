"""The lobby: seats and rules, for a new local game and for a network table alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region

from engine.game.cards import Card
from engine.table import commands
from engine.table.updates import Invite, Update
from tui.drawing.canvas import Canvas
from tui.drawing.cells import width_of, wrap
from tui.drawing.faces import MEDIUM
from tui.lobby.rule_sets import RuleSets
from tui.lobby.rules import rule_rows
from tui.lobby.seats import add_bot, seat_rows
from tui.table.seated import SeatedPage
from tui.table.widgets.log import draw_last_lines
from tui.text.lines import Line, dim, strong
from tui.text.rules import rules_name
from tui.text.table import invite_lines
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys
from tui.widgets.panes import centered, draw_card_row, draw_help, draw_pane

if TYPE_CHECKING:
    from tui.table.session import TableSession

_WIDEST = 100
_HELP_ROWS = 2
_CHAT_ROWS = 8
_TWO_PANES = 72
_TITLES = "Seats", "Rules"
# What the deck holds, where there is room to show it.
_DECK_ROWS = MEDIUM.height + 1
_CLASSIC = tuple(
    map(Card, ["red-7", "yellow-3", "green-skip", "blue-reverse", "red-draw2", "wild", "wild-draw4"])
)
_KORBO = tuple(card for card in Card if card.traits.korbo)


class LobbyPage(MenuKeys, SeatedPage):
    THROUGH_DIALOGS = ("help",)

    def __init__(self, session: "TableSession") -> None:
        super().__init__(session)
        self._panes = Menu(), Menu()
        self.menu = self._panes[0]
        self._sets = RuleSets(self)

    def hear(self, update: Update) -> None:
        self._panes[0].set_rows(seat_rows(self))
        self._panes[1].set_rows(rule_rows(self, self._sets))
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
            hints.append(Hint("left right" if row.choose else "confirm left right", "change"))
        hints.append(Hint("next", "rules" if self.menu is self._panes[0] else "seats"))
        if self.owns:
            hints += [Hint("add_bot", "add bot"), *([Hint("remove", "remove")] if self._removable() else [])]
        chat = [Hint("chat", "chat")] if self.latest.table.invite else []
        return [*hints, *chat, Hint("back", "leave"), Hint("up down", "move")]

    def draw(self, canvas: Canvas) -> None:
        invite, width = self.latest.table.invite, min(canvas.width, _WIDEST)
        top = _invitation(invite, width) if invite else []
        panes = max(len(menu.rows) for menu in self._panes) + 2
        height = len(top) + panes + _HELP_ROWS + _CHAT_ROWS * bool(invite)
        deck = _DECK_ROWS * (canvas.height >= height + _DECK_ROWS and width >= _TWO_PANES)
        cards, area = centered(canvas.area, width, deck + height).split_horizontal(deck)
        if deck:
            draw_card_row(canvas, cards, _KORBO if self.latest.table.rules.korbo_cards else _CLASSIC)
        left = area.x + (width - max(map(width_of, top), default=0)) // 2
        for y, row in enumerate(top, area.y):
            canvas.write(left, y, row)
        area = area.split_horizontal(len(top))[1]
        if invite:
            # Chat has what the panes leave, and takes from them only when there is something to show.
            talk = self.session.game_log.talk
            rows = max(area.height - panes - _HELP_ROWS, min(len(talk), area.height // 5))
            area, chat = area.split_horizontal(area.height - rows)
            draw_last_lines(canvas, chat.shrink((0, 2, 0, 2)), talk)
        area, help = area.split_horizontal(-_HELP_ROWS)
        draw_help(canvas, help, self.notice or (self.menu.row.help if self.menu.row else ""))
        if area.width < _TWO_PANES:
            self._draw_pane(canvas, area, self.menu)
            self._draw_other_tab(canvas, area)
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
        from tui.table.menu import TableMenu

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
        inside = draw_pane(canvas, at, _TITLES[self._panes.index(menu)], active)
        menu.draw(canvas, inside, active, lambda: setattr(self, "menu", menu))

    def _draw_other_tab(self, canvas: Canvas, pane: Region) -> None:
        """Where only one pane fits, its frame points to the other."""
        tab = [dim(f" {self.uno.keymap.label('next')}: {_TITLES[self.menu is self._panes[0]]} ")]
        at = Region(pane.right - 2 - width_of(tab), pane.y, width_of(tab), 1)
        canvas.write(at.x, at.y, tab)
        canvas.spot(at, self.do_next)


def _invitation(invite: Invite, width: int) -> Sequence[Line]:
    return [row for line in invite_lines(invite, width) for row in wrap(line, width)][:4]
