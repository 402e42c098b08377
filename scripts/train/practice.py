"""Practice rounds, which stop at each decision of a learner so that many can be judged at once."""

from collections.abc import Generator, Iterator, Sequence
from random import Random

from msgspec import Struct

from engine.bots.bot import Bot
from engine.bots.evaluation.features import move_features, table_features
from engine.bots.evaluation.moves import candidates, options
from engine.bots.evaluation.situation import Situation
from engine.bots.evaluation.tracker import Tracker
from engine.bots.normal import NormalBot
from engine.bots.random_bot import RandomBot
from engine.game.chance import Fresh
from engine.game.events import Event, seen_by
from engine.game.match import Match
from engine.game.moves import Draw, Move, Pass
from engine.game.view import View
from scripts.train.tables import OPPONENTS, Table

AT_ONCE = 96  # rounds in play
# The share of moves made at random against each of `OPPONENTS`, so that the chance after a bad move is
# learned too. Among learners it is small, since one's blunders raise the others' chances.
BLUNDERS = 0.01, 0.03, 0.03
GLANCES = 0.08  # the share of moves before which some seat's chance is learned although it has no choice


class Decision(Struct, gc=False):
    table: bytes
    moves: list[bytes]
    opponent: int  # a place in `OPPONENTS`
    par: float  # the chance of winning among equals
    held_back: int  # the cards in hand if the last move draws or passes, or else 0
    blunder: bool = False  # the move is to be chosen at random
    glance: bool = False  # there is no choice, and only the chance is learned
    # From the model:
    chosen: int = 0
    odds: float = 1.0  # of choosing that move
    chance: float = 0.0  # before the move
    chance_after: float = 0.0
    # From the rest of the round:
    target: float = 0.0  # a better estimate of the chance after the move


Finished = list[tuple[list[Decision], bool]]  # each learner's decisions, and whether it won
Practice = Generator[Decision, None, Finished]


def practise(table: Table, rng: Random) -> Practice:
    """Fill in each decision before asking for the next."""
    return _Round(table, rng).play()


class Rounds:
    """Many in play together. A new one takes the place of each that ends."""

    def __init__(self, tables: Iterator[Table], rng: Random) -> None:
        self.tables, self._rng = tables, rng
        self._rounds = [practise(next(tables), rng) for _ in range(AT_ONCE)]

    def play_on(self) -> tuple[list[Decision], Finished]:
        """The next decision of each round, and what came of the rounds that ended on the way."""
        finished: Finished = []
        return [self._next_decision(place, finished) for place in range(AT_ONCE)], finished

    def _next_decision(self, place: int, finished: Finished) -> Decision:
        while True:
            try:
                return next(self._rounds[place])
            except StopIteration as end:
                finished += end.value
                self._rounds[place] = practise(next(self.tables), self._rng)


def _learners(table: Table) -> Sequence[int]:
    if table.opponent == "hard":
        return range(table.seats)
    if table.seats > 8 and table.rules.teams == "off":
        return 0, 3, 6  # with only one, most of the time would go on the other bots
    return table.rules.team(0, table.seats)


class _Round:
    def __init__(self, table: Table, rng: Random) -> None:
        self.table, self.rng = table, rng
        self.match = Match(table.rules, table.seats)
        learners = _learners(table)
        self.trackers = {seat: Tracker() for seat in learners}
        self.decisions: dict[int, list[Decision]] = {seat: [] for seat in learners}
        bot = NormalBot if table.opponent == "normal" else RandomBot
        self.bots: dict[int, Bot] = {seat: bot(rng) for seat in range(table.seats) if seat not in learners}
        self.opponent = OPPONENTS.index(table.opponent)
        self.par = len(table.rules.team(0, table.seats)) / table.seats

    def play(self) -> Practice:
        match, rng, chance, learners = self.match, self.rng, Fresh(self.rng), list(self.trackers)
        self._tell(match.deal(match.next_deal(rng, rng.randrange(match.seats))))
        while waiting := match.waiting_for:
            if rng.random() < GLANCES * len(learners) / match.seats:
                yield from self._glance(match.view(rng.choice(learners)))
            for seat in [*self._jumpers(), waiting[0]] if match.rules.jump_in else waiting[:1]:
                view = match.view(seat)
                if seat in self.trackers:
                    move = yield from self._decide(view)
                else:
                    move = self.bots[seat].choose(view) if view.may else self.bots[seat].jump_in(view)
                if move:
                    self._tell(match.apply(seat, move, chance))
                    break
        assert match.result
        return [(decisions, seat in match.result.winners) for seat, decisions in self.decisions.items()]

    def _tell(self, events: list[Event]) -> None:
        for seat, tracker in self.trackers.items():
            tracker.observe(seen_by(seat, events))
        if self.table.opponent == "normal":
            for seat, bot in self.bots.items():
                bot.observe(seen_by(seat, events))

    def _jumpers(self) -> list[int]:
        round = self.match.round
        assert round
        holders = [seat for seat in round.starting_with(round.turn)[1:] if round.top in round.hands[seat]]
        return [seat for seat in holders if self.match.view(seat).leads and not self.match.view(seat).may]

    def _glance(self, view: View) -> Generator[Decision, None, None]:
        moves: Sequence[Move | None] = candidates(view) if view.may else [None]
        if len(moves) == 1 and not {view.seat, view.partner} <= {*view.out, None}:
            decision = self._note(view, moves)
            decision.glance = True
            yield decision

    def _decide(self, view: View) -> Generator[Decision, None, Move | None]:
        assert view.seat is not None
        moves = options(view)
        if len(moves) == 1:
            self.trackers[view.seat].catch_up(view)
            return moves[0]
        decision = self._note(view, moves)
        decision.blunder = self.rng.random() < BLUNDERS[self.opponent]
        yield decision
        return moves[decision.chosen]

    def _note(self, view: View, moves: Sequence[Move | None]) -> Decision:
        assert view.seat is not None
        situation = Situation(view, self.trackers[view.seat])
        held_back = len(view.hand) if type(moves[-1]) in (Draw, Pass) else 0
        decision = Decision(
            table_features(situation),
            [move_features(situation, move) for move in moves],
            self.opponent,
            self.par,
            held_back,
        )
        self.decisions[view.seat].append(decision)
        return decision
