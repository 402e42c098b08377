"""History: past matches, and statistics by rule set and by opponent."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widgets import Tab, Tabs

from engine.history.archive import Archive, ArchivedMatch, records_in
from engine.history.replay import open_replay
from engine.history.statistics import StatisticsByGroup
from engine.records.journal import RECORD_ERRORS
from tui.context import Folders
from tui.dialogs.text_dialog import show_message
from tui.history.tabs import ListTab, MatchesTab, StatisticsTab, Test, by_opponent, by_rules
from tui.history.text import win_rate
from tui.navigation import OpenReplay
from tui.text.errors import record_error
from tui.text.lines import Inked, dim, strong
from tui.widgets.background_work import work_before_first_frame, work_between_keys
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind_first
from tui.widgets.page import Page
from tui.widgets.text import content

_NAMES = "Matches", "By rules", "By opponent"


def _archive_in(folders: Folders | None) -> Archive:
    return Archive(records_in(folders.records), folders.data / "history.index") if folders else Archive([])


class HistoryPage(Page):
    BINDINGS = bind_first(left="turn(-1)", previous="turn(-1)", right="turn(1)", next="turn(1)")
    KEY_MEANINGS = {
        "left": "go to the tab before",
        "right": "go to the next tab",
        "next": "go to the next tab",
        "previous": "go to the tab before",
        "confirm": "replay the match, or list the matches behind a statistic",
    }
    AUTO_FOCUS = "Menu"

    tab = var(0)

    def __init__(self, files: Sequence[Path] = ()) -> None:
        """With `files`, it lists those instead of the stored matches."""
        super().__init__()
        self.archive = Archive(files) if files else _archive_in(self.app.context.folders)
        self._reading = self.archive.reading()
        self._unfinished = work_before_first_frame(self._reading)
        self._title = "Replays" if files else "History"
        self._matches = MatchesTab(self.archive, self._replay)
        self._statistics = [
            StatisticsTab(groups, self._narrow) for groups in (partial(by_rules, self.archive), by_opponent)
        ]
        self._tabs: list[ListTab] = [self._matches, *self._statistics]
        self._labels = [Tab(Content(name), id=f"tab-{place}") for place, name in enumerate(_NAMES)]
        self._names = Tabs(*self._labels)
        self._names.can_focus = False
        self._came_from = 0  # the tab whose statistic the matches are narrowed to
        self._totals = StatisticsByGroup(())
        self._counted = -1

    def compose_body(self) -> ComposeResult:
        yield Container(self._names, *self._tabs, id="history")

    def on_mount(self) -> None:
        if self._unfinished:
            self.run_worker(
                work_between_keys(self, self._reading, self._show_progress, self._matches.has_news)
            )

    def on_unmount(self) -> None:
        self.archive.save()

    def on_tabs_tab_activated(self, message: Tabs.TabActivated) -> None:
        if message.tab is self._names.active_tab:
            self._go_to(self._labels.index(message.tab))

    def watch_tab(self, shown: int) -> None:
        for place, (tab, name) in enumerate(zip(self._tabs, _NAMES, strict=True)):
            tab.display = place == shown
            self._labels[place].label = content(
                [Inked(f"[{name}]", "accent", True) if place == shown else dim(f" {name} ")], self.app.look
            )
        if self._names.active:
            self._names.active = f"tab-{shown}"
        self._show_progress()
        self.set_focus(self._tabs[shown].menu)

    def action_turn(self, step: int) -> None:
        self._go_to((self.tab + step) % len(self._tabs))

    def action_back(self) -> None:
        if self._came_from:
            self._go_to(self._came_from)
        else:
            self.leave()

    def _go_to(self, tab: int) -> None:
        if self._came_from and tab != self.tab:
            self._came_from = 0
            self._matches.list_all()
        self.tab = tab

    def _narrow(self, name: str, test: Test) -> None:
        self._matches.list_only(name, test)
        self._came_from, self.tab = self.tab, 0

    def _show_progress(self) -> None:
        archive = self.archive
        # Counting goes over every match, so it waits until it can be seen.
        if self._counted != archive.unread and (self.tab or not archive.unread):
            self._counted = archive.unread
            self._totals = StatisticsByGroup(each.summary for each in archive.entries[::-1] if each.summary)
            for tab in self._statistics:
                tab.count(self._totals)
        self._matches.show_news()
        total, overall = len(archive.entries), self._totals.overall
        if archive.unread:
            facts = f" · reading {total - archive.unread} of {total}"
        else:
            facts = (
                f" · won {overall.won} of {overall.played} ({win_rate(overall)})" if overall.played else ""
            )
        damaged = sum(entry.damage is not None for entry in archive.entries)
        self.title_bar.heading = [
            strong(self._title),
            dim(facts),
            Inked(f" · {damaged} damaged" * bool(damaged), "bad"),
        ]
        confirm = [Hint("confirm", "its matches" if self.tab else "replay")] * bool(
            self._tabs[self.tab].menu.rows
        )
        self.key_bar.hints = (
            *confirm,
            Hint("left right", "tabs"),
            Hint("back", "back"),
            Hint("up down", "choose"),
        )

    def _replay(self, entry: ArchivedMatch) -> None:
        try:
            self.post_message(OpenReplay(open_replay(entry.path)))
        except RECORD_ERRORS as error:
            show_message("No replay", record_error(entry.path, error))
