"""A sensible player: keeps to long colors, saves wilds, and turns on whoever is about to go out."""

from collections.abc import Sequence

from engine.bots.choices import seat_after, victim, without
from engine.bots.hand_sense import WORTH, held
from engine.bots.weighing_bot import AttentiveBot
from engine.game.cards import AIMABLE_KINDS, Card, Kind
from engine.game.moves import Challenge, Move, Play
from engine.game.phases import FacingStack
from engine.game.view import View

NEARLY_OUT = 2
LONG_HAND = 7  # so many cards are likely to include any one color
DECLINING = -50


class NormalBot(AttentiveBot):
    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        return [self._merit(view, move) + self.rng.random() for move in moves]

    def _merit(self, view: View, move: Move) -> float:
        if isinstance(move, Challenge):
            assert isinstance(view.phase, FacingStack) and view.phase.suspect is not None
            return DECLINING + (view.counts[view.phase.suspect] - LONG_HAND) / 4
        if not isinstance(move, Play):
            return DECLINING
        rest = without(view.hand, move.cards)
        if not rest:
            return 100
        return self._color_merit(view, move, rest) + _card_merit(view, move, rest)

    def _color_merit(self, view: View, play: Play, rest: list[Card]) -> float:
        color = play.color or play.cards[-1].color or view.color
        lacked = not self.memory.estimates[seat_after(view)].at_most[color]
        return min(held(rest, color), 4) * 1.5 + lacked


def _card_merit(view: View, play: Play, rest: list[Card]) -> float:
    card = play.cards[-1]
    target_cards = view.counts[victim(view, play)]
    if card.kind is Kind.NUMBER:
        swap = len(rest) - target_cards if play.target is not None else 0
        return 3 * min(max(swap, -5), 5) - len(view.draw_next) * card.points
    if card.kind in AIMABLE_KINDS and target_cards <= NEARLY_OUT:
        return 10 + len(play.cards) - target_cards
    if card.color:
        return 2 * len(play.cards) - 3 + 3 * (len(view.counts) == 2)
    return len(play.cards) - 1 - (WORTH[card.kind] if play.color else 0)
