"""A beginner: remembers nothing, plays much at whim, and never looks at who is winning."""

from collections.abc import Sequence

from engine.bots.weighing_bot import WeighingBot
from engine.game.moves import Challenge, Move, Play
from engine.game.view import View

JUMPS_NOTICED = 0.3
WHIM = 6  # the range of the chance liking that it takes to a play
SAVING_WILDS = 3  # how much more it likes a play that names no color
OVERSIGHTS = 0.2  # the share of cards that it overlooks when they match by face alone
DOUBTS = 0.1  # the share of Wild +4s that it challenges


class EasyBot(WeighingBot):
    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        return [self._merit(view, move) for move in moves]

    def jump_in(self, view: View) -> Play | None:
        return super().jump_in(view) if self.rng.random() < JUMPS_NOTICED else None

    def _merit(self, view: View, move: Move) -> float:
        if isinstance(move, Challenge):
            return -1 if self.rng.random() < DOUBTS else -3
        if not isinstance(move, Play):
            return -2
        off_color = move.cards[0].color not in (None, view.color)
        if off_color and not view.drawn and len(view.hand) > 2 and self.rng.random() < OVERSIGHTS:
            return -4
        if move.color and all(card.color is not move.color for card in view.hand):
            return 0  # even a beginner names a color that they hold
        return WHIM * self.rng.random() + (0 if move.color else SAVING_WILDS)
