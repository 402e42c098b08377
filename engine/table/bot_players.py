"""The bots at a table, with their pauses, and their chances to forget UNO or to catch someone."""

from collections.abc import Sequence
from random import Random

from engine.bots.bot import Bot
from engine.bots.levels import Level, make_bot
from engine.game.events import Event, seen_by
from engine.game.position import Position
from engine.table.seating import Seat
from engine.table.world import World

FORGETS_TO_CALL = {Level.EASY: 0.35, Level.NORMAL: 0.1, Level.HARD: 0.0}
NOTICES_EXPOSURE = {Level.EASY: 0.2, Level.NORMAL: 0.5, Level.HARD: 1.0}
_THINKING = 0.7  # of an ordinary move; showing the card takes the rest


class BotPlayers:
    def __init__(self, seats: list[Seat], world: World) -> None:
        self._seats = seats
        self._world = world
        # Separate from each other and from the cards' generator, so that a seed gives one game at any pace.
        self._choices, self._habits, self._pauses = (Random(world.rng.getrandbits(128)) for _ in range(3))
        self._bots: dict[int, Bot] = {}

    def at(self, place: int) -> Bot:
        if place not in self._bots:
            self._bots[place] = make_bot(self._seats[place].level, Random(self._choices.getrandbits(128)))
        return self._bots[place]

    def observe(self, happened: Sequence[Event]) -> None:
        for place, seat in enumerate(self._seats):
            if seat.automatic or place in self._bots:
                self.at(place).observe(seen_by(place, happened))

    def pause(self) -> float:
        return self._world.timings.think * _THINKING * self._pauses.uniform(0.75, 1.25)

    def catch_pause(self) -> float:
        return self._world.timings.catch * self._pauses.uniform(0.8, 1.2)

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
