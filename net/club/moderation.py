"""Finds the person whom an admin means, and kicks or bans them."""

import re
from contextlib import suppress

from engine.table.player_text import printable, same_name
from engine.table.updates import Change, Ending
from net.admin.protocol import AdminFailure, AdminProblem, BanEntry, BanKind, Banned
from net.club.bans import Subject, member_subject, subjects
from net.club.club import Club
from net.club.visits import Place, Visit
from net.club_protocol import SentAway
from net.failures import Failure, Problem
from net.server.table_store import Credentials
from net.server.tickets import Caller, device_of, source_of

_FINGERPRINT = re.compile(r"SHA256:[A-Za-z0-9+/]{43}|[0-9a-f]{64}")


class Moderation:
    """Its methods raise `AdminFailure`. `who` is an IP address, a key's fingerprint, or else a name."""

    def __init__(self, club: Club) -> None:
        self._club = club

    async def kick(self, who: str) -> tuple[str, ...]:
        """Returns the names of those who were sent away."""
        subject, name = self._find(who)
        if not (kicked := await self._send_away(subject, name, Problem.KICKED)):
            raise AdminFailure(AdminProblem.NOBODY, who)
        return kicked

    async def ban(self, who: str) -> Banned:
        subject, name = self._find(who)
        ban = BanEntry(*subject, name, self._club.registry.world.clock.date())
        self._club.bans.add(ban)
        return Banned(ban, await self._send_away(subject, name, Problem.BANNED))

    def unban(self, who: str) -> tuple[BanEntry, ...]:
        given = (self._spelled_out(who) or (None, None))[1]
        bans = self._club.bans.all()
        lifted = tuple(ban for ban in bans if who.strip() == ban.subject or given == ban.subject)
        lifted = lifted or tuple(ban for ban in bans if same_name(ban.name, printable(who)))
        if not lifted:
            raise AdminFailure(AdminProblem.NOT_BANNED, who)
        for ban in lifted:
            self._club.bans.lift(ban)
        return lifted

    def _find(self, who: str) -> tuple[Subject, str]:
        """With the name to show for them."""
        if subject := self._spelled_out(who):
            member = subject[0] is BanKind.MEMBER and self._club.profiles.by_id(int(subject[1]))
            return subject, member.name if member else subject[1]
        name = printable(who)
        found = {member_subject(owner.id): owner.name for owner in self._club.profiles.owners_of(name)[:1]}
        named = [visit for visit in self._club.visits if same_name(visit.name, name)]
        for visit in named:
            found.setdefault(self._subjects_of(visit)[0], visit.name)
        if not found:
            raise AdminFailure(AdminProblem.NOBODY, who)
        if len(found) > 1:
            raise AdminFailure(AdminProblem.WHICH_PERSON, who)
        return found.popitem()

    def _spelled_out(self, who: str) -> Subject | None:
        """For an address or a fingerprint."""
        who = who.strip()
        with suppress(ValueError):
            return BanKind.ADDRESS, source_of(who.removesuffix("/64").strip("[]"))
        if _FINGERPRINT.fullmatch(who):
            profile = self._club.profiles.by_device(who)
            return member_subject(profile.id) if profile else (BanKind.KEY, who)
        return None

    def _subjects(self, caller: Caller) -> list[Subject]:
        return subjects(caller, self._club.profiles.by_device(caller.device))

    def _subjects_of(self, visit: Visit) -> list[Subject]:
        """A member's client can be at a table with only its token."""
        profile = visit.identity.profile
        return [member_subject(profile)] if profile else self._subjects(visit.caller)

    async def _send_away(self, subject: Subject, name: str, why: Problem) -> tuple[str, ...]:
        """From the club, from SSH, and from every table, where a bot takes over."""
        club, kind = self._club, subject[0]
        places = await self._places(subject)
        visits = [visit for visit in club.visits if subject in self._subjects_of(visit)]
        guests = [guest for guest in club.registry.tickets.guests if subject in self._subjects(guest)]
        if kind is BanKind.KEYLESS and why is Problem.KICKED:  # others with no key may share the address
            visits = [visit for visit in visits if same_name(visit.name, name)]
            guests = [visit.caller for visit in visits]
        names = [*(visit.name for visit in visits), *(place.member.name for place in places)]
        for hosted, member in [*places, *(place for visit in visits for place in visit.places)]:
            if member in hosted.table.seating.members and not hosted.table.closed:
                hosted.table.dismiss(member, Ending.REMOVED)
                hosted.table.remove(member.name, Change.REMOVED)
        for visit in visits:
            if visit.stream:
                visit.stream.put(SentAway(why))
                visit.stream.end()
        for guest in guests:
            if guest.send_away:
                guest.send_away(why)
        return tuple(dict.fromkeys(names or [name] * bool(guests)))

    async def _places(self, subject: Subject) -> list[Place]:
        """Those that a member or a key holds, whether or not they are connected."""

        def theirs(held: Credentials) -> bool:
            device = device_of(held.key)
            owner = held.profile or ((profile := self._club.profiles.by_device(device)) and profile.id)
            return subject == (member_subject(owner) if owner else (BanKind.KEY, device))

        registry, places = self._club.registry, []
        for stored in list(registry.stored.values()):
            for held in filter(theirs, stored.credentials):
                with suppress(Failure):  # the table has closed, or cannot be restored
                    hosted = await registry.load(stored.id)
                    if member := hosted.member(held):
                        places.append(Place(hosted, member))
        return places
