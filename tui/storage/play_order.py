"""The order in which matches were last played. It is kept as a list, because a clock may have been wrong."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from engine.records.journal import new_record_path
from engine.records.safe_write import write_private

_REMEMBERED = 100
_SIMULATED = re.compile(r"game-\d{6,}\.jsonl")


def simulated_record_name(number: int) -> str:
    return f"game-{number:06}.jsonl"


def mark_played(record: Path) -> None:
    """A failure passes in silence: the table already says that the data folder cannot be written."""
    names = _played(record.parent)
    if names[:1] != [record.name]:
        names = [record.name, *(name for name in names if name != record.name)]
        with suppress(OSError, UnicodeError):  # a file's name need not be text
            write_private(_list_file(record.parent), msgspec.json.encode(names[:_REMEMBERED]))


def last_played_first(folder: Path) -> Iterator[Path]:
    """The records in `folder`, without simulated ones.

    Those that are not on the list follow by the dates in their names, and last come those whose name is
    no date in the past.
    """
    try:
        names = {name for name in os.listdir(folder) if name.endswith(".jsonl")}  # noqa: PTH208 - quicker
    except OSError:
        return
    now = new_record_path(folder, time.time() + 1).name
    unlisted = sorted((name for name in names if not _SIMULATED.fullmatch(name)), reverse=True)
    unlisted.sort(key=lambda name: (not name[0].isdigit(), name > now))
    for name in dict.fromkeys([*_played(folder), *unlisted]):
        if name in names and os.path.isfile(path := folder / name):  # noqa: PTH113 - never raises
            yield path


def _played(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_list_file(folder).read_bytes(), type=list[str])
    return []


def _list_file(folder: Path) -> Path:
    """Beside the folder, which holds nothing but records."""
    return folder.with_name(f"{folder.name}-order.json")
