"""The chance that a hidden hand lacks any given cards."""

from engine.bots.evaluation.card_sets import CardSets
from engine.bots.evaluation.tracker import HandClues


class HandOdds:
    def __init__(self, clues: HandClues, count: int, unseen: int, sets: CardSets) -> None:
        """`unseen` is the set of cards that are neither discarded nor known to be in any hand."""
        self.clues = clues
        self._known = sets.copies(clues.known)
        self.possible = self._known  # the set of cards that it may hold
        self._groups: list[tuple[int, int, int]] = []
        left = max(count - len(clues.known), 0)
        place = len(clues.possible)
        while left:
            place -= 1
            size = min(clues.sizes[place], left) if place else left
            cards = clues.possible[place] & unseen or unseen or sets.all
            self._groups.append((cards, cards.bit_count(), size))
            self.possible |= cards
            left -= size
        self._lacking: dict[int, int] = {}
        self.lacks_wild = self.lacks(sets.wilds)
        self.lacks_draw_card = self.lacks(sets.draw_cards)

    def lacks(self, cards: int) -> int:
        """In percent."""
        if cards not in self._lacking:
            chance = 0.0 if self._known & cards else 100.0
            for possible, among, size in self._groups:
                chance *= (1 - (possible & cards).bit_count() / among) ** size
            self._lacking[cards] = int(chance)
        return self._lacking[cards]
