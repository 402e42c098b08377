"""Matches that are files on this computer. The rating is rebuilt from them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from engine.history.archive import Archive, ArchivedMatch
from engine.history.index import Index, Stamp, stamp_of
from engine.history.rating import Rating, rate
from engine.history.summary import Summarizer
from engine.records.format import BadRecord
from engine.records.journal import RecordTooLarge, read_record
from engine.records.locks import hold

_FIRST_SCREEN = 30  # entries that are taken from the index at once


def record_names(folder: Path) -> list[str]:
    """Newest first."""
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208 - several times quicker
        return sorted((name for name in names if name.endswith(".jsonl")), reverse=True)
    return []


def records_in(folder: Path) -> list[str]:
    """Their paths, newest first."""
    start = f"{folder}{os.sep}"
    return [start + name for name in record_names(folder)]


class FileArchive(Archive):
    """Its coroutines raise `RECORD_ERRORS`."""

    def __init__(self, paths: Iterable[Path | str], index: Path | None = None) -> None:
        super().__init__()
        self.entries = [ArchivedMatch(str(path)) for path in paths]
        self.unread = len(self.entries)
        self._index = Index(index)
        self._stamps: dict[ArchivedMatch, Stamp] = {}
        for entry in self.entries[:_FIRST_SCREEN]:
            with suppress(OSError):
                self.unread -= self._recall(entry)

    def finished(self) -> list[ArchivedMatch]:
        return sorted(super().finished(), key=_ended)

    def reading(self) -> Iterator[None]:
        for waiting in self.entries:
            while not waiting.read:
                yield from self._read(next((entry for entry in self.in_sight if not entry.read), waiting))
                self.unread -= 1
                yield
        yield from self._rate()
        self._index.keep_only(self._stamps.values())
        self.whole = True
        self.save()

    async def list_more(self) -> bool:
        return False

    async def record(self, entry: ArchivedMatch) -> bytes:
        assert entry.path is not None
        # A pipe has no size, and to open it would be to wait for ever.
        return read_record(entry.path) if entry.path.stat().st_size else b""

    async def delete(self, entry: ArchivedMatch) -> None:
        assert entry.path is not None
        if entry.path.is_file():
            hold(entry.path, "rb").close()  # not while another copy is playing it
        entry.path.unlink(missing_ok=True)
        self.entries.remove(entry)
        self._stamps.pop(entry, None)
        self.unread, self.whole = self.unread - (not entry.read), False

    def keep_accuracy(self, entry: ArchivedMatch, accuracy: float | None) -> None:
        entry.reviewed, entry.accuracy = True, accuracy
        self._index.learn(self._stamps[entry], entry)

    def save(self) -> None:
        self._index.save()

    def _recall(self, entry: ArchivedMatch) -> bool:
        assert entry.path is not None
        # Stamped first: a record that grows meanwhile is then read again next time.
        stamp = self._stamps[entry] = stamp_of(entry.path)
        return self._index.recall(stamp, entry)

    def _read(self, entry: ArchivedMatch) -> Iterator[None]:
        assert entry.path is not None
        try:
            if not self._recall(entry):
                stamp = self._stamps[entry]
                summarizer = Summarizer(read_record(entry.path) if stamp.size else b"")
                yield from summarizer.reading()
                entry.summary = summarizer.summary()
                self._index.learn(stamp, entry)
        except (OSError, BadRecord, RecordTooLarge) as damage:
            entry.damage = damage.with_traceback(None)  # which would hold on to the whole record

    def _rate(self) -> Iterator[None]:
        """A rating from the index stands if it began where the match before it ended."""
        rating = Rating()
        for entry in self.finished():
            assert entry.summary is not None and entry.summary.players.mine is not None
            seat = entry.summary.players.mine
            if entry.before != rating and (after := rate(entry.summary, {seat: rating})):
                entry.before, entry.after = rating, after[seat]
                self._index.learn(self._stamps[entry], entry)
            rating = entry.after or rating
            yield


def _ended(entry: ArchivedMatch) -> float:
    assert entry.summary is not None
    return entry.summary.finished or entry.summary.started or 0
