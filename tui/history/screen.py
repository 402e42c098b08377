"""History: past matches, statistics by rule set and by opponent, and the player's progress."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container
from textual.reactive import var

from engine.history.file_archive import FileArchive
from tui.dialogs.text_dialog import show_message
from tui.history import text as words
from tui.history.match_actions import MatchAction, MatchActions
from tui.history.progress_tab import ProgressTab
from tui.history.tabs import ListTab, MatchesTab, StatisticsTab, Test, by_opponent, by_rules
from tui.profile.interface import Unavailable
from tui.profile.reading import read_archive
from tui.text.lines import Line
from tui.widgets.background_work import work_between_keys
from tui.widgets.bars import Hint
from tui.widgets.base_app import mount_unless_quitting, start_worker
from tui.widgets.bindings import bind, bind_first
from tui.widgets.menu import FollowsCursor, Row
from tui.widgets.page import Page
from tui.widgets.tab_bar import TabBar


class HistoryPage(Page, FollowsCursor):
    BINDINGS = [
        *bind_first(left="turn(-1)", previous="turn(-1)", right="turn(1)", next="turn(1)"),
        *bind(**{action: f"on_match('{action}')" for action in ("review", "add", "remove")}),
    ]
    KEY_MEANINGS = {
        "left": "go to the tab before",
        "right": "go to the next tab",
        "next": "go to the next tab",
        "previous": "go to the tab before",
        "confirm": "replay the match, or list the matches behind a statistic",
        "review": "review a finished match",
        "add": "continue an unfinished match",
        "remove": "delete the match",
    }
    AUTO_FOCUS = "Menu"

    tab = var(0, init=False)

    def __init__(self, files: Sequence[Path] = ()) -> None:
        """With `files`, it lists those instead of the stored matches."""
        super().__init__()
        profile = self.app.context.profile
        self.archive = profile.archive() if profile and not files else FileArchive(files)
        at_club = bool(profile and profile.at_club)
        self._title = "Replays" if files else "Club history" if at_club else "History"
        self._actions = MatchActions(self, self.archive, None if files else self._deleted)
        no_matches = words.NO_CLUB_MATCHES if at_club else words.NO_MATCHES
        self._matches = MatchesTab(self.archive, self._actions.replay, no_matches)
        statistics = (StatisticsTab(self.archive, each, self._narrow) for each in (by_rules, by_opponent))
        self._progress = ProgressTab(self.archive)
        self._tabs: list[MatchesTab | StatisticsTab | ProgressTab] = [
            self._matches,
            *statistics,
            self._progress,
        ]
        self._tab_bar = TabBar(words.TABS, words.SHORT_TABS)
        self._body = Container(self._tab_bar, self._matches, id="history")  # other tabs join it when shown
        self._came_from = 0  # the tab whose statistic the matches are narrowed to
        self._show_news()

    def compose_body(self) -> ComposeResult:
        yield self._body

    def menu_rows(self) -> tuple[Line, list[Row]]:
        return "", [Row(f"{each.verb.capitalize()} this match", each.do) for each in self._offered()]

    def on_mount(self) -> None:
        if self.archive.entries:  # they are drawn first
            self.call_after_refresh(self._start_reading)
        else:
            self._start_reading()

    def on_unmount(self) -> None:
        self.archive.save()

    def on_tab_bar_clicked(self, message: TabBar.Clicked) -> None:
        self._go_to(message.tab)

    def follow_cursor(self) -> None:
        self._show_hints()

    async def watch_tab(self, shown: int) -> None:
        if self._tabs[shown].parent is None:
            await mount_unless_quitting(self._body, self._tabs[shown])
        for place, tab in enumerate(self._tabs):
            tab.display = place == shown
        self._tab_bar.active = shown
        self._show_news()
        self._review_if_in_sight()
        tab = self._tabs[shown]
        self.set_focus(tab.menu if isinstance(tab, ListTab) else None)

    def action_turn(self, step: int) -> None:
        self._go_to((self.tab + step) % len(self._tabs))

    def action_on_match(self, action: str) -> None:
        for each in self._offered():
            if each.key == action:
                each.do()

    def action_back(self) -> None:
        if self._came_from:
            self._go_to(self._came_from)
        else:
            self.leave()

    def _go_to(self, tab: int) -> None:
        if self._came_from and tab != self.tab:
            self._came_from = 0
            self._matches.narrow()
        self.tab = tab

    def _narrow(self, name: str, test: Test) -> None:
        self._matches.narrow(name, test)
        self._came_from, self.tab = self.tab, 0

    def _offered(self) -> list[MatchAction]:
        entry = None if self.tab else self._matches.entry
        return self._actions.offered(entry) if entry else []

    def _start_reading(self) -> None:
        start_worker(self, self._read, "read")

    async def _read(self) -> None:
        work = partial(work_between_keys, self, report=self._show_news, urgent=self._matches.has_news)
        try:
            await read_archive(self.archive, work)
        except Unavailable as unavailable:
            show_message(self._title, str(unavailable), unasked=True)
        self._show_news()
        self._review_if_in_sight()

    def _review_if_in_sight(self) -> None:
        """Reviews are slow, so they are made only while their plot is looked at."""
        self.workers.cancel_group(self, "review")
        if self._progress.display and self.archive.whole:
            start_worker(self, partial(self._progress.review, self), "review")

    def _deleted(self) -> None:
        self._show_news()
        self._start_reading()

    def _show_news(self) -> None:
        for tab in {self._tabs[self.tab], self._matches}:
            tab.show_news()
        self.title_bar.heading = words.heading(self._title, self.archive)
        self._show_hints()

    def _show_hints(self) -> None:
        tab, hints = self._tabs[self.tab], [Hint(each.key, each.verb) for each in self._offered()]
        if isinstance(tab, StatisticsTab) and tab.menu.rows:
            hints.append(Hint("confirm", "its matches"))
        moves = [Hint("up down", "choose")] * isinstance(tab, ListTab)
        self.key_bar.hints = *hints[:2], Hint("left right", "tabs"), *hints[2:], Hint("back", "back"), *moves
