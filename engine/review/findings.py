"""What a review finds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.bots.evaluation.tracker import HandClues
from engine.game.events import Event
from engine.game.moves import Move
from engine.game.round import Round
from engine.records.format import Header
from engine.review.reasons import Explanation

# A smaller loss may be the network's error rather than the player's. scripts/bench/review.py checks it.
CLEAR_LOSS = 0.10


class Decision(NamedTuple):
    """A move made where there was more than one."""

    line: int  # of the record
    seat: int
    chance: float  # of winning the round, before the move
    loss: float  # of that chance
    stake: float  # what the worst move would have lost
    move: Move
    best: Move

    @property
    def mistake(self) -> bool:
        return self.loss >= CLEAR_LOSS


class TurningPoint(NamedTuple):
    """A clear mistake, or a best move that was clearly better than the next, with the position before it."""

    decision: Decision
    worse: Move  # the mistake itself, or the next best
    gap: float  # between the best move's chance and that one's
    reason: Explanation
    round: Round  # it holds every secret
    step: int  # its place among the round's `chances`
    events: tuple[Event, ...]  # of the round so far, as the player saw them
    clues: list[HandClues]  # what the player knew of each hand


@dataclass
class RoundReview:
    chances: dict[int, list[float]]  # by seat: at the deal and after each move, as that seat saw it
    costs: list[float]  # by seat: the chance lost in decisions, and by being caught without a call
    winners: tuple[int, ...] = ()  # empty until the round is won


@dataclass
class SeatReview:
    decisions: list[Decision] = field(default_factory=list)  # of whoever had the seat last
    turning_points: list[TurningPoint] = field(default_factory=list)  # costliest mistakes, then best finds
    caught: list[float] = field(default_factory=list)  # what each missed UNO call cost

    @property
    def accuracy(self) -> float | None:
        """The percentage kept of all that was at stake in the decisions. None without any."""
        stake = sum(decision.stake for decision in self.decisions)
        loss = sum(decision.loss for decision in self.decisions)
        return 100 * (1 - loss / stake) if stake else 100.0 if self.decisions else None

    @property
    def mistakes(self) -> int:
        return sum(decision.mistake for decision in self.decisions)


class Account(NamedTuple):
    """A seat's share of the rounds won, as the sum of three parts."""

    par: float  # what each seat or team would win if all were equal
    play: float  # what the others' losses gave it, less its own
    luck: float

    @property
    def luck_share(self) -> float:
        """Of all that moved the result away from par."""
        moved = abs(self.luck) + abs(self.play)
        return abs(self.luck) / moved if moved else 0.0


@dataclass
class Review:
    header: Header
    seats: list[SeatReview]
    decisions: list[Decision] = field(default_factory=list)
    rounds: list[RoundReview] = field(default_factory=list)
    finished: bool = False

    def account(self, seat: int) -> Account:
        """Over the rounds that have been won. A loss is shared evenly among the other seats or teams."""
        team = self.header.rules.team(seat, len(self.seats))
        sides, rounds = len(self.seats) // len(team), [each for each in self.rounds if each.winners]
        if not rounds:
            return Account(1 / sides, 0.0, 0.0)
        own = sum(each.costs[mate] for each in rounds for mate in team)
        others = sum(sum(each.costs) for each in rounds) - own
        par = 1 / sides
        play = min(max((others / (sides - 1) - own) / len(rounds), -par), 1 - par)
        won = sum(seat in each.winners for each in rounds) / len(rounds)
        return Account(par, play, won - par - play)
