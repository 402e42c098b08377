"""What has been learned about each record, kept from one run to the next. Losing it costs only time."""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, Raw, msgpack

from engine.history.archive import ArchivedMatch
from engine.history.rating import BOT_RATINGS, Rating
from engine.history.summary import VERSION, Summary
from engine.records.safe_write import write_private

# It starts the checksum, so that an index from another version, or from other bots, never passes.
_MEANING = zlib.crc32(msgpack.encode((VERSION, BOT_RATINGS)))
_CHECK_BYTES = 4
_LEARNED = msgpack.Decoder(tuple[Summary, Rating | None, Rating | None, bool, float | None])


class Stamp(NamedTuple):
    name: str
    size: int
    changed: int


def stamp_of(path: Path) -> Stamp:
    stat = path.stat()
    # A file's name need not be text.
    return Stamp(os.fsencode(path.name).decode(errors="replace"), stat.st_size, stat.st_mtime_ns)


class Index:
    """An entry is decoded only when it is asked for, so that a large index opens at once."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._known = _load(path) if path else {}
        self._changed = False

    def recall(self, stamp: Stamp, entry: ArchivedMatch) -> bool:
        """Fills `entry` in, if the record is known."""
        if known := self._known.get(stamp):
            entry.summary, entry.before, entry.after, entry.reviewed, entry.accuracy = _LEARNED.decode(known)
        return known is not None

    def learn(self, stamp: Stamp, entry: ArchivedMatch) -> None:
        learned = entry.summary, entry.before, entry.after, entry.reviewed, entry.accuracy
        self._known[stamp], self._changed = Raw(msgpack.encode(learned)), True

    def keep_only(self, stamps: Iterable[Stamp]) -> None:
        for stamp in self._known.keys() - stamps:
            del self._known[stamp]
            self._changed = True

    def save(self) -> None:
        """Whole or not at all, so that two running copies cannot spoil it."""
        if self._path and self._changed:
            data, self._changed = msgpack.encode(self._known), False
            with suppress(OSError):
                write_private(self._path, _check(data) + data)


def _load(path: Path) -> dict[Stamp, Raw]:
    with suppress(OSError, DecodeError):
        data = memoryview(path.read_bytes())
        if data[:_CHECK_BYTES] == _check(data[_CHECK_BYTES:]):
            return msgpack.decode(data[_CHECK_BYTES:], type=dict[Stamp, Raw])
    return {}


def _check(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, _MEANING).to_bytes(_CHECK_BYTES)
