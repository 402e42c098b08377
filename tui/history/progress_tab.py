"""History's tab of progress, and the reviews that its accuracies come from."""

from collections.abc import Iterator
from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Container

from engine.history.archive import Archive, ArchivedMatch
from engine.history.rating import Rating
from engine.records.journal import RECORD_ERRORS
from tui.history import text as words
from tui.history.progress import MATCHES_SHOWN, Point, ProgressPlot
from tui.profile.interface import Unavailable
from tui.text.lines import dim
from tui.widgets.background_work import work_between_keys
from tui.widgets.page import Page
from tui.widgets.text import Caption


class ProgressTab(Container):
    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self.display = False
        self._archive = archive
        self._nothing_yet, self._plot = Caption([dim(words.NO_PROGRESS)], classes="detail"), ProgressPlot()

    def compose(self) -> ComposeResult:
        yield from (self._nothing_yet, self._plot)

    def show_news(self) -> None:
        rating, best, points = Rating(), None, []
        for entry in self._archive.finished() if self._archive.whole else ():
            assert entry.summary is not None and entry.summary.my_place is not None
            rating = entry.after or rating
            best = best if rating.provisional else max(best or rating.points, rating.points)
            points.append(Point(rating.points, entry.accuracy, entry.summary.my_place))
        self._plot.points, self._plot.rating_title = points[-MATCHES_SHOWN:], words.rating_title(rating, best)
        self._nothing_yet.display = self._archive.whole and not points

    async def review(self, page: Page) -> None:
        """Finds the accuracies that are missing, the latest first. A match that cannot be had is left out."""
        waiting = [entry for entry in self._archive.finished()[-MATCHES_SHOWN:] if not entry.reviewed]
        self._plot.reviewing = bool(waiting)
        for entry in reversed(waiting):
            with suppress(Unavailable, *RECORD_ERRORS):
                steps = self._reviewing(entry, await self._archive.record(entry))
                await work_between_keys(page, steps, lambda: None)
                self.show_news()
        self._plot.reviewing = False
        self._archive.save()

    def _reviewing(self, entry: ArchivedMatch, record: bytes) -> Iterator[None]:
        from engine.review.match import accuracy_of  # it loads the hard bot

        assert entry.summary is not None and entry.summary.players.mine is not None
        accuracy = yield from accuracy_of(record, entry.summary.players.mine)
        self._archive.keep_accuracy(entry, accuracy)
