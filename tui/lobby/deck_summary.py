"""A deck at a glance: a few cards that tell it from others, and what has been changed in it."""

from functools import lru_cache

from engine.game.cards import Card
from engine.game.cards.deck import Deck
from engine.game.cards.definition import KNOWN
from engine.game.rules import CLASSIC, Rules, deck_of

_MOST_CARDS = 8
_LEAST_CARDS = 7


@lru_cache(maxsize=8)
def sample_cards(deck: Deck) -> tuple[Card, ...]:
    """Own cards before all others, then those that Classic lacks, then its action cards, then numbers."""
    by_key: dict[str, list[Card]] = {}
    for card in deck.faces:
        by_key.setdefault(card.face, []).append(card)
    classic = {card.face for card in deck_of(CLASSIC).faces}
    actions = [key for key, cards in by_key.items() if cards[0].number is None]
    keys = sorted(actions, key=lambda key: (key in KNOWN, key in classic))[:_MOST_CARDS]
    numbers = [key for key in by_key if key not in actions][::-3]
    keys = numbers[: max(0, _LEAST_CARDS - len(keys))] + sorted(keys, key=actions.index)
    return tuple(by_key[key][place % len(by_key[key])] for place, key in enumerate(keys))


def deck_changes(rules: Rules) -> str:
    """Such as "Meteor x2, no Skip". Empty for a deck as it comes."""
    changes = []
    for key, entry in rules.cards.items():
        copies, definition = (entry, KNOWN[key]) if isinstance(entry, int) else (entry.copies, entry)
        name = definition.name or key.replace("-", " ").title()
        changes.append(f"{name} x{copies}" + " a color" * definition.colored if copies else f"no {name}")
    return ", ".join(changes)
