"""Summaries kept from one look at History to the next. Losing them costs only time."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from engine.history.summary import VERSION, Summary
from engine.records.safe_write import write_private

Stamp = tuple[str, int, int]  # a record's name, size and time of change
_CHECK_BYTES = 4


def load_index(path: Path) -> dict[Stamp, Summary]:
    with suppress(OSError, msgspec.DecodeError):
        data = path.read_bytes()
        if data[:_CHECK_BYTES] == _check(data[_CHECK_BYTES:]):
            return msgspec.msgpack.decode(data[_CHECK_BYTES:], type=dict[Stamp, Summary])
    return {}


def save_index(path: Path, summaries: dict[Stamp, Summary]) -> None:
    """Whole or not at all, so that two running copies cannot spoil it."""
    data = msgspec.msgpack.encode(summaries)
    with suppress(OSError):
        write_private(path, _check(data) + data)


def stamp_of(path: Path) -> Stamp:
    stat = path.stat()
    # A file's name need not be text.
    return os.fsencode(path.name).decode(errors="replace"), stat.st_size, stat.st_mtime_ns


def _check(data: bytes) -> bytes:
    """The version starts the checksum, so that another version's index never passes."""
    return zlib.crc32(data, VERSION).to_bytes(_CHECK_BYTES)
