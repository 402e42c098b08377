"""The table that a move leaves, as far as its player knows, in the terms that the network is told."""

from engine.bots.evaluation.hand_odds import HandOdds
from engine.bots.evaluation.situation import LARGEST, Situation
from engine.bots.evaluation.tracker import HandClues
from engine.bots.evaluation.turn_order import DRAWN_TO_COLOR, TurnOrder
from engine.game.cards import Kind
from engine.game.moves import Accept, Challenge, Draw, Move, NameColor, Pick, Play, Trade
from engine.game.phases import AwaitingColor
from engine.game.playable import color_after, hand_after, hand_move

FLIP = Kind.FLIP  # Python 3.11 is slow to find a member on its enum
_OPENING_COLOR, _ROULETTE_COLOR = AwaitingColor("opening"), AwaitingColor("roulette")


class Outcome:
    def __init__(self, situation: Situation, move: Move | None) -> None:
        """None stands for no move: the table as it is."""
        view = situation.view
        self.situation = situation
        self.top, self.color, self.counts = view.top, view.color, situation.counts
        self.order = _order_after(situation, move)
        self.hand = situation.hand  # the part of it that is known
        self._unknown = self.order.own_draw
        self._moved_hands: dict[int, HandOdds] = {}
        if type(move) is Play:
            self._play(move)
        elif move is not None:
            self._other_move(move)
        self.unknown = min(self._unknown, LARGEST)
        self.size = min(self.hand.size + self.unknown, LARGEST)
        # Each opponent's cards, how many play before them, and their seat. The nearest to going out is first.
        self.ranking = sorted(
            [(self.cards(seat), self.order.waits[seat], seat) for seat in self.order.opponents]
        )
        self.leader = self.ranking[0][2]

    def cards(self, seat: int) -> int:
        """How many another player holds once they have drawn what waits for them."""
        return self.counts[seat] + self.order.draws[seat]

    def odds(self, seat: int) -> HandOdds:
        return self._moved_hands.get(seat) or self.situation.odds(seat)

    def _play(self, play: Play) -> None:
        situation, view, card = self.situation, self.situation.view, play.cards[-1]
        self.top, self.color = card, color_after(play.cards, play.color, view.color)
        self.hand = situation.traits_of(hand_after(view.hand, play.cards, play.color))
        if card.kind is FLIP:
            self._unknown += self.hand.size
            self.hand = situation.traits_of(())
        elif self.hand.size and (how := hand_move(view.rules, card)) != "off":
            self._move_hands(how, play.target)

    def _other_move(self, move: Move) -> None:
        situation, view = self.situation, self.situation.view
        if type(move) is Draw:
            self._unknown += 1
        elif type(move) is NameColor:
            self.color = move.color
            self._unknown += DRAWN_TO_COLOR if view.phase == _ROULETTE_COLOR else 0
        elif type(move) is Pick:
            self.hand = situation.traits_of(hand_after(view.hand, (move.card,)))
        elif type(move) is Trade:
            hand = [*view.hand, move.take]
            hand.remove(move.give)
            self.hand = situation.traits_of(hand)

    def _move_hands(self, how: str, target: int | None) -> None:
        situation, view, own = self.situation, self.situation.view, self.situation.seat
        seats = view.starting_with(own)
        clues, counts = situation.tracker.hands.copy(), situation.counts.copy()
        clues[own], counts[own] = HandClues(self.hand.cards), min(self.hand.size, LARGEST)
        if how == "shuffle":
            givers = {seat: seat for seat in seats}
            clues, counts = [HandClues() for _ in clues], [sum(counts) // len(seats)] * len(counts)
        elif target is not None:
            givers = {own: target, target: own}
        else:
            step = self.order.direction * view.direction
            givers = {seat: seats[(place - step) % len(seats)] for place, seat in enumerate(seats)}
        self.counts = situation.counts.copy()
        for seat, giver in givers.items():
            self.counts[seat] = counts[giver]
            self._moved_hands[seat] = situation.odds_from(clues[giver], counts[giver])
        self.hand = situation.traits_of(clues[givers[own]].known[: self.counts[own]])
        self._unknown += self.counts[own] - self.hand.size


def _order_after(situation: Situation, move: Move | None) -> TurnOrder:
    view = situation.view
    if type(move) is Play:
        return situation.orders.after(move)
    # An order takes each stack and skip as accepted already.
    keeps_turn = move is None or type(move) in (Accept, Challenge) or view.phase == _OPENING_COLOR
    return situation.orders.passing_to(view.turn if keeps_turn else view.after(view.turn))
