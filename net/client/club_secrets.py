"""The secrets that make this computer a member of clubs: one for each, so that none learns another's."""

import hashlib
import hmac
import secrets
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.records.safe_write import write_private
from net.address import Address


class KnownClub(Struct, frozen=True):
    id: str
    first_address: Address  # from which its secret is made


class ClubSecrets:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def secret_for(self, server: Address) -> str:
        return hmac.new(self._seed, str(self._first_address(server)).encode(), hashlib.sha256).hexdigest()

    def remember(self, club: str, server: Address) -> None:
        self._write_club(server, KnownClub(club, self._first_address(server)))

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

    def _first_address(self, server: Address) -> Address:
        known = self._clubs().get(str(server))
        return known.first_address if known else server

    def _clubs(self) -> dict[str, KnownClub]:
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(self._read("clubs"), type=dict[str, KnownClub])
        return {}

    def _write_club(self, server: Address, known: KnownClub) -> None:
        if (clubs := self._clubs()).get(str(server)) != known:
            self._write("clubs", msgspec.json.encode(clubs | {str(server): known}))

    @cached_property
    def _seed(self) -> bytes:
        if not (seed := self._read("secret")):
            self._write("secret", seed := secrets.token_bytes(32))
        return seed

    def _read(self, name: str) -> bytes:
        with suppress(OSError):
            return (self._folder / name).read_bytes() if self._folder else b""
        return b""

    def _write(self, name: str, data: bytes) -> None:
        if self._folder:
            with suppress(OSError):
                write_private(self._folder / name, data)
