"""The position that a round starts from."""

from random import Random

from msgspec import Struct

from engine.game.cards import Card, Kind
from engine.game.cards.deck import Deck
from engine.game.chance import shuffled
from engine.game.rules import Rules, deck_of

MAX_CARDS = 1000  # a move costs time by the size of a hand, so a record's own limit is not enough


class Deal(Struct, frozen=True):
    first: int  # the first player, before the opening card's effect
    top: Card
    hands: tuple[tuple[Card, ...], ...]
    draw: tuple[Card, ...]  # top first

    def with_cards_of(self, deck: Deck) -> "Deal":
        """With the deck's own card for each name. Raises `Illegal` if it has none."""
        return Deal(
            self.first, deck.dealt((self.top,))[0], tuple(map(deck.dealt, self.hands)), deck.dealt(self.draw)
        )

    def fits(self, seats: int) -> bool:
        few = 1 + len(self.draw) + sum(map(len, self.hands)) <= MAX_CARDS
        return few and len(self.hands) == seats and 0 <= self.first < seats and _ever_opens(self.top)


def _ever_opens(card: Card) -> bool:
    return card.simple or card.kind is Kind.WILD


def _opens(card: Card, rules: Rules) -> bool:
    return _ever_opens(card) if rules.opening == "official" else card.number is not None


def new_deal(rules: Rules, seats: int, first: int, rng: Random) -> Deal:
    size = rules.hand_size
    while True:
        deck = shuffled(deck_of(rules).cards, rng)
        pile = deck[seats * size :]
        place = next((place for place, card in enumerate(pile) if _opens(card, rules)), None)
        if place is not None:
            break
    top = pile.pop(place)
    if place:
        pile = shuffled(pile, rng)  # the cards turned before it go back in
    hands = tuple([tuple(deck[seat * size : (seat + 1) * size]) for seat in range(seats)])
    return Deal(first, top, hands, tuple(pile))
