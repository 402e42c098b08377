"""Adds up finished games: wins with their confidence intervals, and the lengths of rounds."""

from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from engine.simulation.game import FinishedGame

Z_95 = 1.959964
MOST_BARS = 12
BAR_SPANS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class HistogramBar(NamedTuple):
    shortest: int
    longest: int
    games: int


class Tally:
    def __init__(self, bots: int) -> None:
        self.games = 0
        self.wins = [0] * bots
        self.first_player_wins = 0
        self.lengths: Counter[int] = Counter()

    def add(self, game: FinishedGame) -> None:
        self.games += 1
        self.wins[game.winner] += 1
        if game.partner is not None:
            self.wins[game.partner] += 1
        self.first_player_wins += game.first_player_won
        self.lengths[game.moves] += 1

    @property
    def mean_moves(self) -> float:
        return sum(length * games for length, games in self.lengths.items()) / self.games

    def interval(self, wins: int) -> tuple[float, float]:
        """Wilson's 95% interval for a win rate, which holds up for few games and for rates near 0 or 1."""
        square = Z_95**2
        middle = (wins + square / 2) / (self.games + square)
        reach = Z_95 * sqrt(wins * (self.games - wins) / self.games + square / 4) / (self.games + square)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    def histogram(self) -> list[HistogramBar]:
        """Bars of one round span. The last also takes the longest 1%, which would flatten the rest."""
        lengths = sorted(self.lengths)
        so_far = accumulate(self.lengths[length] for length in lengths)
        low = lengths[0]
        high = next(
            length for length, games in zip(lengths, so_far, strict=True) if games >= self.games * 0.99
        )
        span = next(span for span in BAR_SPANS if high // span - low // span < MOST_BARS)
        games: Counter[int] = Counter()
        for length in lengths:
            games[min(length, high) // span * span] += self.lengths[length]
        *starts, last = range(low // span * span, high + 1, span)
        bars = [HistogramBar(start, start + span - 1, games[start]) for start in starts]
        return [*bars, HistogramBar(last, max(last + span - 1, lengths[-1]), games[last])]
