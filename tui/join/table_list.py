"""What the pages that list tables share: a live menu, and the player's name and role."""

from functools import partial

from textual import events
from textual.reactive import var

from net.client.joining import Client
from net.protocol import Join, TableListing
from tui.dialogs.question import ask_name
from tui.join.connecting_page import ConnectingPage
from tui.text.lines import Inked, Line, strong
from tui.text.network import table_help, table_name, table_summary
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
        self.steered = False  # until then the cursor rests on the likeliest row, as tables come and go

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
        rename = partial(
            ask_name,
            "Your name",
            "What should the others call you?",
            partial(setattr, self, "player"),
            "",
            self.player,
        )
        role = "watch" if self.watching else "play"
        self.menu.rows = [
            *self.rows(),
            heading(""),
            Row("Your name", rename, f"{self.player}  ", key="name"),
            Row(
                "Play or watch",
                None,
                role,
                lambda by: setattr(self, "watching", not self.watching),
                key="role",
            ),
            *self.ascii_rows(),
        ]
        if not self.steered:
            self.menu.go(0)

    watch_player = watch_watching = show_rows

    def on_mount(self) -> None:
        self.show_rows()

    on_look_changed = on_mount

    def on_key(self, event: events.Key) -> None:
        self.steered = self.steered or event.key != "enter"

    def on_click(self) -> None:
        self.steered = True

    def on_screen_resume(self) -> None:
        start_worker(self, self.follow, "following")

    def on_screen_suspend(self) -> None:
        if not self.in_front:
            self.workers.cancel_group(self, "following")
            self.steered = False
