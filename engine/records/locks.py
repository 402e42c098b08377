"""Files that one running copy holds at a time."""

import os
import sys
from io import FileIO
from pathlib import Path


class Held(Exception):
    """Another running copy has the file."""


def hold(path: Path, mode: str) -> FileIO:
    """Open a file, readable by its owner alone, with a lock that ends with the process however that ends."""
    file = FileIO(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600))
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        file.close()
        raise Held from None
    except OSError:
        pass  # some network file systems have no locks, and can be written all the same
    return file


if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        # Windows locks keep readers out too, so lock a byte that no file of ours reaches.
        file.seek(2**30)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
