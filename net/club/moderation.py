"""Finds the person whom an admin means, and kicks or bans them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.table.player_text import printable, same_name
from engine.table.updates import Change, Ending
from net.address import is_loopback, typed_source
from net.admin.protocol import AdminFailure, AdminProblem, BanEntry, BanKind, Banned
from net.club.bans import Subject, member_subject, subjects
from net.club.club import Club
from net.club.visits import Place, Visit
from net.club_protocol import SentAway
from net.failures import Failure, Problem
from net.server.table_store import Credentials
from net.server.tickets import device_of

HOUSEHOLD_MEMBERS = 6  # an address with more is taken to be a school's or an office's
_FINGERPRINT = re.compile(r"SHA256:[A-Za-z0-9+/]{43}|[0-9a-f]{64}")


class _Target(NamedTuple):
    subject: Subject
    name: str  # to show; with no key, it also tells the person from others at their address


class _Held(NamedTuple):
    """A place whose holder has no stream open. With their token they can still send commands."""

    table: str
    credentials: Credentials


class _Someone(NamedTuple):
    name: str
    address: str
    device: str | None
    subjects: list[Subject]
    where: Visit | _Held

    def fits(self, target: _Target) -> bool:
        by_name = target.subject[0] is BanKind.KEYLESS
        return target.subject in self.subjects and (not by_name or same_name(self.name, target.name))

    def is_at(self, target: _Target) -> bool:
        return target.subject == (BanKind.ADDRESS, self.address)


class Moderation:
    """Its methods raise `AdminFailure`. `who` is an IP address, a key's fingerprint, or else a name."""

    def __init__(self, club: Club) -> None:
        self._club = club

    async def kick(self, who: str) -> tuple[str, ...]:
        """Returns the names of those who were sent away."""
        target = self._find(who)
        # A ban on an address spares its members, but a kick need not.
        whom = [one for one in self._everyone() if one.fits(target) or one.is_at(target)]
        if not (kicked := await self._send_away(whom, target, Problem.KICKED)):
            raise AdminFailure(AdminProblem.NOBODY, who)
        return kicked

    async def ban(self, who: str) -> Banned:
        target = self._find(who)
        kind, subject = target.subject
        if not subject:  # a seat that version 1.0 stored has no address
            raise AdminFailure(AdminProblem.NOBODY, who)
        # A member may be on under another name.
        profile = self._club.profiles.by_id(int(subject)) if kind is BanKind.MEMBER else None
        ban = BanEntry(kind, subject, (profile or target).name, self._club.registry.world.clock.date())
        self._club.bans.add(ban)
        whom = [one for one in self._everyone() if one.fits(target)]
        addresses = {one.address for one in whom}
        if profile:
            addresses.add(self._club.profiles.devices(profile)[0].address)
        closed = tuple(filter(self._may_close, sorted(addresses))) if kind is not BanKind.ADDRESS else ()
        for address in closed:  # or they would be back at once, with a new key
            self._club.bans.add(replace(ban, kind=BanKind.NEWCOMERS, subject=address))
        return Banned(ban, await self._send_away(whom, target, Problem.BANNED), closed)

    def unban(self, who: str) -> tuple[BanEntry, ...]:
        bans = self._club.bans.all()
        if target := self._by_address_or_key(who):
            lifted = tuple(ban for ban in bans if ban.subject == target.subject[1])
        else:
            lifted = tuple(ban for ban in bans if same_name(ban.name, printable(who)))
        if not lifted:
            raise AdminFailure(AdminProblem.NOT_BANNED, who)
        for ban in lifted:
            self._club.bans.lift(ban)
        return lifted

    async def send_away_unlinked(self, device: str) -> None:
        """From the seats that it took as well, since it has their tokens."""
        whom = [one for one in self._everyone() if one.device == device]
        await self._send_away(whom, _Target((BanKind.KEY, device), device), Problem.UNLINKED)

    def _may_close(self, address: str) -> bool:
        """Not a school's or a tunnel's, which too many share. With a list of keys there is no need."""
        shared = is_loopback(address) or self._club.profiles.members_at(address) > HOUSEHOLD_MEMBERS
        return bool(address) and not shared and not self._club.key_list

    def _find(self, who: str) -> _Target:
        if target := self._by_address_or_key(who):
            return target
        name = printable(who)
        found = {member_subject(owner.id): owner.name for owner in self._club.profiles.owners_of(name)[:1]}
        for someone in self._everyone():
            if same_name(someone.name, name):
                found.setdefault(someone.subjects[0], someone.name)
        if len(found) != 1:
            raise AdminFailure(AdminProblem.WHICH_PERSON if found else AdminProblem.NOBODY, who)
        return _Target(*found.popitem())

    def _by_address_or_key(self, typed: str) -> _Target | None:
        who = typed.strip()
        if address := typed_source(who):
            return _Target((BanKind.ADDRESS, address), address)
        if not _FINGERPRINT.fullmatch(who):
            return None
        if profile := self._club.profiles.by_device(who):
            return _Target(member_subject(profile.id), profile.name)
        return _Target((BanKind.KEY, who), who)

    def _everyone(self) -> Iterator[_Someone]:
        connected = set()
        for visit in self._club.visits:
            connected |= {hosted.credentials(member) for hosted, member in visit.places}
            its = self._subjects(visit.caller.source, visit.caller.device, visit.identity.profile)
            yield _Someone(visit.name, visit.caller.source, visit.caller.device, its, visit)
        for stored in list(self._club.registry.stored.values()):
            for held in set(stored.credentials) - connected:
                its = self._subjects(held.address, device_of(held.key), held.profile)
                yield _Someone(held.name, held.address, device_of(held.key), its, _Held(stored.id, held))

    def _subjects(self, address: str, device: str | None, profile: int | None = None) -> list[Subject]:
        profiles = self._club.profiles
        return subjects(address, device, profiles.by_id(profile) or profiles.by_device(device))

    async def _send_away(self, people: list[_Someone], target: _Target, why: Problem) -> tuple[str, ...]:
        """From every table, where a bot takes over, from the club, and from SSH."""
        visits = [someone.where for someone in people if isinstance(someone.where, Visit)]
        places = [place for someone in people for place in await self._places(someone.where)]
        for hosted, member in places:
            if member in hosted.table.seating.members and not hosted.table.closed:
                hosted.table.dismiss(member, Ending.REMOVED)
                hosted.table.remove(member.name, Change.REMOVED)
        for visit in visits:
            visit.send(SentAway(why))
            visit.end_stream()
        members = [place.member for place in places]
        for guest in self._club.registry.tickets.guests:
            theirs = self._club.visits.find(guest) in visits or guest.member in members
            by_key = guest.device and target.subject in self._subjects(guest.source, guest.device)
            if guest.send_away and (theirs or by_key):
                guest.send_away(why)
        return tuple(dict.fromkeys(someone.name for someone in people))

    async def _places(self, where: Visit | _Held) -> list[Place]:
        if isinstance(where, Visit):
            return list(where.places)
        with suppress(Failure):  # the table has closed, or cannot be restored
            hosted = await self._club.registry.load(where.table)
            if member := hosted.member(where.credentials):
                return [Place(hosted, member)]
        return []
