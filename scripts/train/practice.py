"""Plays practice rounds, and notes each decision of the learner with what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log
from random import Random

from engine.bots.bot import Bot
from engine.bots.features import Features, Situation
from engine.bots.hand_counts import HandCounts, tally
from engine.bots.network import Network
from engine.bots.normal import NormalBot
from engine.bots.random_bot import RandomBot
from engine.game.cards import points
from engine.game.chance import Fresh
from engine.game.events import seen_by
from engine.game.match import Match
from engine.game.moves import Draw, Move, Pass, Play
from engine.game.playable import matching
from engine.game.view import View
from scripts.train.tables import pick_table

SCALE = 4096  # a whole-number score for each unit of log-odds
EAGERNESS = 2.5  # the log-odds by which a beginner prefers playing to holding back
OPPONENTS = {"random": 64, "normal": 26, "self": 10}
# Hoarding cards wins more rounds but makes them tedious, so holding back a playable card has a price.
HOLDING_BACK = 0.0003  # for each card in hand
POINT = 0.001  # in a match, beside the 1 for winning the round
MOST_POINTS = 200


@dataclass
class Notes:
    """One entry for each decision, except in `moves`, which has one for each choice."""

    tables: list[bytes] = field(default_factory=list)
    secrets: list[bytes] = field(default_factory=list)
    moves: list[bytes] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    chosen: list[int] = field(default_factory=list)
    rewards: list[float] = field(default_factory=list)
    last: list[bool] = field(default_factory=list)

    def extend(self, other: "Notes") -> None:
        for name, entries in vars(other).items():
            getattr(self, name).extend(entries)


class Learner(NormalBot):
    """Draws its move by the network's odds. Only the critic, which never plays, gets the secrets."""

    def __init__(self, rng: Random, network: Network | None, match: Match, opponent: str) -> None:
        super().__init__(rng)
        self.network, self.match, self.opponent = network, match, opponent
        self.notes = Notes()

    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        situation = Situation(view, self.memory)
        table, afters = situation.table(), [situation.after(move) for move in moves]
        scores = self.network.scores(table, afters) if self.network else _eager(moves)
        # The best score under Gumbel noise is a draw from the softmax.
        noisy = [score / SCALE - log(self.rng.expovariate(1)) for score in scores]
        chosen, notes = noisy.index(max(noisy)), self.notes
        notes.tables.append(bytes(table))
        notes.secrets.append(bytes(table + situation.after(Draw()) + self._secrets(view)))
        notes.moves += map(bytes, afters)
        notes.widths.append(len(moves))
        notes.chosen.append(chosen)
        notes.rewards.append(-HOLDING_BACK * len(view.hand) * isinstance(moves[chosen], Draw | Pass))
        notes.last.append(False)
        return noisy

    def _secrets(self, view: View) -> Features:
        assert self.match.round
        secrets: list[int] = [self.opponent == name for name in OPPONENTS]
        secrets += [
            len(view.leads),
            sum(card.color is not None and card.number is None for card in view.leads),
        ]
        for steps in 1, -1:
            hand = self.match.round.hands[view.next_player(steps)]
            secrets += [*HandCounts(tally(hand)).shape()[1:9], len(matching(hand, view.top, view.color))]
        return tuple(secrets)

    def settle(self, seat: int) -> Notes:
        result, notes = self.match.result, self.notes
        assert result
        if notes.last:
            won = result.winner == seat and not result.by_limit
            gain = result.points if won else -points(result.hands[seat])
            in_match = self.match.rules.target_score > 0
            notes.rewards[-1] += won + in_match * POINT * max(min(gain, MOST_POINTS), -MOST_POINTS)
            notes.last[-1] = True
        return notes


def _eager(moves: Sequence[Move]) -> list[float]:
    return [EAGERNESS * SCALE * isinstance(move, Play) for move in moves]


def practise(network: Network | None, rounds: int, rng: Random) -> Notes:
    notes = Notes()
    for _ in range(rounds):
        match = Match(*pick_table(rng))
        [opponent] = rng.choices(list(OPPONENTS), list(OPPONENTS.values()))
        bots: list[Bot] = [
            Learner(rng, network, match, opponent)
            if seat == 0 or opponent == "self"
            else (RandomBot if opponent == "random" else NormalBot)(rng)
            for seat in range(match.seats)
        ]
        _play(match, bots, rng)
        for seat, bot in enumerate(bots):
            if isinstance(bot, Learner):
                notes.extend(bot.settle(seat))
    return notes


def _play(match: Match, bots: Sequence[Bot], rng: Random) -> None:
    events = match.deal(match.next_deal(rng, rng.randrange(match.seats)))
    observers = [(seat, bot) for seat, bot in enumerate(bots) if isinstance(bot, NormalBot)]
    while waiting := match.waiting_for:
        for seat, bot in observers:
            bot.observe(seen_by(seat, events))
        events = match.apply(waiting[0], bots[waiting[0]].choose(match.view(waiting[0])), Fresh(rng))
