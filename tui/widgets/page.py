"""A whole screen, between a title bar and a key bar."""

from collections.abc import Mapping, Sequence
from typing import cast

from textual import events, getters
from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from engine.game.rules import Rules
from tui.text.lines import Line
from tui.widgets.bars import Hint, KeyBar, TitleBar
from tui.widgets.base_app import BaseApp, BaseScreen
from tui.widgets.bindings import bind
from tui.widgets.menu import Row


class UrgentHintsChanged(Message, bubble=False):
    """For the dialogs, which show the page's urgent hints in their own key bars."""


class Page(BaseScreen):
    BINDINGS = bind("back", help="app.help", menu="app.menu")
    BLANK = True  # it has only a background, which Textual then paints quickly
    ANIMATED = False  # so its menu has that setting
    KEY_MEANINGS: Mapping[str, str] = {}  # for the help, where they differ from those at a table

    app = getters.app(BaseApp)
    notice: var[Line] = var[Line]("", init=False)  # shown until the next key
    urgent_hints: var[Sequence[Hint]] = var[Sequence[Hint]](())  # shown even while a dialog is open

    def __init__(self, heading: Line = "", hints: Sequence[Hint] = ()) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.title_bar.heading = heading
        self.title_bar.hints = Hint("help", "help"), Hint("menu", "menu")
        self.key_bar = KeyBar()
        self.key_bar.hints = hints

    @property
    def rules(self) -> Rules | None:
        """Those that the help describes."""
        return None

    @property
    def is_first(self) -> bool:
        """Leaving it ends the program."""
        return self.app.pages[:1] == [self]

    @property
    def in_front(self) -> bool:
        """Of the other pages. A dialog may still lie over it."""
        return self.app.pages[-1:] == [self]

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.compose_body()
        yield self.key_bar

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def dialog_area(self) -> Region:
        """Where a dialog hides least."""
        return self.app.size.region.shrink((1, 0, 1, 0))

    def help_actions(self) -> set[str | None]:
        """Those whose keys the help lists."""
        return {active.binding.id for active in self.active_bindings.values()}

    def ignores_repeats(self, action: str | None) -> bool:
        """A held Backspace removes one row, and not all that move up after it. A text box binds it itself."""
        return action == "remove" and any(each.binding.id == action for each in self.active_bindings.values())

    def menu_rows(self) -> tuple[Line, list[Row]]:
        """What the menu says here, and its rows beside the ones that it has everywhere."""
        return "", []

    def leaving_rows(self) -> list[Row]:
        """The menu's last rows."""
        back = [Row("Leave this page", self.leave)] * (not self.is_first)
        return [*back, Row("Quit", self.action_quit)]

    def open_menu(self) -> None:
        self.app.call_next(self.app.run_action, "menu")

    def leave(self) -> None:
        self.app.leave_page(self)

    def watch_urgent_hints(self) -> None:
        for screen in self.app.shown:
            screen.post_message(UrgentHintsChanged())

    def on_key(self, event: events.Key) -> None:
        self.notice = ""

    def action_back(self) -> None:
        self.leave()

    def action_quit(self) -> None:
        """The page underneath decides, since quitting may close its table for everyone."""
        if self.is_first:
            self.app.exit()
        else:
            cast(Page, self.app.pages[self.app.pages.index(self) - 1]).action_quit()
