"""A page that is steered by a menu, with help for the row under the cursor."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.containers import Center

from tui.text.lines import Line
from tui.widgets.bars import Hint
from tui.widgets.menu import FollowsCursor, Menu
from tui.widgets.page import Page
from tui.widgets.text import Caption


class MenuPage(Page, FollowsCursor):
    KEY_MEANINGS: Mapping[str, str] = {
        "confirm": "choose the row",
        "next": "move down",
        "previous": "move up",
    }

    def __init__(self, heading: Line = "", hints: Sequence[Hint] = ()) -> None:
        super().__init__(heading, hints)
        self.menu = Menu()
        self.help_line = Caption(classes="help")

    def compose_body(self) -> ComposeResult:
        yield from (Center(self.menu), self.help_line)

    def watch_notice(self) -> None:
        self.help_line.line = self.notice or (self.menu.row.help if self.menu.row else "")

    def follow_cursor(self) -> None:
        self.watch_notice()
