"""Where one running server keeps its tables and their secrets, to bring them back after it stops."""

from contextlib import suppress
from io import FileIO
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.table.locks import Held, hold
from engine.table.saved import SavedTable
from net.failures import Cause, Failure
from net.private import write_private
from net.protocol import Key


class Door(Struct, frozen=True):
    """Where a server can be reached."""

    bind: str  # empty for every interface
    port: int
    announce: bool = True
    ssh_port: int | None = None


class Pass(Struct, frozen=True):
    """The ways in which one person can claim their place."""

    name: str
    token: str
    rejoin: str | None = None
    key: str | None = None


class SavedRoom(Struct, frozen=True):
    id: Key
    code: str | None
    unlisted: bool
    door: Door
    passes: tuple[Pass, ...]
    table: SavedTable


class Vault:
    def __init__(self, folder: Path) -> None:
        """Raises `Held` if another running copy has this folder."""
        self._folder = folder
        self._lock: FileIO | None = None
        with suppress(OSError):  # play goes on without a disk, and each save tries again
            self._take()

    def files(self) -> list[Path]:
        return sorted(self._folder.glob("*.json"))

    def save(self, room: SavedRoom) -> str | None:
        """Returns the system's words for why not, if it fails."""
        try:
            self._take()
            write_private(self._folder / f"{room.id}.json", msgspec.json.encode(room))
        except OSError as error:
            return error.strerror
        except Held:
            return "in use by another server"
        return None

    def forget(self, id: str) -> None:
        with suppress(OSError):
            (self._folder / f"{id}.json").unlink()

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            if not self.files():
                with suppress(OSError):
                    (self._folder / "lock").unlink()
                    self._folder.rmdir()

    def _take(self) -> None:
        if self._lock is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = hold(self._folder / "lock", "ab")


def read_room(path: Path) -> SavedRoom:
    try:
        return msgspec.json.decode(path.read_bytes(), type=SavedRoom)
    except (OSError, ValueError, msgspec.DecodeError):
        raise Failure(Cause.DAMAGED, path) from None
