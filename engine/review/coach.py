"""Advice for one seat, from what that seat has seen and nothing else. Tips and reviews both ask here."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from engine.bots.evaluation.evaluator import Evaluator
from engine.bots.evaluation.tracker import HandClues
from engine.bots.memory import Memory
from engine.game import legal
from engine.game.events import Event
from engine.game.moves import Accept, Action, Move, Pick, Play
from engine.game.view import View
from engine.review.reasons import LAST_PRESSING, Explanation, Why, reason_for


class Weighing(Struct, frozen=True):
    """The moves of one decision, each with the chance of winning the round that it leaves."""

    best: Move  # what `hard` would do; no move has a higher chance
    chances: dict[Move, float]

    @property
    def chance(self) -> float:
        return self.chances[self.best]

    def loss(self, move: Move) -> float:
        return self.chance - self.chances[without_call(move)]

    @property
    def stake(self) -> float:
        """What the worst move would lose."""
        return self.chance - min(self.chances.values())

    @property
    def runner_up(self) -> Move | None:
        """The best of the moves that a player might weigh against the best: other cards before any else."""
        others = [move for move in self.chances if move != self.best]
        rivals = [move for move in others if isinstance(move, Play) and move.cards != _cards(self.best)]
        return max(rivals or others, key=self.chances.__getitem__, default=None)


class Tip(Struct, frozen=True):
    move: Move
    reason: Explanation
    chance: float | None  # None once someone has won the round, and the others play on for places


class Coach:
    def __init__(self) -> None:
        self._evaluator, self._memory = Evaluator(), Memory()

    def observe(self, events: Sequence[Event]) -> None:
        self._evaluator.observe(events)
        self._memory.observe(events)

    def look(self, view: View) -> None:
        """A hand that is later swapped away, and the backs before a Flip, are remembered from this."""
        self._evaluator.tracker.catch_up(view)

    def clues(self) -> list[HandClues]:
        """By seat: what this one knew of its hand at the last view."""
        return deepcopy(self._evaluator.tracker.hands)

    def chance(self, view: View) -> float:
        """That this seat, or its team, wins the round."""
        return self._evaluator.chance(view)

    def weigh(self, view: View, made: Move | None = None) -> Weighing:
        """For a view that offers its seat a move. `made` is weighed too, however odd it is."""
        best = self._evaluator.best(view)
        chances = self._evaluator.chances(view, also=[without_call(made)] if made else [])
        return Weighing(best, {move: min(chance, chances[best]) for move, chance in chances.items()})

    def reason(self, view: View, better: Move, worse: Move) -> Explanation:
        return reason_for(view, self._memory, better, worse)

    def tip(self, view: View) -> Tip:
        weighing = self.weigh(view)
        chance = weighing.chance if view.winner is None else None
        return Tip(weighing.best, self._reason_for_tip(view, weighing), chance)

    def _reason_for_tip(self, view: View, weighing: Weighing) -> Explanation:
        """A danger in any other play comes first. Otherwise, what sets the best apart from the next best."""
        best, runner_up = weighing.best, weighing.runner_up
        if runner_up is None:
            return Explanation(_why_forced(view, best))
        rivals = [runner_up, *(move for move in weighing.chances if isinstance(move, Play) and move != best)]
        reasons = [self.reason(view, best, rival) for rival in rivals]
        weightiest = min(reasons, key=lambda reason: reason.why)
        if weightiest.why <= LAST_PRESSING:
            return weightiest
        if reasons[0].why is Why.SHEDS_CARD and len(set(view.leads)) == 1:
            return Explanation(Why.ONLY_FIT)
        return reasons[0]


def is_real_choice(view: View) -> bool:
    """Whether the seat has more than one legal move, calls and catches aside."""
    if len(view.may) > 1 or len(set(view.leads)) > 1:
        return True
    if view.may and Action.PLAY not in view.may:
        return len(set(legal.moves_for(view, view.may[0]))) > 1
    lead = view.leads[:1]
    return bool(lead) and (bool(legal.additions(view, lead)) or len(legal.plays(view, lead)) > 1)


def without_call(move: Move) -> Move:
    return replace(move, uno=False) if isinstance(move, Play | Pick) and move.uno else move


def _cards(move: Move) -> object:
    return move.cards if isinstance(move, Play) else None


def _why_forced(view: View, move: Move) -> Why:
    if not view.may:
        return Why.JUMPS_IN
    if view.leads:
        return Why.ONLY_FIT
    if isinstance(move, Accept):
        return Why.NO_ANSWER
    return Why.DRAWN_MISFITS if view.drawn else Why.NOTHING_FITS
