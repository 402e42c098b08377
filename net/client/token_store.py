"""The tokens that this computer's players hold, one file for each table and name."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.records.safe_write import write_private
from engine.table.denials import Denied
from engine.table.player_text import clean_name, printable, same_name
from net.address import Address
from net.client.club_secrets import ClubSecrets
from net.protocol import Admitted

_KEPT_SECONDS = 30 * 24 * 60 * 60


class StoredToken(Struct, frozen=True):
    admitted: Admitted
    known_as: str  # the name that the player goes by, which that table may have found taken
    unlisted_at: str | None  # the server's address, for a table that no listing shows

    def belongs_to(self, name: str) -> bool:
        try:
            clean_name(self.known_as)
        except Denied:  # version 1.0 allowed that name, and its player has had to take another
            return True
        return same_name(self.admitted.name, name) or same_name(self.known_as, name)


class TokenStore:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, or one that cannot be written, a seat is held only while this process runs."""
        self.clubs = ClubSecrets(folder)
        self._folder = folder
        self._entries: dict[str, StoredToken] = {}

    def entries(self, name: str) -> list[StoredToken]:
        """The tokens that a player of this name may use, the newest first."""
        stored = []
        for path in self._folder.glob("*.json") if self._folder else ():
            with suppress(OSError, ValueError, RecursionError):
                if (written := path.stat().st_mtime) < time.time() - _KEPT_SECONDS:
                    path.unlink()
                else:
                    stored.append((written, msgspec.json.decode(path.read_bytes(), type=StoredToken)))
        stored.sort(key=lambda pair: pair[0], reverse=True)
        entries = [*reversed(self._entries.values()), *(entry for _, entry in stored)]
        return [entry for entry in entries if entry.belongs_to(printable(name))]

    def put(self, admitted: Admitted, known_as: str, unlisted_at: Address | None) -> None:
        file = _file(admitted)
        entry = StoredToken(admitted, printable(known_as), unlisted_at and str(unlisted_at))
        self._entries.pop(file, None)  # so that it counts as the newest
        self._entries[file] = entry
        if self._folder:
            with suppress(OSError):
                write_private(self._folder / file, msgspec.json.encode(entry))

    def discard(self, admitted: Admitted) -> None:
        self._entries.pop(_file(admitted), None)
        if self._folder:
            with suppress(OSError):
                (self._folder / _file(admitted)).unlink()


def _file(admitted: Admitted) -> str:
    return hashlib.sha256(f"{admitted.table} {admitted.name.casefold()}".encode()).hexdigest()[:32] + ".json"
