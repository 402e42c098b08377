"""The lobby: seats and rules, for a new local game and for a network table alike."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from engine.game.rules import Rules, deck_of
from engine.table import commands
from engine.table.updates import Invite
from tui.drawing.cells import width_of, wrap
from tui.lobby.announcements import Announcements, last_seen
from tui.lobby.deck_summary import sample_cards
from tui.lobby.estimate import Estimate
from tui.lobby.rule_sets import RuleSets
from tui.lobby.rules import RuleRows
from tui.lobby.seats import add_bot, rules_problem, seat_rows
from tui.table import menu
from tui.table.session import TableSession
from tui.text.lines import Inked, Line, dim, paragraphs, pieces, strong
from tui.text.rules import rules_name
from tui.text.table import invite_lines
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind, bind_first
from tui.widgets.card_row import CardRow
from tui.widgets.menu import FollowsCursor, Menu, Row
from tui.widgets.page import Page
from tui.widgets.text import Caption, TextPane, content

if TYPE_CHECKING:
    from tui.lobby.deck.screen import DeckPage

_HELP_ROWS = 2


class LobbyPage(Page, FollowsCursor):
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
        self._sets = RuleSets(session)
        self._estimate = Estimate(self, self._show_frames)
        self._announcements = Announcements(last_seen(session.update))
        self._deck_page: DeckPage | None = None
        self._problem = Caption(classes="problem")
        self._cards, self._invitation = CardRow(), Caption(classes="invitation")
        self._help, self._talk = Caption(classes="help"), TextPane(from_end=True)
        self._talk.can_focus = False
        self.set_class(session.update.table.invite is not None, "-network", update=False)

    @property
    def rules(self) -> Rules:
        return self.session.update.table.rules

    def compose_body(self) -> ComposeResult:
        panes = Horizontal(*self._panes)
        above, below = (self._cards, Container(self._invitation)), (self._problem, self._help, self._talk)
        yield Container(*above, panes, *below, id="lobby")

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return menu.table_rows(self.session)

    def leaving_rows(self) -> list[Row]:
        return menu.leaving_rows(self.session)

    def on_mount(self) -> None:
        self._announce()
        self._show_table()

    def on_look_changed(self) -> None:
        self._show_table()

    def on_updated(self) -> None:
        self._announce()
        if self._deck_page and self._deck_page in self.app.shown and not self.session.owns:
            self._deck_page.show(self.rules)
        self._show_table()

    def on_resize(self) -> None:
        self._show_frames()
        self.watch_notice()

    def follow_cursor(self) -> None:
        if isinstance(self.focused, Menu) and self.focused is not self.menu:
            self.menu = self.focused
            for pane in self._panes:
                pane.set_class(pane is self.menu, "-current")
            self._show_frames()
        self.key_bar.hints = self._hints()
        self.watch_notice()

    def watch_notice(self) -> None:
        if self.notice and self._deck_page and self._deck_page in self.app.shown:  # its change was refused
            self._deck_page.show(self.rules)
            self._deck_page.notice, self.notice = self.notice, ""
        help = self.menu.row.help if self.menu.row else ""
        if len(wrap(help, self.app.size.width - 2)) > _HELP_ROWS:
            help = pieces(help)[:1]  # what follows the first piece is only an aside
        self._help.line = self.notice or help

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

    def _announce(self) -> None:
        table, talk = self.session.update.table, self.session.game_log.talk
        if table.invite:
            self._announcements.follow(table, talk, self.app.context.clock.now())
            self.session.chat.show(talk)

    def _open_deck(self) -> None:
        from tui.lobby.deck.screen import DeckPage

        self._deck_page = DeckPage(self.rules, self._sets.use if self.session.owns else None)
        self.app.open(self._deck_page)

    def _show_table(self) -> None:
        session, table = self.session, self.session.update.table
        name = strong("Lobby" if table.invite else "New game")
        rules = rules_name(table.rules, table.rules_name)
        self.title_bar.heading = [*session.troubles, name, dim(f" · {rules}")]
        self.title_bar.hints = session.title_hints
        self._cards.cards = sample_cards(deck_of(table.rules))
        self._panes[0].rows = seat_rows(session)
        self._panes[1].rows = RuleRows(session, self._sets, self._open_deck).all()
        problem = rules_problem(table)
        self._problem.line, self._problem.display = [Inked(f"! {problem}", "bad")], bool(problem)
        self._estimate.follow(table)
        self._talk.lines = tuple(session.game_log.talk)
        self._show_frames()

    def _show_frames(self) -> None:
        """The invitation and the panes' borders. Where only one pane fits, its title names the other."""
        table, look, narrow = self.session.update.table, self.app.look, self.has_class("-narrow")
        self._invitation.line = _invitation(table.invite, self.app.size.width) if table.invite else ""
        for pane, title, other in zip(self._panes, ("Seats", "Rules"), ("Rules", "Seats"), strict=True):
            tab = dim(f" · {self.app.keymap.label('next')}: {other}" * narrow)
            pane.border_title = content([Inked(title, "accent" if pane is self.menu else "dim"), tab], look)
            estimate = self._estimate.line(table) if narrow or title == "Rules" else ""
            pane.border_subtitle = content(estimate, look)

    def _hints(self) -> list[Hint]:
        row, hints = self.menu.row, []
        changes_rule = row and row.step and self.menu is self._panes[1]
        if changes_rule:
            hints.append(Hint("confirm", "change"))  # as wide as "choose", so the rest of the bar stays still
        elif row and row.choose:
            hints.append(Hint("confirm", "start" if row.key == "start" else "choose"))
            hints += [Hint("left right", "change")] * bool(row.step)
        hints.append(Hint("next", "rules" if self.menu is self._panes[0] else "seats"))
        if self.session.owns:
            hints += [Hint("add_bot", "add bot"), *([Hint("remove", "remove")] if self._removable() else [])]
        chat = [Hint("chat", "chat")] if self.session.update.table.invite else []
        steps = [Hint("left right", "change")] if changes_rule else []
        return [*hints, *chat, Hint("back", "leave"), Hint("up down", "move"), *steps]

    def _removable(self) -> str | None:
        key = self.menu.row.key if self.menu.row else None
        return key[1] if isinstance(key, tuple) and key[1] != self.session.update.name else None


def _invitation(invite: Invite, width: int) -> Line:
    """A code that does not fit beside its command goes under it, with its label."""
    first, *others = invite_lines(invite, width)
    if invite.code and width_of(first) > width:
        *command, label, code = pieces(first)
        return paragraphs([command, [dim(label.text.lstrip()), code], *others])
    return paragraphs([first, *others])
