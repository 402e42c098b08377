"""What a seat makes of the table before it moves: the cards that it has not seen, and each hidden hand."""

from collections.abc import Sequence

from engine.bots.evaluation.hand_odds import HandOdds
from engine.bots.evaluation.hand_traits import HandTraits, tallies
from engine.bots.evaluation.tracker import HandClues, Tracker
from engine.bots.evaluation.turn_order import TurnOrders
from engine.game.cards import Card
from engine.game.view import View

LARGEST = 60  # a count beyond it is told to the network as this, so that sums of counts fit a byte


class Situation:
    def __init__(self, view: View, tracker: Tracker) -> None:
        assert view.seat is not None
        tracker.catch_up(view)
        self.view, self.tracker = view, tracker
        self.seat, self.partner = view.seat, view.partner
        self._tallies = tallies(view.rules, view.side)
        self.sets = sets = self._tallies.sets
        self.orders = TurnOrders(view)
        self.counts = [min(count, LARGEST) for count in view.counts]
        seen = tracker.gone
        for clues in tracker.hands:
            seen = sets.add(seen, clues.known)
        self.unseen = sets.all & ~seen or sets.all
        self._hands: dict[tuple[Card, ...], HandTraits] = {}
        self._odds: dict[int, HandOdds] = {}
        self.hand = self.traits_of(view.hand)

    def traits_of(self, hand: Sequence[Card]) -> HandTraits:
        """Worked out once, since each color named with a wild leaves the same hand."""
        cards = tuple(hand)
        if cards not in self._hands:
            self._hands[cards] = HandTraits(cards, self._tallies)
        return self._hands[cards]

    def odds(self, seat: int) -> HandOdds:
        if seat not in self._odds:
            self._odds[seat] = self.odds_from(self.tracker.hands[seat], self.counts[seat])
        return self._odds[seat]

    def odds_from(self, clues: HandClues, count: int) -> HandOdds:
        return HandOdds(clues, count, self.unseen, self.sets)
