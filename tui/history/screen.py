"""History: past matches, and statistics by rule set and by opponent."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.geometry import Region

from engine.history.archive import Archive, ArchivedMatch, records_in
from engine.history.statistics import StatisticsByGroup
from tui.context import Folders
from tui.drawing.canvas import Canvas
from tui.history.tabs import MatchesTab, StatisticsTab, Test, by_opponent, by_rules
from tui.text.errors import RECORD_ERRORS, record_error
from tui.text.history import win_rate
from tui.text.lines import Inked, Line, dim, strong
from tui.widgets.background_work import WorkingPage
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys

_WIDEST = 120
_TALLEST = 44


def _archive_in(folders: Folders | None) -> Archive:
    return Archive(records_in(folders.records), folders.data / "history.index") if folders else Archive([])


class HistoryPage(MenuKeys, WorkingPage):
    KEY_MEANINGS = {
        "left": "go to the tab before",
        "right": "go to the next tab",
        "next": "go to the next tab",
        "previous": "go to the tab before",
        "confirm": "replay the match, or list the matches behind a statistic",
        "menu": "go back",
    }

    def __init__(self, files: Sequence[Path] = ()) -> None:
        """With `files`, it lists those instead of the stored matches."""
        self.archive = Archive(files) if files else _archive_in(self.uno.context.folders)
        super().__init__(self.archive.reading())
        self._title = "Replays" if files else "History"
        self._matches = MatchesTab(self.archive, self._replay)
        self._tabs: list[MatchesTab | StatisticsTab] = [
            self._matches,
            StatisticsTab("By rules", by_rules, self._narrow),
            StatisticsTab("By opponent", by_opponent, self._narrow),
        ]
        self._tab = 0
        self._came_from = 0
        self._standings = StatisticsByGroup(())
        self._counted = -1

    @property
    def menu(self) -> Menu:  # type: ignore[override]
        return self._tabs[self._tab].menu

    def heading(self) -> Line:
        total, overall = len(self.archive.entries), self._standings.overall
        if self.archive.unread:
            facts = f" · reading {total - self.archive.unread} of {total}"
        else:
            facts = (
                f" · won {overall.won} of {overall.played} ({win_rate(overall)})" if overall.played else ""
            )
        damaged = sum(entry.damage is not None for entry in self.archive.entries)
        return [strong(self._title), dim(facts), Inked(f" · {damaged} damaged" if damaged else "", "bad")]

    def hints(self) -> Sequence[Hint]:
        confirm = [Hint("confirm", "its matches" if self._tab else "replay")] if self.menu.rows else []
        return [*confirm, Hint("left right", "tabs"), Hint("back", "back"), Hint("up down", "choose")]

    def update_parts(self) -> None:
        # Counting goes over every match, so it waits until it can be seen.
        if self._counted != self.archive.unread and (self._tab or not self.archive.unread):
            self._counted = self.archive.unread
            self._standings = StatisticsByGroup(
                each.summary for each in self.archive.entries[::-1] if each.summary
            )
            for tab in self._tabs:
                if isinstance(tab, StatisticsTab):
                    tab.count(self._standings)
        super().update_parts()

    def worth_showing(self) -> bool:
        return not self._tab and self._matches.filled_in

    def draw(self, canvas: Canvas) -> None:
        side, above = max(1, (canvas.width - _WIDEST) // 2), max(0, canvas.height - _TALLEST) // 2
        at = canvas.area.shrink((above, side, above, side))
        roomy = int(at.height >= 20)
        x, y = at.x + roomy, at.y + roomy
        for place, tab in enumerate(self._tabs):
            name = Inked(f"[{tab.name}]", "accent", True) if place == self._tab else dim(f" {tab.name} ")
            start, x = x, canvas.write(x, y, [name]) + 1
            canvas.spot(Region(start, y, x - start, 1), partial(self._show, place))
        self._tabs[self._tab].draw(canvas, at.shrink((1 + 2 * roomy, 0, 0, 0)))

    def on_unmount(self) -> None:
        self.archive.save()

    def do_left(self) -> None:
        self._show(self._tab - 1)

    def do_right(self) -> None:
        self._show(self._tab + 1)

    do_previous = do_left
    do_next = do_right

    def do_back(self) -> None:
        if self._came_from and not self._tab:
            self._show(self._came_from)
        else:
            super().do_back()

    def _show(self, tab: int) -> None:
        if self._came_from:
            self._matches.list_all()
        self._tab, self._came_from = tab % len(self._tabs), 0

    def _narrow(self, name: str, test: Test) -> None:
        self._matches.list_only(name, test)
        self._tab, self._came_from = 0, self._tab

    def _replay(self, entry: ArchivedMatch) -> None:
        from engine.history.replay import open_replay
        from tui.dialogs.reading import message
        from tui.replay.screen import ReplayPage

        try:
            self.uno.show_page(ReplayPage(open_replay(entry.path)))
        except RECORD_ERRORS as error:
            self.open_dialog(message("No replay", record_error(entry.path, error)))
