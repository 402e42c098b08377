"""The club's page: what there is to do, the tables, and who is on."""

from contextlib import aclosing
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.geometry import Size
from textual.reactive import var

from engine.table.updates import Reconnecting
from net.client.club import ClubClient
from net.club_protocol import Activity, JoinRequests, Notice, Overview, Period, Person, Welcome
from net.failures import Failure
from net.protocol import TableListing
from tui.dialogs.text_dialog import TextDialog, show_message
from tui.join.club import text as words
from tui.join.club.finding import Finding
from tui.join.club.join_requests import JoinRequestDialogs
from tui.join.club.profile import OwnProfile
from tui.join.club.widgets import AnnouncementBar, ClubBanner, Pane
from tui.join.connecting_page import ConnectingPage, Wishes, helped_row
from tui.navigation import OpenPage, PageName
from tui.text import home
from tui.text.lines import Inked, Line, dim, pieces, strong
from tui.text.network import NO_TABLES, failure_text, table_name
from tui.widgets.bars import Hint
from tui.widgets.base_app import start_worker
from tui.widgets.bindings import bind, bind_first
from tui.widgets.menu import Menu, Row, heading
from tui.widgets.text import Caption

_STANDINGS_MARGINS = 6  # the dialog's frame, and its scrollbar


class ClubPage(ConnectingPage):
    """It stays under every other page for the whole visit, and so hears the club's news wherever they are."""

    BINDINGS = [*bind(left="turn(-1)", right="turn(1)"), *bind_first(previous="turn(-1)", next="turn(1)")]
    KEY_MEANINGS = {
        "confirm": "choose the row",
        **dict.fromkeys(("right", "next"), "go on to the tables, and to who is on"),
        **dict.fromkeys(("left", "previous"), "go to the list before"),
    }
    MOVING_HINTS = Hint("left right", "tables, people"), Hint("up down", "move")

    overview: var[Overview] = var[Overview](None, init=False)  # type: ignore[arg-type]
    reconnecting = var(False, init=False)

    def __init__(
        self, club: ClubClient, welcome: Welcome, wishes: Wishes, where: str, greeting: Line
    ) -> None:
        """Owns `club`. `where` names the server in the heading."""
        super().__init__("")
        self.set_reactive(ClubPage.overview, welcome.overview)
        self._club = club
        self._welcome = welcome
        self._wishes = wishes
        self._where = where
        self._greeting = greeting
        self._finding = Finding(club, self.attempts)
        self._profile = OwnProfile(self.app, club, self.attempts, self._profile_changed)
        self._requests = JoinRequestDialogs(self.app, club, self.attempts)
        self._actions, self._tables, self._people = Pane(classes="actions"), Pane(), Pane(classes="people")
        self._panes: list[Menu] = [self._actions, self._tables, self._people]
        self._company, self._announcement = Caption(classes="company"), Caption(classes="announcement")
        self._go_to_pane(self._actions)
        self._profile.use(welcome.documents)
        self.watch_overview()

    @property
    def _others(self) -> list[Person]:
        others = (person for person in self.overview.people if person.name != self.overview.you.name)
        return sorted(others, key=_person_rank)

    @property
    def _open_tables(self) -> tuple[TableListing, ...]:
        """Marked only now, since the news of leaving a table can come before its token is discarded."""
        return self._club.client.marked(self.overview.tables)

    def size_classes(self, size: Size) -> dict[str, bool]:
        return super().size_classes(size) | {"-wide": size.width >= 120}

    def compose_body(self) -> ComposeResult:
        lists = Container(self._tables, self._people, classes="lists")
        panes = Horizontal(self._actions, lists)
        yield Container(ClubBanner(), self._announcement, self._company, panes, self.help_line, id="club")

    def on_mount(self) -> None:
        for pane in self._tables, self._people:
            self.watch(pane, "highlighted", self.watch_notice)
        start_worker(self, self._follow)
        self.notice = self._greeting
        tables = self._open_tables
        if self._wishes.code or any(table.yours for table in tables):
            self.attempts.go_on(self._club.client, tables, self._wishes.code, self._wishes.watch)
        elif self._welcome.renamed:
            self._profile.ask_name(words.NAME_NEEDED)

    @on(events.Unmount)
    async def _close(self) -> None:
        await self._profile.flush()
        await self._club.aclose()

    def on_screen_resume(self) -> None:
        self.watch_overview()

    def on_screen_suspend(self) -> None:
        if self.app.pages[-1:] != [self]:
            self._announcement.display = False  # it has been read

    def on_look_changed(self) -> None:
        self._actions.rows = self._action_rows()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Pane):
            self._go_to_pane(event.widget)
            self.watch_notice()
            self.show_hints()

    def watch_overview(self) -> None:
        others, tables = self._others, self._open_tables
        self._actions.rows = self._action_rows()
        self._tables.title = [strong("Tables"), dim(f" · {len(tables)}" if tables else "")]
        self._tables.rows = [self._table_row(table) for table in sorted(tables, key=_table_rank)] or [
            heading(NO_TABLES)
        ]
        by_id: dict[str | None, TableListing] = {table.id: table for table in tables}
        self._people.title = [strong("Who is on"), dim(f" · {len(others) + 1}")]
        self._people.rows = [
            *(self._person_row(person, by_id.get(person.table)) for person in others),
            self._own_row(),
        ]
        self._company.line = words.company(others, len(tables))
        self._show_heading()
        self.watch_notice()

    def watch_reconnecting(self, reconnecting: bool) -> None:
        if not reconnecting:  # a warning of the restart would now mislead
            self._announcement.display = False
        self._show_heading()

    def _show_heading(self) -> None:
        trouble = pieces([Inked(" Reconnecting… ", "bad", True), " "] if self.reconnecting else "")
        self.title_bar.heading = [*trouble, *pieces(words.heading(self._club.you, self._where))]

    def action_turn(self, step: int) -> None:
        pane = self._panes[(self._panes.index(self.menu) + step) % len(self._panes)]
        self._go_to_pane(pane)
        self.set_focus(pane)

    def _go_to_pane(self, pane: Menu) -> None:
        """Where only one pane fits, that is the one shown."""
        self.menu = pane
        for each in self._panes:
            each.set_class(each is pane, "-current")
        self.set_class(pane is self._actions, "-at-actions")

    def _action_rows(self) -> list[Row]:
        club, attempts = self._club, self.attempts
        has_matches = club.you.member or self.app.context.folders is not None
        return [
            helped_row("Play anyone", self._finding.play_anyone, words.waiting_summary(self._others)),
            helped_row("Create a table", self._finding.create),
            helped_row("Play bots now", lambda: attempts.play_bots(club.client)),
            helped_row("Enter a code", lambda: attempts.ask_any_code(club.client, self._wishes.watch)),
            self._page_row("daily"),
            heading(""),
            helped_row("Standings", partial(attempts.ask, "Standings", self._show_standings)),
            *[self._page_row("history")] * has_matches,
            self._page_row("learn"),
            helped_row("Profile", self._profile.open),
            self._page_row("settings"),
            *self.ascii_rows(),
            Row("Quit", self.action_quit, help=home.HELP["Quit"]),
        ]

    def _page_row(self, page: PageName) -> Row:
        label = home.DAILY if page == "daily" else page.title()
        return Row(label, lambda: self.post_message(OpenPage(page)), help=home.HELP[label], key=page)

    def _table_row(self, table: TableListing) -> Row:
        help = words.table_help(table, self.overview.people)
        go = partial(self._finding.go_to, table, help, self._wishes.watch)
        return Row([strong(table_name(table))], go, words.table_summary(table), help=help, key=table.id)

    def _person_row(self, person: Person, table: TableListing | None) -> Row:
        go = self._table_row(table).choose if table else None
        if person.activity is Activity.WAITING:
            go = self._finding.play_anyone
        help = words.person_help(person, table)
        return Row(words.person_label(person), go, words.activity(person), help=help, key=person.name)

    def _own_row(self) -> Row:
        you = self._club.you
        label = words.person_label(Person(you.name, Activity.HERE, you.member, you.rating), you=True)
        return Row(label, self._profile.open, help="Enter opens your profile.", key=you.name)

    async def _show_standings(self) -> None:
        width = self.app.size.width - _STANDINGS_MARGINS
        periods = [await self._club.standings(period) for period in Period]
        TextDialog({words.period_name(each): words.standings_lines(each, width) for each in periods}).open()

    def _profile_changed(self, notice: Line) -> None:
        self.watch_overview()
        self.notice = notice

    async def _follow(self) -> None:
        try:
            async with aclosing(self._club.news()) as stream:
                async for news in stream:
                    self.reconnecting = isinstance(news, Reconnecting)
                    match news:
                        case Overview():
                            self.overview = news
                        case Notice():
                            self._announce(news)
                        case JoinRequests():
                            self._requests.follow(news.requests)
        except Failure as failure:
            self._end_visit(failure_text(failure))

    def _announce(self, notice: Notice) -> None:
        self._announcement.line = line = words.announcement(notice.text)
        self._announcement.display = True
        if (page := self.app.pages[-1]) is not self:
            page.query(AnnouncementBar).remove()
            page.mount(AnnouncementBar(line))

    def _end_visit(self, why: str) -> None:
        if self is self.app.pages[0]:
            self.app.farewell = why
            self.app.exit()
        else:
            self.leave()
            show_message("Club", why, unasked=True)


def _table_rank(table: TableListing) -> tuple[bool, ...]:
    """One's own first, then those that are easiest to get into."""
    return not table.yours, table.no_newcomers, table.playing, table.locked


def _person_rank(person: Person) -> tuple[bool, str]:
    return person.activity is not Activity.WAITING, person.name.casefold()
