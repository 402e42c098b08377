"""The bots at a table, with their pauses, and their chances to forget UNO or to catch someone."""

from collections.abc import Sequence
from random import Random

from engine.bots.bot import Bot
from engine.bots.levels import Level, make_bot
from engine.game import events
from engine.game.events import Event, seen_by
from engine.game.position import Position
from engine.table.seating import Seat
from engine.table.world import World

FORGETS_TO_CALL = {Level.EASY: 0.35, Level.NORMAL: 0.1, Level.HARD: 0.0}
NOTICES_EXPOSURE = {Level.EASY: 0.2, Level.NORMAL: 0.5, Level.HARD: 1.0}
# After these there is more to read, so the next bot takes longer.
_EVENTFUL = (
    events.Challenged,
    events.Dealt,
    events.Flipped,
    events.HandsShuffled,
    events.KnockedOut,
    events.Matched,
    events.RainbowRan,
    events.Rolled,
    events.RouletteRan,
    events.Swapped,
    events.WarFought,
    events.WentOut,
)


class BotPlayers:
    def __init__(self, seats: list[Seat], world: World) -> None:
        self._seats = seats
        self._timings = world.timings
        # Separate from each other and from the cards' generator, so that a seed gives one game at any pace.
        self._choices, self._habits, self._pauses = (Random(world.rng.getrandbits(128)) for _ in range(3))
        self._bots: dict[int, Bot] = {}
        self._eventful = False

    def at(self, place: int) -> Bot:
        if place not in self._bots:
            self._bots[place] = make_bot(self._seats[place].level, Random(self._choices.getrandbits(128)))
        return self._bots[place]

    def observe(self, happened: Sequence[Event]) -> None:
        self._eventful = any(isinstance(event, _EVENTFUL) for event in happened)
        for place, seat in enumerate(self._seats):
            if seat.automatic or place in self._bots:
                self.at(place).observe(seen_by(place, happened))

    def pause(self) -> float:
        return self._timings.think * (self._pauses.uniform(0.75, 1.25) + self._eventful)

    def catch_pause(self) -> float:
        return self._timings.catch * self._pauses.uniform(0.8, 1.2)

    def remembers_to_call(self, place: int) -> bool:
        seat = self._seats[place]
        return seat.member is not None or self._habits.random() >= FORGETS_TO_CALL[seat.level]

    def catcher_of(self, exposed: int, position: Position) -> int | None:
        alert = [
            place
            for place, seat in enumerate(self._seats)
            if place not in (*position.team(exposed), *position.out)
            and seat.automatic
            and self._habits.random() < NOTICES_EXPOSURE[seat.level]
        ]
        return self._habits.choice(alert) if alert else None
