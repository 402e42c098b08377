"""Stored matches: listed at once, and summarized a little at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.history.index import Stamp, load_index, save_index, stamp_of
from engine.history.summary import Summary, summarize
from engine.records.format import BadRecord
from engine.records.journal import RecordTooLarge, read_record


@dataclass(eq=False)
class ArchivedMatch:
    path: Path
    stamp: Stamp | None = None
    summary: Summary | None = None
    damage: Exception | None = None

    @property
    def read(self) -> bool:
        return self.summary is not None or self.damage is not None


def records_in(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob("*.jsonl"), key=lambda path: path.name, reverse=True)


class Archive:
    def __init__(self, paths: Iterable[Path], index: Path | None = None) -> None:
        self.entries = [ArchivedMatch(path) for path in paths]
        self.unread = len(self.entries)
        self.in_sight: Sequence[ArchivedMatch] = ()  # read before the rest
        self._index = index
        self._known = load_index(index) if index else {}
        self._learned = False

    def reading(self) -> Iterator[None]:
        """Fills the entries in, a little at each step."""
        for waiting in self.entries:
            while not waiting.read:
                yield from self._read(next((entry for entry in self.in_sight if not entry.read), waiting))
                self.unread -= 1
                yield
        self._known = {}
        self.save()

    def save(self) -> None:
        """Keep what has been learned so far."""
        if self._index and self._learned:
            read = {entry.stamp: entry.summary for entry in self.entries if entry.stamp and entry.summary}
            save_index(self._index, self._known | read)
            self._learned = False

    def _read(self, entry: ArchivedMatch) -> Iterator[None]:
        try:
            # Stamped first: a record that grows meanwhile is then read again next time.
            entry.stamp = stamp_of(entry.path)
            entry.summary = self._known.get(entry.stamp)
            if entry.summary is None:
                # A pipe has no size, and to open it would be to wait for ever.
                entry.summary = yield from summarize(read_record(entry.path) if entry.stamp[1] else b"")
                self._learned = True
        except (OSError, BadRecord, RecordTooLarge) as damage:
            entry.damage = damage.with_traceback(None)  # which would hold on to the whole record
