"""The tabs of History: the matches with a plot of one, and a table of standings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from engine.game.rules import Rules
from engine.history.archive import Archive, ArchivedMatch
from engine.history.statistics import Opponent, Statistics, StatisticsByGroup, opponents
from engine.history.summary import Summary
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.history.plot import draw_match
from tui.table.result import score_bar
from tui.text import history as words
from tui.text.errors import record_error
from tui.text.lines import Inked, Line, dim, pieces
from tui.widgets.menu import Menu, Row

Test = Callable[[Summary], bool]
_MENU_MARGINS = 3


def _draw_text(canvas: Canvas, at: Region, text: Line) -> None:
    for y, row in enumerate(wrap(text, at.width - 2)[: at.height], at.y):
        canvas.write(at.x + 1, y, row)


def _draw_rule(canvas: Canvas, at: Region, title: Line = "") -> Region:
    """Returns what is under it."""
    canvas.put(at.x, at.y, "─" * at.width, canvas.palette.inks["faint"])
    if title:
        canvas.write(at.x + 1, at.y, [" ", *pieces(title), " "], at.width - 2)
    return at.split_horizontal(1)[1]


class MatchesTab:
    name = "Matches"

    def __init__(self, archive: Archive, replay: Callable[[ArchivedMatch], None]) -> None:
        self._archive = archive
        self._row = Row("", lambda: replay(self._entries[self.menu.cursor]))
        self._lacking: list[ArchivedMatch] = []
        self.list_all()

    @property
    def filled_in(self) -> bool:
        """Whether a row that was drawn empty has been read since."""
        return any(entry.read for entry in self._lacking)

    def list_all(self) -> None:
        self._list(self._archive.entries, "")

    def list_only(self, name: str, test: Test) -> None:
        self._list([each for each in self._archive.entries if each.summary and test(each.summary)], name)

    def draw(self, canvas: Canvas, at: Region) -> None:
        if not self._entries:
            _draw_text(canvas, at, [dim(words.NO_MATCHES)])
            return
        table, detail = at.split_horizontal(min(len(self._entries) + 2, at.height * 2 // 5))
        width = at.width - _MENU_MARGINS
        titles = (
            [Inked(f"Only: {self._only}", "accent")]
            if self._only
            else words.titles(words.MATCH_COLUMNS, width)
        )
        canvas.write(at.x + 2, at.y, titles, width)
        # Only the rows in sight are given their text.
        table = table.split_horizontal(1)[1]
        self.menu.scroll(table.height)
        shown = self._entries[self.menu.top : self.menu.top + table.height]
        self._rows[self.menu.top : self.menu.top + len(shown)] = [
            Row(words.match_row(entry, width), self._row.choose) for entry in shown
        ]
        self.menu.draw(canvas, table)
        entry = self._entries[self.menu.cursor]
        self._archive.in_sight = self._lacking = [each for each in (entry, *shown) if not each.read]
        self._draw_detail(canvas, detail, entry)

    def _draw_detail(self, canvas: Canvas, at: Region, entry: ArchivedMatch) -> None:
        at = _draw_rule(canvas, at, words.match_title(entry.summary) if entry.summary else "")
        if entry.summary:
            gap = int(at.height > 14)
            draw_match(canvas, at.shrink((gap, 1, gap, 0)), entry.summary)
        elif entry.damage:
            told = record_error(entry.path, entry.damage)
            _draw_text(canvas, at, [Inked("Damaged, and left as it is. ", "bad"), told])

    def _list(self, entries: list[ArchivedMatch], only: str) -> None:
        self._entries, self._only = entries, only
        self._rows = [self._row] * len(entries)
        self.menu = Menu(self._rows)


class Group(NamedTuple):
    name: str
    standing: Statistics
    test: Test


def by_rules(standings: StatisticsByGroup) -> Iterator[Group]:
    def under(rules: Rules, match: Summary) -> bool:
        return match.rules == rules

    for rules, standing in standings.by_rules.items():
        yield Group(words.rule_set_name(rules), standing, partial(under, rules))


def by_opponent(standings: StatisticsByGroup) -> Iterator[Group]:
    def against(opponent: Opponent, match: Summary) -> bool:
        return opponent in opponents(match)

    for opponent, standing in standings.by_opponent.items():
        name = words.opponent_name(opponent, standings.names[opponent])
        yield Group(name, standing, partial(against, opponent))


class StatisticsTab:
    def __init__(
        self,
        name: str,
        groups: Callable[[StatisticsByGroup], Iterator[Group]],
        narrow: Callable[[str, Test], None],
    ) -> None:
        self.name = name
        self.menu = Menu()
        self._groups_in = groups
        self._narrow = narrow
        self._groups: list[Group] = []
        self._width = 0

    def count(self, standings: StatisticsByGroup) -> None:
        groups = sorted(self._groups_in(standings), key=lambda group: (-group.standing.played, group.name))
        overall = [Group("All matches", standings.overall, lambda match: True)]
        self._groups = overall + groups if groups else []
        self._set_rows(self._width)

    def draw(self, canvas: Canvas, at: Region) -> None:
        if not self._groups:
            _draw_text(canvas, at, [dim(words.NO_STANDINGS)])
            return
        width = at.width - _MENU_MARGINS
        table, detail = at.split_horizontal(min(len(self._groups) + 2, at.height - (4 if width > 70 else 6)))
        canvas.write(at.x + 2, at.y, words.titles(words.STANDING_COLUMNS, width))
        if width != self._width:
            self._set_rows(width)
        self.menu.draw(canvas, table.split_horizontal(1)[1])
        name, standing, _ = self._groups[self.menu.cursor]
        _draw_text(canvas, _draw_rule(canvas, detail), words.standing_in_words(name, standing))

    def _set_rows(self, width: int) -> None:
        self._width, rows = width, []
        for name, standing, test in self._groups:
            cells = words.standing_cells(name, standing, score_bar(standing.won, standing.played))
            label = words.in_columns(words.STANDING_COLUMNS, cells, width)
            rows.append(Row(label, partial(self._narrow, name, test), key=name))
        self.menu.set_rows(rows)
