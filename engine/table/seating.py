"""Who is at a table: its seats, its spectators and its owner."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS
from engine.table.denials import Denial, Denied
from engine.table.player_text import clean_name, same_name
from engine.table.updates import Ended, Presence, Update

MAX_SPECTATORS = 50
CHAT_BURST = 5
CHAT_SECONDS = 5
BOT_NAMES = ("Pixel", "Mango", "Turbo", "Nova", "Fizz", "Comet", "Ziggy", "Echo", "Pepper", "Bolt")

Listener = Callable[[Update | Ended], None]


@dataclass(eq=False)
class Member:
    """A person, seated or watching."""

    name: str
    presence: Presence = Presence.AWAY
    listeners: list[Listener] = field(default_factory=list)
    rejoin: str | None = None
    asking: bool = False
    wanted_seat: str | None = None  # the name on the seat that they ask for; None for any
    covered_by_owner: bool = False  # unlike a time-out, this outlasts a new connection
    can_host: bool = False  # the program that they are connected with has said so
    has_connected: bool = False
    last_command: float | None = None  # when it came
    chat_times: deque[float] = field(default_factory=lambda: deque(maxlen=CHAT_BURST))

    @property
    def covered(self) -> bool:
        return self.covered_by_owner or self.presence in (Presence.GONE, Presence.TIMED_OUT)

    def let_a_bot_play(self) -> None:
        self.presence = Presence.TIMED_OUT if self.listeners else Presence.GONE

    def note_chat(self, now: float) -> None:
        if len(self.chat_times) == CHAT_BURST and now - self.chat_times[0] < CHAT_SECONDS:
            raise Denied(Denial.CHAT_TOO_FAST)
        self.chat_times.append(now)


@dataclass(eq=False)
class Seat:
    name: str
    member: Member | None = None
    level: Level = Level.NORMAL  # of its bot, or of the one that covers for its person
    wins: int = 0
    rated: bool = False  # the match in play counts for a club's member here, so the seat is not given away

    @property
    def automatic(self) -> bool:
        return self.member is None or self.member.covered

    @property
    def connected(self) -> bool:
        return self.member is not None and bool(self.member.listeners)

    @property
    def attended(self) -> bool:
        """Whether its person is here, and playing it themselves."""
        return self.connected and not self.automatic


T = TypeVar("T", Member, Seat)


def _named(name: str, candidates: list[T]) -> T | None:
    """An exact match first: a table stored by version 1.0 can have names that look alike."""
    exact = next((one for one in candidates if one.name == name), None)
    return exact or next((one for one in candidates if same_name(one.name, name)), None)


class Seating:
    def __init__(self) -> None:
        self.seats: list[Seat] = []
        self.spectators: list[Member] = []
        self.owner: Member | None = None
        self.host: Member | None = None  # whose computer this is: the records are their history

    @property
    def players(self) -> list[Member]:
        return [seat.member for seat in self.seats if seat.member]

    @property
    def members(self) -> list[Member]:
        return self.players + self.spectators

    @property
    def full(self) -> bool:
        return len(self.seats) == MAX_PLAYERS

    def place_of(self, member: Member) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.member is member), None)

    def member(self, name: str) -> Member | None:
        return _named(name, self.members)

    def seat(self, name: str) -> Seat | None:
        return _named(name, self.seats)

    def available(self, seat: Seat) -> bool:
        """Whether the owner may give `seat` to a spectator."""
        member = seat.member
        vacant = member is None or (member.presence is Presence.GONE and member is not self.host)
        return vacant and not seat.rated

    def available_seat(self, name: str | None) -> Seat | None:
        """The one with this name; or with no name any, and a bot's before a person's."""
        seats = self.seats if name is None else filter(None, [self.seat(name)])
        return min(filter(self.available, seats), key=lambda seat: seat.member is not None, default=None)

    def asking_for(self, seat: Seat) -> list[Member]:
        return [one for one in self.spectators if one.asking and self.available_seat(one.wanted_seat) is seat]

    def newcomer(self, typed: str) -> Member:
        name = clean_name(typed)
        if self.seat(name) or self.member(name):
            raise Denied(Denial.NAME_TAKEN)
        return Member(name)

    def sit(self, member: Member) -> None:
        self._add(Seat(member.name, member))
        self.owner = self.owner or member

    def watch(self, member: Member) -> None:
        if len(self.spectators) == MAX_SPECTATORS:
            raise Denied(Denial.TOO_MANY_WATCHING)
        self.spectators.append(member)

    def add_bot(self, level: Level) -> None:
        self._add(Seat(self.free_bot_name(), None, level))

    def swap(self, name: str, other: str) -> None:
        first, second = self.seat(name), self.seat(other)
        if first is None or second is None:
            raise Denied(Denial.NOT_HERE)
        swapped = {first: second, second: first}
        self.seats[:] = [swapped.get(seat, seat) for seat in self.seats]

    def arrange(self, order: Sequence[int]) -> None:
        """`order` lists the seats by their present numbers. One made for other players is ignored."""
        if sorted(order) == list(range(len(self.seats))):
            self.seats[:] = [self.seats[number] for number in order]

    def shuffle(self, rng: Random) -> None:
        """Never into the same order, which would look as if nothing had happened."""
        before = self.seats.copy()
        while len(before) > 1 and self.seats == before:
            rng.shuffle(self.seats)

    def free_bot_name(self) -> str:
        names = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, MAX_PLAYERS + MAX_SPECTATORS)))
        return next(name for name in names if not (self.seat(name) or self.member(name)))

    def end_covers(self) -> None:
        """The owner's word that a bot plays for someone holds for one match."""
        for member in self.players:
            if member.covered_by_owner and member.listeners:
                member.presence = Presence.HERE
            member.covered_by_owner = False

    def pass_ownership(self) -> Member | None:
        """Give the table to someone who is here, if its owner is not coming back soon."""
        if self.owner not in self.players:
            self.owner = None
        if self.owner is None or self.owner.presence is Presence.GONE:
            for member in self.players:
                if member.listeners:
                    self.owner = member
                    return member
        return None

    def _add(self, seat: Seat) -> None:
        if self.full:
            raise Denied(Denial.TABLE_FULL)
        self.seats.append(seat)
