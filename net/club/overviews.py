"""Keeps everyone who is not at a table up to date with the club's people and tables."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from engine.table.world import Alarm
from net.club.visits import Identity, Visit, Visits
from net.club_protocol import MAX_PEOPLE_SHOWN, Activity, Overview, Person
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller

PAUSE_SECONDS = 0.25  # between two overviews, so that a rush of arrivals costs each reader a few
ROWS_PER_SECOND = 50_000  # of people and tables, to all readers together; a crowded club pauses for longer
# An SSH guest draws each overview on this machine, which takes time from those who are arriving.
PAUSE_FOR_EACH_READER, LONGEST_PAUSE_FOR_READERS = 0.05, 2
ARRIVALS_CHECK_SECONDS, LONGEST_WAIT_FOR_ARRIVALS = 0.2, 5


class _Snapshot:
    """The club at one moment, worked out once for any number of readers."""

    def __init__(self, registry: TableRegistry, visits: Visits) -> None:
        # Someone who is on twice is shown once, where they are busier.
        people = [visit.person() for visit in visits if visit.stream]
        people.sort(key=lambda person: person.activity is not Activity.HERE)
        self._people = {(person.name, person.member): person for person in people}
        self._shown = _by_name(self._people.values())
        self._stored = registry.stored
        self._tables = {
            id: stored.listing(False) for id, stored in self._stored.items() if not stored.unlisted
        }
        self._held: defaultdict[object, list[str]] = defaultdict(list)  # tables, by profile and by key
        for stored in self._stored.values():
            for held in stored.credentials:
                for holder in filter(None, (held.profile, held.key)):
                    self._held[holder].append(stored.id)

    def overview(self, caller: Caller, identity: Identity) -> Overview:
        you, people = identity.you, self._shown[:MAX_PEOPLE_SHOWN]
        if (you.name, you.member) not in self._people:  # their stream is not open yet
            reader = Person(you.name, Activity.HERE, you.member, you.rating)
            people = _by_name((*people, reader))
        holders = filter(None, (identity.profile, caller.key))
        yours = {id: self._stored[id].listing(True) for holder in holders for id in self._held[holder]}
        return Overview(you, people, tuple((self._tables | yours).values()))


def _by_name(people: Iterable[Person]) -> tuple[Person, ...]:
    return tuple(sorted(people, key=lambda person: person.name.casefold()))


class Overviews:
    def __init__(self, registry: TableRegistry, visits: Visits) -> None:
        self._registry = registry
        self._visits = visits
        self._due: Alarm | None = None
        self._not_before = 0.0

    def changed(self) -> None:
        clock = self._registry.world.clock
        self._due = self._due or clock.later(max(0, self._not_before - clock.now()), self._send)

    def now(self, caller: Caller, identity: Identity) -> Overview:
        return _Snapshot(self._registry, self._visits).overview(caller, identity)

    def send_first(self, visit: Visit) -> None:
        """An SSH guest has just had one with their welcome, and in a rush can wait for the next."""
        if not (visit.places or (visit.caller.guest and self._guests_are_arriving())):
            visit.send_if_changed(self.now(visit.caller, visit.identity))

    def _guests_are_arriving(self) -> bool:
        return sum(not self._visits.find(guest) for guest in self._registry.tickets.guests) > 1

    def _send(self, waited: float = 0) -> None:
        if waited < LONGEST_WAIT_FOR_ARRIVALS and self._guests_are_arriving():
            send = partial(self._send, waited + ARRIVALS_CHECK_SECONDS)
            self._due = self._registry.world.clock.later(ARRIVALS_CHECK_SECONDS, send)
            return
        rows = 0
        if readers := [visit for visit in self._visits if visit.stream and not visit.places]:
            snapshot = _Snapshot(self._registry, self._visits)
            for visit in readers:
                overview = snapshot.overview(visit.caller, visit.identity)
                rows += len(overview.people) + len(overview.tables)
                visit.send_if_changed(overview)
        drawing = min(len(readers) * PAUSE_FOR_EACH_READER, LONGEST_PAUSE_FOR_READERS)
        pause = max(PAUSE_SECONDS, drawing, rows / ROWS_PER_SECOND)
        self._due, self._not_before = None, self._registry.world.clock.now() + pause
