"""Where a host's tables are stored. The home screen asks, so this imports no network library."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from engine.records.locks import Held
from net.failures import Failure, Problem
from net.server.table_store import ENDING, StoredTable, TableStore, read_table

ARRIVING_FILE = "arriving.json"  # a table that is being passed to this computer
_LOBBY_WAITS_SECONDS = 60 * 60


def new_folder(state: Path) -> Path:
    """For a table that this computer is about to host."""
    return state / "hosted" / secrets.token_hex(6)


def discard_arriving(folder: Path) -> None:
    with suppress(OSError):
        (folder / ARRIVING_FILE).unlink()


def hosted_files(state: Path, *patterns: str) -> list[Path]:
    """Those in every table's folder, the newest first."""
    paths = [path for pattern in patterns for path in state.glob(f"hosted/*/{pattern}")]
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def waiting_table(state: Path) -> StoredTable | None:
    """The table that would be reopened, if it has an unfinished match, or had guests a short while ago."""
    with suppress(Failure, OSError):
        store, stored = last_table(state)
        store.close()
        recent = time.time() - store.file(stored.id).stat().st_mtime < _LOBBY_WAITS_SECONDS
        return stored if stored.table.playing or (recent and stored.credentials) else None
    return None


def last_table(state: Path) -> tuple[TableStore, StoredTable]:
    """The newest that is not running. The caller closes the store. Raises `Failure`."""
    for path in hosted_files(state, f"*{ENDING}"):
        with suppress(Held):
            stored = read_table(path)
            return TableStore(path.parent), stored
    raise Failure(Problem.NOTHING_TO_RESUME)
