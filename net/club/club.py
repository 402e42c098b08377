"""Puts the club's parts together, and answers for them to the server's tables."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING

from engine.history.rating import Rating
from engine.table.player_text import printable
from engine.table.seating import Member
from engine.table.updates import Said
from net.club.bans import Bans
from net.club.database import Database
from net.club.history import History
from net.club.identities import Identities
from net.club.join_requests import JoinRequestQueue
from net.club.matchmaking import Matchmaker
from net.club.observer import ClubObserver
from net.club.overviews import Overviews
from net.club.profiles import Profiles
from net.club.ratings import Ratings
from net.club.results import Results
from net.club.visits import Identity, Place, Visits
from net.club_protocol import Notice, Welcome, You
from net.failures import Failure, Problem
from net.server.event_stream import EventStream
from net.server.hosted_table import HostedTable
from net.server.membership import Membership
from net.server.table_registry import TableRegistry
from net.server.table_store import StoredTable
from net.server.tickets import Caller

if TYPE_CHECKING:
    from net.club.key_list import KeyList

SPEAKER = "Server (host)"  # in a table's chat; no player can have a name with that label


class Club(Membership):
    def __init__(
        self, registry: TableRegistry, database: Database, observer: ClubObserver, key_list: "KeyList | None"
    ) -> None:
        """Makes itself the registry's `membership`. With a `key_list`, nobody else gets in."""
        clock = registry.world.clock
        self.id = database.id
        self.registry = registry
        self.database = database
        self.profiles = Profiles(database)
        self.bans = Bans(database, clock)
        self.ratings = Ratings(database, clock)
        self.history = History(database, registry.records, clock)
        self.results = Results(database, self.ratings, self.history, registry.records, clock)
        self.visits = Visits(clock)
        self.identities = Identities(registry, self.profiles, self.ratings, self.visits, observer)
        self.matchmaker = Matchmaker(registry, self.visits)
        self.join_requests = JoinRequestQueue(registry, self.visits)
        self._overviews = Overviews(registry, self.visits)
        self._observer = observer
        self.key_list = key_list
        registry.membership = self
        registry.tickets.check = self.check
        database.on_problem = observer.storing
        self.results.on_rated = self._rated
        self.visits.on_arrival = observer.arrived
        self.visits.on_departure = observer.left
        self.visits.on_change = self._changed
        if key_list:
            key_list.on_problem = observer.bad_key_list

    def welcome(
        self, caller: Caller, identity: Identity, new: bool = False, renamed: bool = False
    ) -> Welcome:
        profile = self.profiles.by_id(identity.profile)
        documents = self.profiles.documents(profile) if profile else {}
        return Welcome(self.database.id, self._overviews.now(caller, identity), documents, new, renamed)

    @contextmanager
    def following(self, caller: Caller, identity: Identity, stream: EventStream) -> Iterator[None]:
        """For as long as the club's stream is open."""
        with self.visits.following(caller, identity, stream) as visit:
            self._overviews.send_first(visit)
            try:
                yield
            finally:
                if visit.stream is stream:
                    self.matchmaker.withdraw(visit)
                    self.join_requests.withdraw(visit)

    def announce(self, notice: Notice) -> None:
        for visit in self.visits:
            visit.send(notice)
        for hosted in self.registry.tables.values():
            hosted.table.announce([Said(SPEAKER, notice.text)])

    def check(self, caller: Caller) -> None:
        if self.key_list and not self.key_list.admits(caller.device, caller.address):
            raise Failure(Problem.MEMBERS_ONLY)
        if self.bans.keep_out(caller, profile := self.profiles.by_device(caller.device)):
            raise Failure(Problem.BANNED)
        if not (profile or self.visits.find(caller)) and self.bans.closed_to_newcomers(caller.source):
            raise Failure(Problem.ADDRESS_CLOSED)

    def profile_of(self, caller: Caller, name: str) -> int | None:
        profile = self.profiles.by_device(caller.device)
        return profile.id if profile and self.profiles.owners_of(printable(name)) == [profile] else None

    def check_name(self, name: str) -> None:
        self.profiles.check_name(name)

    def connected(self, caller: Caller, hosted: HostedTable, member: Member) -> AbstractContextManager[None]:
        identity, held = Identity(You(member.name)), hosted.credentials(member)
        with suppress(Failure):  # a match goes on without the database
            if held and (profile := self.profiles.by_id(held.profile)):
                identity = self.identities.of_member(profile)
        return self.visits.at_table(caller, identity, Place(hosted, member))

    def table_changed(self, hosted: HostedTable, before: StoredTable) -> None:
        if record := hosted.stored.table.record_in_play:
            self.results.follow(record, hosted)
        elif record := before.table.record_in_play:
            self._match_ended(hosted, record)
        if hosted.stored != before:
            for held in set(hosted.stored.credentials) - set(before.credentials):
                self._observer.joined(hosted.id, held.name, held.address)
            self._changed()

    def table_closed(self, stored: StoredTable) -> None:
        if record := stored.table.record_in_play:
            self.results.abandoned(record)
        self._changed()

    def _match_ended(self, hosted: HostedTable, record: str) -> None:
        runner, seats = hosted.table.runner, hosted.table.seating.seats
        for seat in seats:
            seat.rated = False
        if runner and (result := runner.match.result):
            winners = [seats[number] for number in result.winners]
            self._observer.finished(hosted.id, winners, [seat for seat in seats if seat not in winners])
            self.results.finished(record, bytes(runner.recording.journal.data))
        else:
            self.results.abandoned(record)

    def _changed(self) -> None:
        self._overviews.changed()
        self.join_requests.follow_tables()

    def _rated(self, ratings: Mapping[int, Rating]) -> None:
        with suppress(Failure):
            named = {}
            for id, rating in ratings.items():
                self.identities.refresh(id)
                if profile := self.profiles.by_id(id):
                    named[profile.name] = rating
            if named:
                self._observer.rated(named)
