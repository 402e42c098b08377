"""Where one running server stores its tables and their tokens, to restore them after a restart."""

import secrets
from contextlib import suppress
from io import FileIO
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.records.disk_sync import sync_soon
from engine.records.locks import Held, hold
from engine.records.safe_write import write_private
from engine.table.saved import SavedTable
from net.address import DEFAULT_PORT
from net.failures import Failure, Problem
from net.protocol import Access, Key, TableListing

ENDING = ".table"
_REWRITE_BYTES = 64 * 2**10
_Port = Annotated[int, Meta(ge=0, lt=2**16)]


class Endpoint(Struct, frozen=True):
    """Where a server can be reached."""

    bind: str  # empty for every interface
    port: _Port
    announce: bool = True
    ssh_port: _Port | None = None


USUAL_ENDPOINT = Endpoint("", DEFAULT_PORT)


class Credentials(Struct, frozen=True):
    """The ways in which one person can claim their place."""

    name: str
    token: Key
    rejoin: Key | None = None
    key: str | None = None
    profile: int | None = None  # the id of a club member's
    address: str = ""  # from which they joined, as limits and bans count it


class Removed(Struct, frozen=True):
    """Someone whom the owner has removed."""

    name: str
    device: str | None
    profile: int | None = None


class StoredTable(Struct, frozen=True, rename={"endpoint": "door", "credentials": "passes"}):
    id: Key
    code: Key | None
    unlisted: bool
    endpoint: Endpoint
    credentials: tuple[Credentials, ...]
    table: SavedTable
    creator: str = ""  # the address that it counts against
    removed: tuple[Removed, ...] = ()  # since the code was last changed
    access: Access | None = None

    def held_by(
        self, key: str | None, token: str | None = None, profile: int | None = None
    ) -> Credentials | None:
        """The place that the token holds here, or else the profile, or else the key."""
        given = (token or "").encode(errors="replace")
        for held in self.credentials:
            if secrets.compare_digest(held.token.encode(), given):
                return held
        by_profile = (held for held in self.credentials if profile and held.profile == profile)
        by_key = (held for held in self.credentials if key and held.key == key)
        return next(chain(by_profile, by_key), None)

    def listing(self, yours: bool) -> TableListing:
        table = self.table
        people = sum(seat.person for seat in table.seats)
        return TableListing(
            self.id,
            table.owner or "",
            table.rules.preset,
            people,
            len(table.seats) - people,
            table.playing,
            bool(self.code),
            yours,
            table.no_newcomers,
            self.access,
        )


class TableStore:
    def __init__(self, folder: Path) -> None:
        """Raises `Held` if another running copy has this folder."""
        self.folder = folder
        self._lock: FileIO | None = None
        with suppress(OSError):  # play goes on without a disk, and each save tries again
            self._take()

    def file(self, id: str) -> Path:
        return self.folder / f"{id}{ENDING}"

    def files(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{ENDING}"))

    def save(self, stored: StoredTable) -> str | None:
        """Returns the system's words for why not, if it fails."""
        try:
            self._take()
            _add_line(self.file(stored.id), b"\n" + msgspec.json.encode(stored))
        except OSError as error:
            return error.strerror
        except Held:
            return "in use by another server"
        return None

    def forget(self, id: str) -> None:
        with suppress(OSError):
            self.file(id).unlink()

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            if not self.files():
                with suppress(OSError):
                    (self.folder / "lock").unlink()
                    self.folder.rmdir()

    def _take(self) -> None:
        if self._lock is None:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = hold(self.folder / "lock", "ab")


def read_table(path: Path) -> StoredTable:
    """The last line is the table, or if a crash tore that, the one before."""
    with suppress(OSError):
        for line in reversed(path.read_bytes().splitlines()):
            with suppress(ValueError, RecursionError):
                if (stored := msgspec.json.decode(line, type=StoredTable)).table.valid:
                    return stored
    raise Failure(Problem.DAMAGED, path)


def _add_line(path: Path, line: bytes) -> None:
    # Replacing a file waits milliseconds for the disk, and every table on the server would wait with it.
    if path.exists() and path.stat().st_size < _REWRITE_BYTES:
        with path.open("ab") as file:
            file.write(line)
        sync_soon(path)
    else:
        write_private(path, line)
