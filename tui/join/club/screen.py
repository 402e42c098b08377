"""The club's page: what there is to do, the tables, and who is on."""

from contextlib import aclosing
from functools import partial

from msgspec.structs import replace
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget

from engine.table.updates import Reconnecting
from net.client.club import ClubClient
from net.club_protocol import JoinRequests, Notice, Overview, Person, Welcome
from net.failures import Failure
from net.protocol import TableListing
from tui.dialogs.text_dialog import show_message
from tui.join.club import text as words
from tui.join.club.finder import TableFinder
from tui.join.club.join_requests import JoinRequestDialogs
from tui.join.club.lists import own_row, people_rows, table_rows
from tui.join.club.profile import OwnProfile
from tui.join.club.standings import show_standings
from tui.join.club.widgets import AnnouncementBar, ClubBanner, Pane
from tui.join.connecting_page import ConnectingPage, Wishes, helped_row
from tui.navigation import OpenPage, PageName
from tui.profile.club import ClubProfile
from tui.text import home
from tui.text.lines import Line, dim, strong
from tui.text.network import NO_TABLES, failure_text
from tui.widgets.bars import Hint
from tui.widgets.base_app import mount_unless_quitting, start_worker
from tui.widgets.bindings import bind, bind_first
from tui.widgets.menu import Menu, Row, heading
from tui.widgets.text import Caption


class ClubPage(ConnectingPage):
    """It stays under every other page for the whole visit, and so hears the club's news all the time."""

    BINDINGS = [*bind(left="turn(-1)", right="turn(1)"), *bind_first(previous="turn(-1)", next="turn(1)")]
    KEY_MEANINGS = {
        "confirm": "choose the row",
        **dict.fromkeys(("right", "next"), "go on to the tables, and to who is on"),
        **dict.fromkeys(("left", "previous"), "go to the list before"),
    }
    MOVING_HINTS = Hint("left right", "tables, people"), Hint("up down", "move")

    reconnecting = var(False, init=False)
    _at_lists = False  # the cursor is on a table or a person

    def __init__(
        self, club: ClubClient, welcome: Welcome, wishes: Wishes, where: str, greeting: Line
    ) -> None:
        """Owns `club`. `where` names the server in the heading."""
        super().__init__("")
        self._club = club
        self._overview = welcome.overview
        self._needs_name = welcome.renamed
        self._wishes = wishes
        self._where = where
        self._greeting = greeting
        self._finder = TableFinder(club, self.attempts, wishes.watch)
        self._profile = OwnProfile(self.app, club, self.attempts, self._profile_changed, welcome.documents)
        self._requests = JoinRequestDialogs(self.app, club, self.attempts)
        self._actions, self._tables, self._people = Pane(classes="actions"), Pane(), Pane(classes="people")
        self._panes: list[Menu] = [self._actions, self._tables, self._people]
        self._summary, self._announcement = Caption(classes="club-summary"), Caption(classes="announcement")
        self.menu = self._actions
        self._show_overview()

    @property
    def _others(self) -> list[Person]:
        return [person for person in self._overview.people if person.name != self._overview.you.name]

    @property
    def _open_tables(self) -> tuple[TableListing, ...]:
        """Marked only now, since the news of leaving a table can come before its token is discarded."""
        return self._club.client.marked(self._overview.tables)

    def size_classes(self, size: Size) -> dict[str, bool]:
        """A narrow screen has room for either the actions or the lists."""
        classes = super().size_classes(size)
        return classes | {"-wide": size.width >= 120, "-lists-only": classes["-narrow"] and self._at_lists}

    def compose_body(self) -> ComposeResult:
        lists = Container(self._tables, self._people, classes="lists")
        panes = Horizontal(self._actions, lists)
        yield Container(ClubBanner(), self._announcement, self._summary, panes, self.help_line, id="club")

    def on_mount(self) -> None:
        start_worker(self, self._follow)
        self.notice = self._greeting
        self.show_hints()
        tables = self._open_tables
        if self._wishes.code or any(table.yours for table in tables):
            self.attempts.go_on(self._club.client, tables, self._wishes.code, self._wishes.watch)
        elif self._needs_name:
            self._profile.ask_name(words.NAME_NEEDED)

    @on(events.Unmount)
    async def _close(self) -> None:
        self._requests.stop()
        await self._profile.close()
        await self._club.aclose()

    def on_screen_resume(self) -> None:
        self._show_overview()

    def on_screen_suspend(self) -> None:
        if not self.in_front:
            self._announcement.display = False  # it has been read
            self._free_drawing()

    def on_look_changed(self) -> None:
        self._actions.rows = self._action_rows()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Pane):
            self._go_to_pane(event.widget)
            self.follow_cursor()

    def watch_reconnecting(self, reconnecting: bool) -> None:
        if not reconnecting:  # a warning of the restart would now mislead
            self._announcement.display = False
        self._show_heading()

    def action_turn(self, step: int) -> None:
        pane = self._panes[(self._panes.index(self.menu) + step) % len(self._panes)]
        self._go_to_pane(pane)
        self.set_focus(pane)

    def _go_to_pane(self, pane: Menu) -> None:
        self.menu, self._at_lists = pane, pane is not self._actions
        self.update_classes(self.size_classes(self.app.size), animate=False)

    def _show_overview(self) -> None:
        others, finder = self._others, self._finder
        tables = table_rows(self._open_tables, self._overview.people, finder)
        people = [*people_rows(others, tables, finder), own_row(self._club.you, self._profile.open)]
        self._actions.rows = self._action_rows()
        self._tables.title = [strong("Tables"), dim(f" · {len(tables)}" if tables else "")]
        self._tables.rows = tables or [Row([dim(NO_TABLES)], finder.create, help="Enter creates one.")]
        self._people.title = [strong("Who is on"), dim(f" · {len(people)}")]
        self._people.rows = people
        self._summary.line = words.who_is_on(others, len(tables))
        self._show_heading()
        self.watch_notice()

    def _free_drawing(self) -> None:
        """The next page can then use that memory, of which a server needs a share for every guest."""
        self._tables.rows = self._people.rows = ()
        self._actions.draw_again()
        for widget in self.walk_children(Widget):
            widget.refresh()

    def _show_heading(self) -> None:
        self.title_bar.heading = words.heading(self._club.you, self._where, self.reconnecting)

    def _action_rows(self) -> list[Row]:
        finder = self._finder
        has_matches = self._club.you.member or self.app.context.folders is not None
        return [
            helped_row("Play anyone", finder.play_anyone, words.waiting_summary(self._others)),
            helped_row("Create a table", finder.create),
            helped_row("Play bots now", finder.play_bots),
            helped_row("Enter a code", finder.ask_code),
            self._page_row("daily"),
            heading(""),
            helped_row("Standings", self._open_standings),
            *[replace(self._page_row("history"), choose=self._open_history)] * has_matches,
            self._page_row("learn"),
            helped_row("Profile", self._profile.open),
            self._page_row("settings"),
            *self.ascii_rows(),
            Row("Quit", self.action_quit, help=home.HELP["Quit"], key="quit"),
        ]

    def _page_row(self, page: PageName) -> Row:
        label = home.DAILY if page == "daily" else page.title()
        return Row(label, lambda: self.post_message(OpenPage(page)), help=home.HELP[label], key=page)

    def _open_history(self) -> None:
        async def open_listed() -> None:
            if isinstance(profile := self.app.context.profile, ClubProfile):
                await profile.list_latest()
            self.post_message(OpenPage("history"))

        self.attempts.start(open_listed)

    def _open_standings(self) -> None:
        self.attempts.ask("Standings", partial(show_standings, self._club, self.app.size.width))

    def _profile_changed(self, notice: Line) -> None:
        self._show_overview()
        self.notice = notice

    async def _follow(self) -> None:
        try:
            async with aclosing(self._club.news()) as stream:
                async for news in stream:
                    self.reconnecting = isinstance(news, Reconnecting)
                    match news:
                        case Overview():
                            self._overview = news
                            if self.in_front:
                                self._show_overview()
                        case Notice():
                            self._announce(news)
                        case JoinRequests():
                            self._requests.follow(news.requests)
                        case Reconnecting():
                            self._requests.follow(())
        except Failure as failure:
            self._end_visit(failure_text(failure))

    def _announce(self, notice: Notice) -> None:
        self._announcement.line = line = words.announcement(notice.text)
        self._announcement.display = True
        if not self.in_front:
            page = self.app.pages[-1]
            page.query(AnnouncementBar).remove()
            mount_unless_quitting(page, AnnouncementBar(line))

    def _end_visit(self, why: str) -> None:
        if self.is_first:
            self.app.farewell = why
            self.app.exit()
        else:
            self.leave()
            show_message("Club", why, unasked=True)
