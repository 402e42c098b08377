"""The club's members: each has a name of their own, the devices that prove it, and a few documents.

A device is an SSH key, or a computer's secret. The club has only its fingerprint.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from engine.table.denials import Denial, Denied
from engine.table.player_text import clean_name, is_clean_name, name_readings, same_name
from engine.table.seating import BOT_NAMES
from net.address import typed_source
from net.club.database import Database
from net.club_protocol import MAX_DOCUMENT_BYTES, MAX_DOCUMENTS
from net.failures import Failure, Problem

_NAMELESS = "Guest"
_NEVER_OWNED = _NAMELESS, *BOT_NAMES
_PUT_DEVICE = "INSERT OR REPLACE INTO devices (device, address, last_used, profile) VALUES (?, ?, ?, ?)"


class MemberProfile(Struct, frozen=True):
    id: int
    name: str


class Device(NamedTuple):
    fingerprint: str
    address: str  # from which it last came
    last_used: float  # in seconds since 1970


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def by_id(self, id: int | None) -> MemberProfile | None:
        return next(self._where("id = ?", id), None)

    def by_device(self, device: str | None) -> MemberProfile | None:
        return next(self._where("id = (SELECT profile FROM devices WHERE device = ?)", device), None)

    def owners_of(self, name: str) -> list[MemberProfile]:
        """Those whose name `name` could pass for. It can look like one and be spelled like another."""
        if not is_clean_name(name):  # it may be too long to be worth reading
            return []
        owners = self._where("name_key = ? OR name_shape = ?", *name_readings(name))
        return sorted(owners, key=lambda owner: owner.name != name)

    def devices(self, profile: MemberProfile) -> list[Device]:
        """The one that was used last comes first."""
        query = "SELECT device, address, last_used FROM devices WHERE profile = ? ORDER BY last_used DESC"
        return [Device(*row) for row in self._database.rows(query, profile.id)]

    def note_use(self, device: Device) -> None:
        statement = "UPDATE devices SET address = ?, last_used = ? WHERE device = ?"
        self._database.change(statement, device.address, device.last_used, device.fingerprint)

    def members_at(self, address: str) -> int:
        """How many last came from there with one of their devices."""
        query = "SELECT count(DISTINCT profile) FROM devices WHERE address = ?"
        return int(self._database.value(query, address))

    def free_name(self, typed: str, to_own: bool, in_use: Callable[[str], bool]) -> str:
        """`typed` if that can be had, and otherwise one like it."""
        try:
            stem = clean_name(typed)
        except Denied:
            stem = _NAMELESS
        names = chain([stem], _numbered(stem))
        return next(name for name in names if not in_use(name) and self._is_free(name, to_own))

    def check_name(self, name: str, for_profile: MemberProfile | None = None) -> None:
        """Raises `Denied` unless a visitor may go by `name`, or `for_profile` may own it."""
        if not self._is_free(name, for_profile is not None, for_profile):
            raise Denied(Denial.NAME_TAKEN)

    def add(
        self, device: Device, typed: str, in_use: Callable[[str], bool] = lambda name: False
    ) -> MemberProfile:
        with self._database.transaction():
            # Tables keep the id with a seat. Being random, it is nobody else's even if this file is replaced.
            profile = MemberProfile(secrets.randbits(62) + 1, self.free_name(typed, True, in_use))
            values = profile.id, profile.name, *name_readings(profile.name)
            self._database.change("INSERT INTO profiles VALUES (?, ?, ?, ?)", *values)
            self._database.change(_PUT_DEVICE, *device, profile.id)
        return profile

    def rename(self, profile: MemberProfile, name: str) -> None:
        """Raises `Denied`."""
        with self._database.transaction():
            self.check_name(name, profile)
            self._database.change(
                "UPDATE profiles SET name = ?, name_key = ?, name_shape = ? WHERE id = ?",
                name,
                *name_readings(name),
                profile.id,
            )

    def link(self, device: Device, profile: MemberProfile) -> None:
        """Gives `device` to `profile`. A profile that is left with none goes, and passes its matches on."""
        with self._database.transaction():
            former = self.by_device(device.fingerprint)
            self._database.change(_PUT_DEVICE, *device, profile.id)
            if former and not self.devices(former):
                self._database.change(
                    "UPDATE OR IGNORE history SET profile = ?, rating = NULL WHERE profile = ?",
                    profile.id,
                    former.id,
                )
                self.delete(former)

    def unlink(self, fingerprint: str) -> None:
        self._database.change("DELETE FROM devices WHERE device = ?", fingerprint)

    def delete(self, profile: MemberProfile) -> None:
        """With its devices, documents, history and ratings."""
        self._database.change("DELETE FROM profiles WHERE id = ?", profile.id)

    def documents(self, profile: MemberProfile) -> dict[str, str]:
        return dict(self._database.rows("SELECT name, text FROM documents WHERE profile = ?", profile.id))

    def store(self, profile: MemberProfile, name: str, text: str) -> None:
        if len(text.encode()) > MAX_DOCUMENT_BYTES or len({name, *self.documents(profile)}) > MAX_DOCUMENTS:
            raise Failure(Problem.TOO_MUCH_TO_STORE)
        self._database.change("INSERT OR REPLACE INTO documents VALUES (?, ?, ?)", profile.id, name, text)

    def _is_free(self, name: str, to_own: bool, asker: MemberProfile | None = None) -> bool:
        if typed_source(name):  # `uno admin` would take it for that address
            return False
        if to_own and any(same_name(name, other) for other in _NEVER_OWNED):
            return False
        return all(owner == asker for owner in self.owners_of(name))

    def _where(self, condition: str, *values: object) -> Iterator[MemberProfile]:
        rows = self._database.rows(f"SELECT id, name FROM profiles WHERE {condition}", *values)
        return (MemberProfile(*row) for row in rows)


def _numbered(stem: str) -> Iterator[str]:
    """`stem` with each small number and then with random ones, cut short where a name would be too long."""
    for number in chain(range(2, 100), iter(lambda: secrets.randbelow(10**6), None)):
        for start in *(stem[:length] for length in range(len(stem), 0, -1)), _NAMELESS:
            with suppress(Denied):
                yield clean_name(f"{start} {number}")
                break
