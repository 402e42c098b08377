"""Sets of a deck's cards as integers with a bit for each copy, which are quick to combine and to count."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.game.cards import Card, Color, Side
from engine.game.playable import answers, matching
from engine.game.rules import Rules, deck_of
from engine.game.stack import Stack

ANY_CARD = -1  # every bit is set


class CardSets:
    """For one side of the deck. A card that the deck lacks, as in a lesson, is in no set."""

    def __init__(self, rules: Rules, side: Side) -> None:
        deck = deck_of(rules)
        faces = Counter(card.split("/")[side == "dark"] for card in deck.cards)
        self._rules = rules
        self._copies: dict[Card, int] = {}
        self.size = 0
        for name, copies in faces.items():
            self._copies[deck.card(name)] = ((1 << copies) - 1) << self.size
            self.size += copies
        self.all = (1 << self.size) - 1
        self.wilds = self._where(lambda card: card.color is None)
        self.draw_cards = self._where(lambda card: card.draw_card)
        self.korbo = self._where(lambda card: card.traits.korbo)
        self._colors: dict[Color | None, int] = {}
        self._fitting: dict[tuple[Card, Color | None], int] = {}
        self._answering: dict[tuple[str, int] | None, int] = {}

    def copies(self, cards: Iterable[Card]) -> int:
        """Every copy of each of these cards."""
        found = 0
        for card in cards:
            found |= self._copies.get(card, 0)
        return found

    def add(self, found: int, cards: Iterable[Card]) -> int:
        """The set with one more copy of each of these cards."""
        for card in cards:
            missing = self._copies.get(card, 0) & ~found
            found |= missing & -missing
        return found

    def of_color(self, color: Color | None) -> int:
        if color not in self._colors:
            self._colors[color] = self._where(lambda card: card.color is color)
        return self._colors[color]

    def fitting(self, top: Card, color: Color | None) -> int:
        found = self._fitting.get((top, color))
        if found is None:
            found = self._fitting[top, color] = self.copies(matching(list(self._copies), top, color))
        return found

    def answering(self, stack: Stack | None) -> int:
        """The cards that answer a stack, or a skip if it is None."""
        key = (stack.last, stack.worth) if stack else None
        if key not in self._answering:
            self._answering[key] = self._where(lambda card: answers(self._rules, card, stack))
        return self._answering[key]

    def _where(self, test: Callable[[Card], bool]) -> int:
        return self.copies(filter(test, self._copies))


card_sets = lru_cache(maxsize=128)(CardSets)
