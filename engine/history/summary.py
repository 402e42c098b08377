"""What History keeps of one match."""

from collections.abc import Generator
from itertools import accumulate

from msgspec import Struct

from engine.game.events import Caught, Cause, Drew, RoundWon
from engine.game.rules import Rules
from engine.history.players import Players
from engine.records import notes
from engine.records.format import Moved, Note, parse, play_line
from engine.table.player_text import clean_rules_name

SAMPLES = 60  # of a hand's size over a round
_MOST_CARDS = 255
_LATEST_DATE = 2**33


class Summary(Struct, frozen=True, array_like=True):
    """Public facts alone, so that it gives nothing away about an unfinished match."""

    rules: Rules
    players: Players
    started: float | None
    winner: int | None  # None while the match is unfinished
    rounds: tuple[tuple[int, int], ...]  # the winner and the points of each
    moves: int
    sizes: tuple[bytes, ...]  # by seat, in a match of one round, whose scores alone would say little
    catches: int  # this and the rest are of `players.mine`
    caught: int
    biggest_stack: int
    rules_name: str | None = None

    @property
    def won(self) -> bool:
        return self.winner is not None and self.players.mine in self.team(self.winner)

    def team(self, seat: int) -> tuple[int, ...]:
        return self.rules.team(seat, len(self.players.seats))

    def scores(self, seat: int) -> list[int]:
        """At the start, and after each round."""
        return [
            *accumulate((points * (seat in self.team(winner)) for winner, points in self.rounds), initial=0)
        ]


def summarize(data: bytes) -> Generator[None, None, Summary]:
    """Yields after each line, so that a long record holds nothing up. Raises `BadRecord`."""
    header, lines = parse(data)
    players, match, moves = Players.of(header), header.new_match(), 0
    rounds: list[tuple[int, int]] = []
    sizes = [bytearray() for _ in players.seats]
    catches, caught, stacks = ([0] * match.seats for _ in range(3))
    for end, line in lines:
        for event in play_line(match, end.line, line):
            if isinstance(event, Drew) and event.cause is Cause.STACK:
                stacks[event.seat] = max(stacks[event.seat], event.count)
            elif isinstance(event, Caught):
                catches[event.by] += 1
                caught[event.seat] += 1
            elif isinstance(event, RoundWon):
                rounds.append((event.seat, event.points))
        moves += isinstance(line, Moved)
        if isinstance(line, Note):
            players = players.after(notes.remark_in(line))
        elif match.round and match.round.number > 1:
            sizes.clear()
        elif match.round:
            for size, hand in zip(sizes, match.round.hands, strict=True):
                size.append(min(len(hand), _MOST_CARDS))
        yield
    about, mine = notes.about(header), players.mine
    return Summary(
        header.rules,
        players,
        about.started if about.started and 0 < about.started < _LATEST_DATE else None,
        match.result.winner if match.result and match.over else None,
        tuple(rounds),
        moves,
        tuple(bytes(size[place] for place in sampled(len(size), SAMPLES)) for size in sizes if size),
        catches=0 if mine is None else catches[mine],
        caught=0 if mine is None else caught[mine],
        biggest_stack=0 if mine is None else stacks[mine],
        rules_name=clean_rules_name(about.rules_name),
    )


def sampled(length: int, most: int) -> list[int]:
    """Evenly spread places in a sequence, with its first and its last."""
    number = min(length, most)
    return [round(place * (length - 1) / max(1, number - 1)) for place in range(number)]
