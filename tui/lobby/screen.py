"""The lobby: seats and rules, for a new local game and for a network table alike."""

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from engine.game.cards import Card
from engine.game.rules import Rules
from engine.table import commands
from tui.lobby.rule_sets import RuleSets
from tui.lobby.rules import rule_rows
from tui.lobby.seats import add_bot, seat_rows
from tui.table import menu
from tui.table.session import TableSession
from tui.text.lines import Inked, Line, dim, paragraphs, strong
from tui.text.rules import rules_name
from tui.text.table import invite_lines
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind, bind_first
from tui.widgets.card_row import CardRow
from tui.widgets.menu import Menu, Row
from tui.widgets.page import Page
from tui.widgets.text import Caption, TextPane, content

_CLASSIC = tuple(
    map(Card, ["red-7", "yellow-3", "green-skip", "blue-reverse", "red-draw2", "wild", "wild-draw4"])
)
_KORBO = tuple(card for card in Card if card.traits.korbo)


class LobbyPage(Page):
    BINDINGS = [
        *bind("add_bot", "remove", "chat", left="go_to(0)", right="go_to(1)"),
        *bind_first(next="other_pane", previous="other_pane"),
    ]
    KEY_MEANINGS = {
        "confirm": "choose the row",
        "next": "go between the seats and the rules",
        "previous": "go between the seats and the rules",
        "back": "leave the table",
    }
    AUTO_FOCUS = "Menu"

    def __init__(self, session: TableSession) -> None:
        super().__init__()
        self.session = session
        self._panes = Menu(classes="-current"), Menu()
        self.menu = self._panes[0]
        self._sets = RuleSets(session, self._show_table)
        self._cards, self._invitation = CardRow(), Caption(classes="invitation")
        self._help, self._talk = Caption(classes="help"), TextPane(from_end=True)
        self._talk.can_focus = False
        self.set_class(session.update.table.invite is not None, "-network", update=False)

    @property
    def rules(self) -> Rules:
        return self.session.update.table.rules

    def compose_body(self) -> ComposeResult:
        panes = Horizontal(*self._panes)
        yield Container(self._cards, Container(self._invitation), panes, self._help, self._talk, id="lobby")

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return menu.table_rows(self.session)

    def leaving_rows(self) -> list[Row]:
        return menu.leaving_rows(self.session)

    def on_mount(self) -> None:
        self.watch(self.app, "look", self._show_table)

    def on_updated(self) -> None:
        self._show_table()

    def on_resize(self) -> None:
        self._show_frames()

    def on_menu_moved(self, message: Menu.Moved) -> None:
        if isinstance(self.focused, Menu):
            self.menu = self.focused
        for pane in self._panes:
            pane.set_class(pane is self.menu, "-current")
        self._show_frames()
        self.key_bar.hints = self._hints()
        self.watch_notice()

    def watch_notice(self) -> None:
        self._help.line = self.notice or (self.menu.row.help if self.menu.row else "")

    def action_go_to(self, pane: int) -> None:
        self._panes[pane].add_class("-current")  # where only one pane fits, that is the one shown
        self.set_focus(self._panes[pane])

    def action_other_pane(self) -> None:
        self.action_go_to(self.menu is self._panes[0])

    def action_add_bot(self) -> None:
        add_bot(self.session)

    def action_remove(self) -> None:
        if name := self._removable():
            self.session.send(commands.Remove(name))

    def action_chat(self) -> None:
        self.session.chat.open()

    def action_back(self) -> None:
        self.session.ask_to_leave()

    def action_quit(self) -> None:
        self.session.ask_to_leave(quit=True)

    def _show_table(self) -> None:
        session, table = self.session, self.session.update.table
        name = strong("Lobby" if table.invite else "New game")
        self.title_bar.heading = [*session.troubles, name, dim(f" · {rules_name(table.rules)}")]
        self.title_bar.hints = session.title_hints
        self._cards.cards = _KORBO if table.rules.korbo_cards else _CLASSIC
        self._panes[0].rows, self._panes[1].rows = seat_rows(session), rule_rows(session, self._sets)
        self._talk.lines = tuple(session.game_log.talk)
        self._show_frames()

    def _show_frames(self) -> None:
        """What depends on the terminal's width. Where only one pane fits, its frame points to the other."""
        invite, look = self.session.update.table.invite, self.app.look
        lines = invite_lines(invite, self.app.size.width) if invite else []
        self._invitation.line = paragraphs(lines)
        for pane, title, other in zip(self._panes, ("Seats", "Rules"), ("Rules", "Seats"), strict=True):
            pane.border_title = content([Inked(title, "accent" if pane is self.menu else "dim")], look)
            tab = f"{self.app.keymap.label('next')}: {other}" * self.has_class("-narrow")
            pane.border_subtitle = content([dim(tab)], look)

    def _hints(self) -> list[Hint]:
        row, hints = self.menu.row, []
        if row and row.choose:
            hints.append(Hint("confirm", "start" if row.key == "start" else "choose"))
        if row and row.step:
            hints.append(Hint("left right" if row.choose else "confirm left right", "change"))
        hints.append(Hint("next", "rules" if self.menu is self._panes[0] else "seats"))
        if self.session.owns:
            hints += [Hint("add_bot", "add bot"), *([Hint("remove", "remove")] if self._removable() else [])]
        chat = [Hint("chat", "chat")] if self.session.update.table.invite else []
        return [*hints, *chat, Hint("back", "leave"), Hint("up down", "move")]

    def _removable(self) -> str | None:
        key = self.menu.row.key if self.menu.row else None
        return key[1] if isinstance(key, tuple) and key[1] != self.session.update.name else None
