"""The tokens that this computer's players hold, one file for each table and name."""

import hashlib
import hmac
import secrets
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.records.safe_write import write_private
from engine.table.denials import Denied
from engine.table.player_text import clean_name, printable, same_name
from net.address import Address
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


class KnownClub(Struct, frozen=True):
    id: str
    first_address: Address  # from which its secret is made


class TokenStore:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, or one that cannot be written, a seat is held only while this process runs."""
        self._folder = folder
        self._entries: dict[str, StoredToken] = {}

    def secret_for(self, server: Address) -> str:
        """What makes this computer a member at `server`. Each address gets a different one."""
        known = self._clubs().get(str(server))
        address = known.first_address if known else server
        return hmac.new(self._secret, str(address).encode(), hashlib.sha256).hexdigest()

    def remember_club(self, club: str, server: Address) -> None:
        known = self._clubs().get(str(server))
        self._write_club(server, KnownClub(club, known.first_address if known else server))

    def earlier_address(self, club: str | None, server: Address) -> Address | None:
        """Where this computer became a member of `club`, if `server` is a new address that claims to be it.

        Any server can make the claim, so only the player can say whether to believe it.
        """
        clubs = self._clubs()
        if (known := clubs.get(str(server))) and known.id == club:
            return None
        return next((known.first_address for known in clubs.values() if known.id == club), None)

    def same_server(self, server: Address, earlier: Address) -> None:
        """From now on, `server` is given the secret of `earlier`."""
        self._write_club(server, self._clubs()[str(earlier)])

    def _clubs(self) -> dict[str, KnownClub]:
        if self._folder:
            with suppress(OSError, ValueError, RecursionError):
                return msgspec.json.decode((self._folder / "clubs").read_bytes(), type=dict[str, KnownClub])
        return {}

    def _write_club(self, server: Address, known: KnownClub) -> None:
        clubs = self._clubs()
        if self._folder and clubs.get(str(server)) != known:
            with suppress(OSError):
                write_private(self._folder / "clubs", msgspec.json.encode(clubs | {str(server): known}))

    @cached_property
    def _secret(self) -> bytes:
        secret = secrets.token_bytes(32)
        if self._folder:
            with suppress(OSError):
                if stored := (self._folder / "secret").read_bytes():
                    return stored
            with suppress(OSError):
                write_private(self._folder / "secret", secret)
        return secret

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
        self._entries.pop(file, None)
        self._entries[file] = entry = StoredToken(
            admitted, printable(known_as), unlisted_at and str(unlisted_at)
        )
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
