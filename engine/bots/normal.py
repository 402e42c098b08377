"""A sensible player: keeps to long colors, saves wilds, and turns on whoever is about to go out."""

from collections.abc import Sequence
from random import Random

from engine.bots.choices import victim
from engine.bots.hand_sense import NEARLY_OUT, appeal, held
from engine.bots.memory import Memory
from engine.bots.stand_ins import stand_in
from engine.bots.weighing_bot import WeighingBot
from engine.game.cards import Card
from engine.game.events import Event
from engine.game.moves import Challenge, Move, Play
from engine.game.phases import FacingStack
from engine.game.playable import color_after, hand_after, hand_move
from engine.game.view import View

LONG_HAND = 7  # so many cards are likely to include any one color
DECLINING = -50


class NormalBot(WeighingBot):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.memory = Memory()

    def observe(self, events: Sequence[Event]) -> None:
        self.memory.observe(events)

    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        return [self._merit(view, move) + self.rng.random() for move in moves]

    def _merit(self, view: View, move: Move) -> float:
        if isinstance(move, Challenge):
            assert isinstance(view.phase, FacingStack) and view.phase.suspect is not None
            return DECLINING + (view.counts[view.phase.suspect] - LONG_HAND) / 4
        if not isinstance(move, Play):
            return DECLINING
        rest = hand_after(view.hand, move.cards, move.color)
        if not rest:
            return 100
        return self._color_merit(view, move, rest) + _card_merit(view, move, rest)

    def _color_merit(self, view: View, play: Play, rest: list[Card]) -> float:
        color = color_after(play.cards, play.color, view.color)
        lacked = not self.memory.readings[view.next_player()].at_most[color]
        return min(held(rest, color), 4) * 1.5 + lacked


def _card_merit(view: View, play: Play, rest: list[Card]) -> float:
    card = play.cards[-1]
    target_cards = view.counts[victim(view, play)]
    shed = len(view.hand) - len(rest) - card.definition.self_draw
    swaps = hand_move(view.rules, card) == "swap"
    if card.number is not None or swaps:
        gain = len(rest) - target_cards if swaps else 0
        return 3 * min(max(gain, -5), 5) - len(view.draw_next) * (card.number or 0) + 3 * (shed - 1)
    attacks = card.aimable or (stand_in(card).plus and not card.definition.reverse)
    if attacks and target_cards <= NEARLY_OUT and victim(view, play) != view.partner:
        return 10 + shed - target_cards
    if card.color:
        return 2 * shed - 3 + 3 * (view.players_in == 2 or card.definition.again)
    return len(play.cards) - 1 - (appeal(card) if play.color else 0)
