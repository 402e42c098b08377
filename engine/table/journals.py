"""The journals that a table has open: its match's, and earlier ones that could not be written yet."""

from collections.abc import Iterator

from engine.records.journal import Journal

RETRY_SECONDS = 5


class Journals:
    def __init__(self) -> None:
        self._current: Journal | None = None
        self._unwritten: list[Journal] = []

    def __iter__(self) -> Iterator[Journal]:
        yield from self._unwritten
        if self._current:
            yield self._current

    @property
    def problem(self) -> str | None:
        return next((journal.problem for journal in self if journal.problem), None)

    def switch_to(self, journal: Journal | None) -> None:
        """The one before is closed once it is whole on disk."""
        self._unwritten, self._current = list(self), journal
        self._close_written()

    def retry(self) -> None:
        for journal in self:
            journal.flush()
        self._close_written()

    def close(self) -> None:
        for journal in self:
            journal.flush()
            journal.close()

    def _close_written(self) -> None:
        for journal in [journal for journal in self._unwritten if not journal.problem]:
            journal.close()
            self._unwritten.remove(journal)
