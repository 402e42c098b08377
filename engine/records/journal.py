"""A record on disk: append-only, held by one process, and written again after a failure."""

import os
import shutil
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path

from engine.records.disk_sync import sync_soon
from engine.records.format import BadRecord, whole_lines
from engine.records.locks import Held, hold

MAX_RECORD_BYTES = 50 * 2**20


class RecordTooLarge(Exception):
    pass


RECORD_ERRORS = (OSError, BadRecord, Held, RecordTooLarge)  # all that opening a record can raise


def read_record(path: Path) -> bytes:
    with path.open("rb") as file:
        # The size refuses a large file unread; the bounded read refuses one that has none, such as a pipe.
        if os.fstat(file.fileno()).st_size <= MAX_RECORD_BYTES:
            data = file.read(MAX_RECORD_BYTES + 1)
            if len(data) <= MAX_RECORD_BYTES:
                return data
    raise RecordTooLarge


def new_record_path(folder: Path, date: float) -> Path:
    """Names sort by when the match began. No player's text goes into them."""
    began = time.strftime("%Y%m%d-%H%M%S", time.gmtime(date))
    return folder / f"{began}-{int(date % 1 * 1000):03}-{os.urandom(3).hex()}.jsonl"


def move_record(path: Path, folder: Path) -> Path:
    """Returns where the record is afterwards, which is where it was if the disk refuses."""
    moved = folder / path.name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(path, moved)
    except OSError:
        with suppress(OSError):
            if path.exists():
                moved.unlink()  # part of a copy, from one disk to another
        return path
    sync_soon(moved)
    return moved


class Journal:
    def __init__(self, path: Path | None) -> None:
        """A new record, whose file is made by the first write that succeeds."""
        self.path = path
        self.data = bytearray()
        self.problem: str | None = None
        self._file: FileIO | None = None
        self._written = 0
        self._size_when_read: int | None = None  # of a file that exists, but is not held now

    @classmethod
    def reopen(cls, record: Path | bytes) -> "Journal":
        """Take an existing record to carry it on. One that is given as bytes stays in memory."""
        if isinstance(record, Path):
            journal = cls._reopen_file(record)
        else:
            journal = cls(None)
            journal.data += whole_lines(record)
        if not journal.data.endswith(b"\n"):
            journal.data += b"\n"
        return journal

    @classmethod
    def _reopen_file(cls, path: Path) -> "Journal":
        """The file is not changed until the first `append`."""
        journal = cls(path)
        try:
            journal._file = hold(path, "r+b")
        except OSError as error:
            journal.problem = error.strerror
        try:
            journal.data += whole_lines(read_record(path))
        except BaseException:
            journal.close()
            raise
        journal._written = len(journal.data)
        journal._size_when_read = path.stat().st_size
        return journal

    @property
    def unwritten_moves(self) -> int:
        return self.data.count(b'"do":', self.data.rfind(b"\n", 0, self._written) + 1) if self.path else 0

    def append(self, line: bytes) -> None:
        self.data += line
        self.flush()

    def flush(self) -> None:
        """Write all that is unwritten, in order. A failure stays in `problem` until a write succeeds."""
        if self.path is None or self._written == len(self.data):
            return
        try:
            file = self._file = self._file or self._open(self.path)
            if file.seek(0, os.SEEK_END) != self._written:
                file.truncate(file.seek(self._written))  # a line that a crash tore
            while self._written < len(self.data):
                self._written += file.write(self.data[self._written :])
            self.problem = None
            sync_soon(self.path)
        except OSError as error:
            self.problem = error.strerror

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
            self._file = None
            self._size_when_read = self._written

    def move_to(self, folder: Path) -> None:
        """Close the record and move it. It stays where it is while any of it is unwritten."""
        if self.path and self.path.parent != folder and not self.problem:
            self.close()
            self.path = move_record(self.path, folder)

    def _open(self, path: Path) -> FileIO:
        if self._size_when_read is not None:
            with suppress(Held):
                file = hold(path, "r+b")
                if os.fstat(file.fileno()).st_size == self._size_when_read:
                    return file
                file.close()
            # Another copy took the match on while this one could not write: carry on in a new record.
            path = self.path = new_record_path(path.parent, time.time())
            self._written, self._size_when_read = 0, None
        path.parent.mkdir(parents=True, exist_ok=True)
        return hold(path, "xb")
