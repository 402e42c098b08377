"""Says who a caller is in the club, and carries out what they do to their own profile."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from engine.history.rating import Rating
from engine.table.denials import Denial, Denied
from engine.table.player_text import clean_name, printable
from net.address import is_loopback
from net.club.link_codes import LinkCodes
from net.club.observer import ClubObserver
from net.club.profiles import Device, MemberProfile, Profiles
from net.club.rate_limit import RateLimit
from net.club.ratings import Ratings
from net.club.visits import Identity, Visits
from net.club_protocol import MAX_KEYS, LinkedKey, Named, You
from net.failures import Failure, Problem
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller

NEW_MEMBERS_PER_HOUR = 100  # from one address; whoever comes after them is a visitor for now


@dataclass
class Identities:
    """Its methods raise `Failure`, and for a name, `Denied`."""

    registry: TableRegistry
    profiles: Profiles
    ratings: Ratings
    visits: Visits
    observer: ClubObserver

    def __post_init__(self) -> None:
        self.link_codes = LinkCodes(self.registry.world.clock)
        self._new_members = RateLimit(self.registry.world.clock, NEW_MEMBERS_PER_HOUR, 60 * 60)

    def member(self, caller: Caller) -> MemberProfile:
        if (profile := self.profiles.by_device(caller.device)) is None:
            raise Failure(Problem.NOT_A_MEMBER)
        return profile

    def of_member(self, profile: MemberProfile) -> Identity:
        keys = len(self.profiles.devices(profile))
        return Identity(You(profile.name, True, self.ratings.of(profile.id), keys), profile.id)

    def of_visitor(self, caller: Caller, typed: str) -> Identity:
        return Identity(You(self.profiles.free_name(typed, False, self.visits.visitors_names(caller))))

    def arrive(self, caller: Caller, request: Named) -> tuple[Identity, bool]:
        """And whether they became a member just now."""
        profile = self.profiles.by_device(caller.device)
        if profile:
            with suppress(Failure):
                self.profiles.note_use(self._device(caller))
        own_name = profile in self.profiles.owners_of(printable(request.name))
        if request.visitor or (self._shares_a_key(caller) and not own_name):
            return self.of_visitor(caller, request.name), False
        if profile:
            return self.of_member(profile), False
        if caller.device and self._may_enrol(caller):
            in_use = self.visits.visitors_names(caller)
            with suppress(Failure):  # with a full disk they can still play
                profile = self.profiles.add(self._device(caller), request.name, in_use)
                self.observer.enrolled(profile.name)
                return self.of_member(profile), True
        return self.of_visitor(caller, request.name), False

    def rename(self, caller: Caller, request: Named) -> You:
        name = clean_name(request.name)
        if self.visits.visitors_names(caller)(name):
            raise Denied(Denial.NAME_TAKEN)
        if request.visitor:
            self.profiles.check_name(name)
            if (visit := self.visits.find(caller)) and visit.name != name:
                self.observer.renamed(visit.name, name)
            self._become(caller, Identity(You(name)))
            return You(name)
        profile = self.member(caller)
        self.profiles.rename(profile, name)
        if name != profile.name:
            self.observer.renamed(profile.name, name)
        self.refresh(profile.id)
        return self.of_member(MemberProfile(profile.id, name)).you

    def link_code(self, caller: Caller) -> str:
        if len(self.profiles.devices(profile := self.member(caller))) >= MAX_KEYS:
            raise Failure(Problem.TOO_MUCH_TO_STORE)
        return self.link_codes.issue(profile.id)

    async def link(self, caller: Caller, code: str) -> Identity:
        if caller.device is None:
            raise Failure(Problem.NOT_A_MEMBER)
        look_up = partial(self.link_codes.profile_with, code)
        profile = self.profiles.by_id(await self.registry.code_throttle.check(caller.address, look_up))
        if profile is None:
            raise Failure(Problem.WRONG_LINK_CODE)
        former = self.profiles.by_device(caller.device)
        if former != profile:
            if former and len(self.profiles.devices(former)) == 1 and self._has_more_to_lose(former, profile):
                raise Failure(Problem.HAS_MATCHES)
            self.profiles.link(self._device(caller), profile)
            self.link_codes.spend(profile.id)
            self.observer.linked(profile.name)
            self._become(caller, self.of_member(profile))
            for changed in filter(None, (former, profile)):
                self.refresh(changed.id)
        return self.of_member(profile)

    def other_keys(self, caller: Caller) -> tuple[LinkedKey, ...]:
        devices = self.profiles.devices(self.member(caller))
        return tuple(
            LinkedKey(one.fingerprint, one.last_used) for one in devices if one.fingerprint != caller.device
        )

    def unlink(self, caller: Caller, fingerprint: str) -> bool:
        """False unless it is one of the member's other keys. So they always keep one."""
        if not any(key.fingerprint == fingerprint for key in self.other_keys(caller)):
            return False
        profile = self.member(caller)
        self.profiles.unlink(fingerprint)
        self.link_codes.spend(profile.id)  # whoever has the key may have asked for it
        self.observer.unlinked(profile.name)
        self.refresh(profile.id)
        return True

    def delete(self, caller: Caller) -> None:
        profile = self.member(caller)
        self.profiles.delete(profile)
        self.observer.deleted(profile.name)
        self.refresh(profile.id)

    def refresh(self, profile: int) -> None:
        """Brings the visits of a profile up to date, after any change to it."""
        for visit in self.visits:
            if visit.identity.profile == profile:
                now = self.profiles.by_device(visit.caller.device) or self.profiles.by_id(profile)
                visit.identity = self.of_member(now) if now else Identity(You(visit.name))
        self.visits.on_change()

    def _device(self, caller: Caller) -> Device:
        assert caller.device is not None
        return Device(caller.device, caller.source, self.registry.world.clock.date())

    def _become(self, caller: Caller, identity: Identity) -> None:
        if visit := self.visits.find(caller):
            visit.identity = identity
            self.visits.on_change()

    def _shares_a_key(self, caller: Caller) -> bool:
        """Whether this SSH key is on already under another user name: two people at one computer."""
        earlier = takewhile(lambda guest: guest is not caller, self.registry.tickets.guests)
        return caller.guest and any(one.device == caller.device and one.key != caller.key for one in earlier)

    def _has_more_to_lose(self, former: MemberProfile, profile: MemberProfile) -> bool:
        """Linking keeps one rating, which must not be the lesser of the two by a slip."""
        lost, kept = (self.ratings.of(each.id) or Rating() for each in (former, profile))
        return not lost.provisional and lost.matches > kept.matches

    def _may_enrol(self, caller: Caller) -> bool:
        # Behind a tunnel or a proxy, everyone comes from this machine.
        return is_loopback(caller.source) or self._new_members.take(caller.source)
