"""The cards that a table plays with."""

from functools import cache

from engine.game.cards import Card, in_order, names_of
from engine.game.cards.definition import FILES, read_entry

MAX_DECK = 400


class Deck:
    def __init__(self, cards: list[Card]) -> None:
        self.cards = in_order(cards)  # with every copy
        self.faces = tuple(dict.fromkeys(self.cards))

    def copies(self, face: Card) -> int:
        return self.cards.count(face)


@cache
def build_deck(name: str, korbo_cards: bool) -> Deck:
    entries = FILES[name].cards | (FILES["korbo"].cards if korbo_cards else {})
    definitions = {key: read_entry(key, entry) for key, entry in entries.items()}
    return Deck(
        [Card(name) for key, does in definitions.items() for name in names_of(key, does) * does.copies]
    )
