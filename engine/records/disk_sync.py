"""Gets what was written onto the disk itself, against a power cut, without making anyone wait for it."""

import atexit
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

DELAY_SECONDS = 1.0  # so that a burst of moves costs the disk one flush

_written: set[Path] = set()
_lock = threading.Lock()


def sync_soon(path: Path) -> None:
    with _lock:
        if not _written:
            timer = threading.Timer(DELAY_SECONDS, sync_now)
            timer.daemon = True
            timer.start()
        _written.add(path)


@atexit.register
def sync_now() -> None:
    with _lock:
        files = list(_written)
        _written.clear()
    # A new file's name is in its folder. Windows opens no folder, and flushes only what is open for writing.
    for path, mode in (dict.fromkeys(files, os.O_WRONLY) | {f.parent: os.O_RDONLY for f in files}).items():
        with suppress(OSError):
            handle = os.open(path, mode)
            try:
                _flush(handle)
            finally:
                os.close(handle)


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network and FAT volumes offer only fsync
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)
