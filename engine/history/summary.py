"""What History keeps of one match."""

from collections import deque
from collections.abc import Iterator
from datetime import date
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from engine.game.events import Caught, Cause, Drew, Event, RoundWon
from engine.game.rules import Rules
from engine.history.players import Players
from engine.records import notes
from engine.records.format import Moved, Note
from engine.records.replay import Replay
from engine.table.player_text import clean_rules_name
from engine.table.standings import standings

VERSION = 3  # of what a summary holds and means; one that was stored under another is made again
SAMPLES = 60  # of a hand's size over a round
_MOST_CARDS = 255


class SeatFacts(Struct, array_like=True, gc=False):
    catches: int = 0
    caught: int = 0
    biggest_stack: int = 0
    tips: bool = False  # asked for one
    taken_over: bool = False


class Summary(Struct, frozen=True, array_like=True):
    """Public facts alone, so that it gives nothing away about an unfinished match."""

    rules: Rules
    players: Players
    started: float | None
    winner: int | None  # None while the match is unfinished
    places: tuple[int, ...]  # every seat, the best first; empty while the match is unfinished
    rounds: tuple[tuple[int, int], ...]  # the winner and the points of each
    moves: int
    sizes: tuple[bytes, ...]  # by seat, in a match of one round, whose scores alone would say little
    facts: tuple[SeatFacts, ...]  # by seat
    rules_name: str | None = None
    daily: date | None = None
    finished: float | None = None

    @property
    def won(self) -> bool:
        return self.winner is not None and self.players.mine in self.team(self.winner)

    @property
    def played_out(self) -> bool:
        """Whether it is finished, and the player had a seat."""
        return self.winner is not None and self.players.mine is not None

    @property
    def my_facts(self) -> SeatFacts:
        return SeatFacts() if self.players.mine is None else self.facts[self.players.mine]

    @property
    def teams(self) -> list[tuple[int, ...]]:
        """The best first, or none while the match is unfinished. Without teams, each has one seat."""
        return list(dict.fromkeys(tuple(sorted(self.team(seat))) for seat in self.places))

    @property
    def my_place(self) -> int | None:
        """Among `teams`, from 1."""
        return next((place for place, team in enumerate(self.teams, 1) if self.players.mine in team), None)

    def seen_from(self, seat: int) -> "Summary":
        return replace(self, players=replace(self.players, mine=seat))

    def team(self, seat: int) -> tuple[int, ...]:
        return self.rules.team(seat, len(self.players.seats))

    def scores(self, seat: int) -> list[int]:
        """At the start, and after each round."""
        return [
            *accumulate((points * (seat in self.team(winner)) for winner, points in self.rounds), initial=0)
        ]


class Summarizer:
    def __init__(self, data: bytes) -> None:
        """Raises `BadRecord`."""
        self._replay = Replay(data)
        self._match, header = self._replay.match, self._replay.header
        self._players = Players.of(header)
        self._moves = 0
        self._rounds: list[tuple[int, int]] = []
        self._sizes = [bytearray() for _ in header.players]
        self._facts = [SeatFacts() for _ in header.players]
        self._daily: date | None = None
        self._finished: float | None = None

    def reading(self) -> Iterator[None]:
        """A line at each step, so that a long record holds nothing up. Raises `BadRecord`."""
        for line, events in self._replay:
            if isinstance(line, Note):
                self._add_remark(notes.remark_in(line))
            else:
                self._moves += isinstance(line, Moved)
                self._add_sizes()
            for event in events:
                self._add_event(event)
            yield

    def summary(self) -> Summary:
        about, match = notes.about(self._replay.header), self._match
        return Summary(
            match.rules,
            self._players,
            about.started,
            match.result.winner if match.result and match.over else None,
            tuple(standings(match.view(None))) if match.over else (),
            tuple(self._rounds),
            self._moves,
            tuple(bytes(size[at] for at in sampled(len(size), SAMPLES)) for size in self._sizes if size),
            tuple(self._facts),
            clean_rules_name(about.rules_name),
            self._daily,
            self._finished,
        )

    def _add_sizes(self) -> None:
        round = self._match.round
        if round is None or round.number > 1:
            self._sizes.clear()
        else:
            for size, hand in zip(self._sizes, round.hands, strict=True):
                size.append(min(len(hand), _MOST_CARDS))

    def _add_event(self, event: Event) -> None:
        if isinstance(event, Drew) and event.cause is Cause.STACK:
            facts = self._facts[event.seat]
            facts.biggest_stack = max(facts.biggest_stack, event.count)
        elif isinstance(event, Caught):
            self._facts[event.by].catches += 1
            self._facts[event.seat].caught += 1
        elif isinstance(event, RoundWon):
            self._rounds.append((event.seat, event.points))

    def _add_remark(self, remark: notes.Remark | None) -> None:
        self._players = self._players.after(remark)
        match remark:
            case notes.TipTaken(seat) if 0 <= seat < len(self._facts):
                self._facts[seat].tips = True
            case notes.TookOver(seat) if 0 <= seat < len(self._facts):
                self._facts[seat].taken_over = True
            case notes.Finished():
                self._finished = remark.at
            case notes.Daily():
                self._daily = remark.date


def summary_of(data: bytes) -> Summary:
    """All at once. Raises `BadRecord`."""
    summarizer = Summarizer(data)
    deque(summarizer.reading(), maxlen=0)
    return summarizer.summary()


def sampled(length: int, most: int) -> list[int]:
    """Evenly spread places in a sequence, with its first and its last."""
    number = min(length, most)
    return [round(place * (length - 1) / max(1, number - 1)) for place in range(number)]
