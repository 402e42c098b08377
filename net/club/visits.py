"""Who is on. A visit is one running program of one person, for as long as it has a stream open."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.table.player_text import name_readings
from engine.table.seating import Member
from engine.table.world import Clock
from net.club_protocol import Activity, ClubNews, Person, You
from net.failures import Failure, Problem
from net.server.event_stream import EventStream
from net.server.hosted_table import HostedTable
from net.server.tickets import Caller, seat_key

# Of the club's streams over plain HTTP. The SSH gateway has limits of its own.
MAX_VISITS = 1000
MAX_VISITS_PER_ADDRESS = 200


class Identity(NamedTuple):
    you: You
    profile: int | None = None


class Place(NamedTuple):
    hosted: HostedTable
    member: Member


@dataclass(eq=False)
class Visit:
    caller: Caller
    identity: Identity
    began: float  # in seconds since 1970
    stream: EventStream | None = None  # the club's; without it, only whoever runs the server sees the visit
    places: list[Place] = field(default_factory=list)  # one for each table's stream
    waiting: bool = False  # for anyone to play with
    sent: dict[type[ClubNews], ClubNews] = field(default_factory=dict)  # the last of each kind

    @property
    def name(self) -> str:
        return self.identity.you.name

    @property
    def activity(self) -> Activity:
        if not self.places:
            return Activity.WAITING if self.waiting else Activity.HERE
        hosted, member = self.places[-1]
        if member in hosted.table.seating.spectators:
            return Activity.WATCHING
        return Activity.PLAYING if hosted.table.playing else Activity.IN_LOBBY

    def named_caller(self) -> Caller:
        """As if they had sent a join under their name."""
        caller = self.caller
        return caller if caller.guest else replace(caller, key=seat_key(caller.device, self.name))

    def end_stream(self) -> None:
        if self.stream:
            self.stream.end()

    def person(self) -> Person:
        """As the others may see them."""
        you, stored = self.identity.you, self.places[-1].hosted.stored if self.places else None
        table = stored.id if stored and stored.access else None
        return Person(you.name, self.activity, you.member, you.rating, table)

    def send(self, news: ClubNews) -> None:
        if self.stream:
            self.stream.put(news)

    def send_if_changed(self, news: ClubNews) -> None:
        if self.sent.get(type(news)) != news:
            self.sent[type(news)] = news
            self.send(news)


class Visits:
    def __init__(self, clock: Clock) -> None:
        self.on_arrival: Callable[[Visit], None] = lambda visit: None
        self.on_departure: Callable[[Visit], None] = lambda visit: None
        self.on_change: Callable[[], None] = lambda: None
        self._clock = clock
        self._visits: dict[Hashable, Visit] = {}

    def __iter__(self) -> Iterator[Visit]:
        return iter(list(self._visits.values()))

    def find(self, caller: Caller) -> Visit | None:
        return self._visits.get((caller.device, caller.visit))

    def visitors_names(self, but: Caller) -> Callable[[str], bool]:
        """A test of whether another visitor who is on goes by a name, or by one like it."""
        own = self.find(but)
        readings = {
            reading
            for visit in self
            if visit.stream and not visit.identity.profile and visit is not own
            if not but.device or visit.caller.device != but.device
            for reading in enumerate(name_readings(visit.name))
        }
        return lambda name: not readings.isdisjoint(enumerate(name_readings(name)))

    @contextmanager
    def following(self, caller: Caller, identity: Identity, stream: EventStream) -> Iterator[Visit]:
        """For as long as the club's stream is open. It takes the place of the visit's earlier one."""
        self._check_room(caller)
        with self._open_visit(caller, identity) as visit:
            if visit.stream:
                visit.stream.cut_off()
            visit.identity, visit.stream, visit.sent = identity, stream, {}
            self.on_change()
            try:
                yield visit
            finally:
                if visit.stream is stream:
                    visit.stream = None

    @contextmanager
    def at_table(self, caller: Caller, identity: Identity, place: Place) -> Iterator[None]:
        with self._open_visit(caller, identity, place.member) as visit:
            visit.places.append(place)
            self.on_change()
            try:
                yield
            finally:
                visit.places.remove(place)

    @contextmanager
    def _open_visit(
        self, caller: Caller, identity: Identity, member: Member | None = None
    ) -> Iterator[Visit]:
        """A client that names no visit has one for each place, and for each stream of the club."""
        key = (caller.device, caller.visit) if caller.visit else member or object()
        if (visit := self._visits.get(key)) is None:
            visit = self._visits[key] = Visit(caller, identity, self._clock.date())
            self.on_arrival(visit)
        try:
            yield visit
        finally:
            if not (visit.stream or visit.places) and self._visits.get(key) is visit:
                del self._visits[key]
                self.on_departure(visit)
            self.on_change()

    def _check_room(self, caller: Caller) -> None:
        if caller.guest or self.find(caller):
            return
        addresses = [visit.caller.source for visit in self if visit.stream and not visit.caller.guest]
        from_there = addresses.count(caller.source)
        if len(addresses) >= MAX_VISITS or from_there >= MAX_VISITS_PER_ADDRESS:
            raise Failure(Problem.CLUB_FULL)
