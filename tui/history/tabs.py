"""The tabs of History: the matches with a plot of one, and tables of statistics."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from engine.game.rules import Rules
from engine.history.archive import Archive, ArchivedMatch
from engine.history.statistics import Opponent, Statistics, StatisticsByGroup, opponents
from engine.history.summary import Summary
from tui.history import text as words
from tui.history.plot import Plot
from tui.table.widgets.standings import score_bar
from tui.text.errors import record_error
from tui.text.lines import Inked, Line, dim, pieces
from tui.widgets.bindings import bind_first
from tui.widgets.menu import MARGINS, FollowsCursor, Menu, Row
from tui.widgets.text import Caption, content

Test = Callable[[Summary], bool]
_FIRST_ROWS = 100  # a menu costs time by the row, so the others are added as the player nears them


class ListTab(Container, FollowsCursor):
    """A list under its columns' titles, above more about the row under the cursor."""

    only = ""  # what the list is narrowed to

    def __init__(self, columns: Sequence[words.Column], nothing_yet: str, *more: Widget) -> None:
        super().__init__()
        self._columns = columns
        self.nothing_yet = nothing_yet
        self._titles, self.menu = Caption(classes="titles"), Menu()
        self.text = Caption(classes="detail")
        self.detail = Container(self.text, *more)

    def compose(self) -> ComposeResult:
        yield from (self._titles, self.menu, self.detail)

    def follow_cursor(self) -> None:
        self.text.line = self.menu.row.help if self.menu.row else ""

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.menu.rows = rows
        self.set_class(not rows, "-empty")
        self.on_resize()

    def on_resize(self) -> None:
        titles: Line = words.titles(self._columns, self.size.width - MARGINS - 1)
        if self.only:
            titles = [Inked(f"Only: {self.only}", "accent")]
        self._titles.line = titles if self.menu.rows else [dim(self.nothing_yet)]


class MatchesTab(ListTab):
    BINDINGS = bind_first(last="last")

    def __init__(self, archive: Archive, replay: Callable[[ArchivedMatch], None], no_matches: str) -> None:
        self._plot = Plot()
        super().__init__(words.MATCH_COLUMNS, "", self._plot)
        self._archive = archive
        self._replay = replay
        self._no_matches = no_matches  # said only once the archive has listed them all
        self._test: Test | None = None
        self._entries: list[ArchivedMatch] = []  # that have rows
        self._most_rows = _FIRST_ROWS
        self._unread_in_sight: list[ArchivedMatch] = []
        self._was_whole = False
        archive.in_sight = self._unread_in_sight
        self.show_news()

    @property
    def entry(self) -> ArchivedMatch | None:
        """The one under the cursor."""
        return None if self.menu.highlighted is None else self._entries[self.menu.highlighted]

    def narrow(self, name: str = "", test: Test | None = None) -> None:
        """Lists only the matches that pass `test`, or without one, all."""
        self._test, self.only, self._entries, self.menu.highlighted = test, name, [], None
        self._show_entries()

    def has_news(self) -> bool:
        """Whether the rows that were drawn empty have been read since."""
        return bool(self._unread_in_sight) and all(entry.read for entry in self._unread_in_sight[-20:])

    def show_news(self) -> None:
        archive = self._archive
        if archive.listed:
            self.nothing_yet = self._no_matches
        self._show_entries()
        if any(entry.read for entry in self._unread_in_sight) or archive.whole != self._was_whole:
            self._was_whole = archive.whole
            self._unread_in_sight.clear()
            self.menu.draw_again()
            self.follow_cursor()

    def on_mount(self) -> None:
        self.watch(self.menu, "scroll_y", self._add_rows_near_the_end, init=False)

    def action_last(self) -> None:
        self._most_rows = max(self._most_rows, len(self._archive.entries))
        self._show_entries()
        self.menu.action_last()

    def follow_cursor(self) -> None:
        entry = self.entry
        if entry is None:
            return
        self._plot.summary, self.text.display = entry.summary, entry.damage is not None
        if entry.damage and entry.path:
            self.text.line = [
                Inked("Damaged, and left as it is. ", "bad"),
                record_error(entry.path, entry.damage),
            ]
        title: Line = [" ", *pieces(words.match_title(entry.summary)), " "] if entry.summary else ""
        self.detail.border_title = content(title, self.menu.app.look)

    def _add_rows_near_the_end(self) -> None:
        if self.menu.scroll_y + 3 * self.menu.size.height > self._most_rows:
            self._most_rows *= 2
            self.call_later(self._show_entries)

    def _show_entries(self) -> None:
        test = self._test
        passing = (
            each for each in self._archive.entries if not test or (each.summary and test(each.summary))
        )
        entries = list(islice(passing, self._most_rows))
        if entries != self._entries or not entries:
            self._entries = entries
            self.show_rows([Row(partial(self._label, each), partial(self._replay, each)) for each in entries])

    def _label(self, entry: ArchivedMatch, width: int) -> Line:
        if not entry.read:
            self._unread_in_sight.append(entry)
        return words.match_row(entry, width)


class Group(NamedTuple):
    name: str
    statistics: Statistics
    test: Test


Grouping = Callable[[Archive, StatisticsByGroup], Iterator[Group]]


def by_rules(archive: Archive, totals: StatisticsByGroup) -> Iterator[Group]:
    def under(rules: Rules, match: Summary) -> bool:
        return match.rules == rules

    oldest_first = (entry.summary for entry in reversed(archive.entries) if entry.summary)
    saved_as = {match.rules: match.rules_name for match in oldest_first if match.rules_name}
    for rules, statistics in totals.by_rules.items():
        yield Group(words.rule_set_name(rules, saved_as.get(rules)), statistics, partial(under, rules))


def by_opponent(archive: Archive, totals: StatisticsByGroup) -> Iterator[Group]:
    def against(opponent: Opponent, match: Summary) -> bool:
        return opponent in opponents(match)

    for opponent, statistics in totals.by_opponent.items():
        yield Group(
            words.opponent_name(opponent, totals.names[opponent]), statistics, partial(against, opponent)
        )


class StatisticsTab(ListTab):
    def __init__(self, archive: Archive, groups: Grouping, narrow: Callable[[str, Test], None]) -> None:
        super().__init__(words.STATISTICS_COLUMNS, words.NO_STATISTICS)
        self.display = False
        self._archive = archive
        self._groups_in = groups
        self._narrow = narrow
        self._counted: tuple[int, int] | None = None

    def show_news(self) -> None:
        """It goes over every match, so it is done only when there is something new."""
        archive = self._archive
        if self._counted == (state := (archive.unread, len(archive.entries))):
            return
        self._counted = state
        totals = StatisticsByGroup(each.summary for each in reversed(archive.entries) if each.summary)
        groups = sorted(
            self._groups_in(archive, totals), key=lambda group: (-group.statistics.played, group.name)
        )
        overall = [Group("All matches", totals.overall, lambda match: True)] * bool(groups)
        self.show_rows([self._row(*group) for group in overall + groups])

    def _row(self, name: str, statistics: Statistics, test: Test) -> Row:
        cells = words.statistics_cells(name, statistics, score_bar(statistics.won, statistics.played))
        label, help = (
            partial(words.in_columns, words.STATISTICS_COLUMNS, cells),
            words.in_words(name, statistics),
        )
        return Row(label, partial(self._narrow, name, test), help=help, key=name)
