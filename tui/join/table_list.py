"""What the pages that list tables share: a live menu, and the player's name and role."""

from functools import partial

from textual import events
from textual.reactive import var

from net.client.joining import Client
from net.protocol import Join, TableListing
from tui.dialogs.question import ask_name
from tui.join.connecting_page import ConnectingPage
from tui.text.lines import Inked, Line, strong
from tui.text.network import WHAT_NAME, table_help, table_name, table_summary
from tui.widgets.base_app import start_worker
from tui.widgets.menu import Row, heading


class TablesPage(ConnectingPage):
    """A subclass gives `rows`, and `follow` to keep them up to date."""

    player = var("", init=False)
    watching = var(False, init=False)

    def __init__(self, heading: Line, name: str, watch: bool, code: str | None) -> None:
        super().__init__(heading)
        self.set_reactive(TablesPage.player, name)
        self.set_reactive(TablesPage.watching, watch)
        self.code = code  # to try first
        self.cursor_moved = False  # until then it rests on the likeliest row, as tables come and go

    def rows(self) -> list[Row]:
        raise NotImplementedError

    async def follow(self) -> None:
        raise NotImplementedError

    def table_row(self, client: Client, table: TableListing, where: str = "") -> Row:
        join = partial(self.attempts.enter, client, Join(self.player, table.id, self.code, self.watching))
        help = f"At {where}. {table_help(table)}" if where else table_help(table)
        summary = [Inked(table_summary(table), "good" if table.yours else "dim")]
        return Row([strong(table_name(table))], join, summary, help=help, key=table.id)

    def show_rows(self) -> None:
        role = "watch" if self.watching else "play"
        self.menu.rows = [
            *self.rows(),
            heading(""),
            Row("Your name", self._ask_name, self.player, key="name"),
            Row("Play or watch", value=role, step=self._switch_role, key="role"),
            *self.ascii_rows(),
        ]
        if not self.cursor_moved:
            self.menu.go(0)

    watch_player = watch_watching = on_look_changed = show_rows

    def on_mount(self) -> None:
        self.show_rows()

    def on_key(self, event: events.Key) -> None:
        self.cursor_moved = self.cursor_moved or event.key != "enter"

    def on_click(self) -> None:
        self.cursor_moved = True

    def on_screen_resume(self) -> None:
        start_worker(self, self.follow, "following")

    def on_screen_suspend(self) -> None:
        if not self.in_front:
            self.workers.cancel_group(self, "following")
            self.cursor_moved = False

    def _ask_name(self) -> None:
        ask_name("Your name", WHAT_NAME, partial(setattr, self, "player"), typed=self.player)

    def _switch_role(self, step: int) -> None:
        self.watching = not self.watching
