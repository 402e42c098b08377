"""Changes to a rule set's deck, each as the new rules."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from engine.game.cards import COLORS, KEY, Card, names_of
from engine.game.cards.deck import MAX_DECK, MIN_NUMBERS
from engine.game.cards.definition import KNOWN, Definition
from engine.game.refusals import Reason
from engine.game.rules import Rules, deck_of
from tui.text.cards import label


def own_cards(rules: Rules) -> dict[str, Definition]:
    return {key: entry for key, entry in rules.cards.items() if isinstance(entry, Definition)}


def copies_in(rules: Rules) -> Counter[str]:
    """By key, and for each color if the card is colored. Of a deck with two sides, the light one."""
    return Counter(card.face for card in deck_of(rules).cards if card.color in (COLORS[0], None))


def usual_copies(rules: Rules) -> Counter[str]:
    return copies_in(replace(rules, cards={}))


def card_of(rules: Rules, key: str, color: int = 0) -> Card:
    """`color` counts round the colors."""
    names = names_of(key, own_cards(rules).get(key) or KNOWN[key])
    return deck_of(rules).card(names[color % len(names)])


def with_copies(rules: Rules, key: str, copies: int) -> Rules:
    """A known card at its usual count is no change, and leaves no entry."""
    if own := own_cards(rules).get(key):
        return with_card(rules, key, replace(own, copies=copies))
    if copies == usual_copies(rules)[key]:
        return without(rules, key)
    return replace(rules, cards={**rules.cards, key: copies})


def with_card(rules: Rules, key: str, definition: Definition) -> Rules:
    return replace(rules, cards={**rules.cards, key: definition})


def without(rules: Rules, key: str | None) -> Rules:
    return replace(rules, cards={other: entry for other, entry in rules.cards.items() if other != key})


def broken_limit(old: Rules, new: Rules) -> Reason | None:
    """A deck that is already past a limit may still be changed, as long as it gets no worse."""
    before, after = deck_of(old), deck_of(new)
    if len(after.cards) > max(MAX_DECK, len(before.cards)):
        return Reason.DECK_TOO_LARGE
    return Reason.TOO_FEW_NUMBERS if after.numbers < min(MIN_NUMBERS, before.numbers) else None


def key_for(name: str, own: Mapping[str, Definition]) -> str:
    """A free key. A small face shows only the label that comes from it, so that is free too."""
    taken = {**KNOWN, **own}
    labels = {label for key, does in taken.items() for label in _labels(names_of(key, does)[0])}
    return next(key for key in _keys_like(name) if key not in taken and labels.isdisjoint(_labels(key)))


def _labels(name: str) -> tuple[str, str]:
    return label(Card(name)), label(Card(name), narrow=True)


def _keys_like(name: str) -> Iterator[str]:
    """With no dashes, so that none begins like a colored card's name."""
    letters = re.sub("^[^a-z]+|[^a-z0-9]", "", unicodedata.normalize("NFKD", name).casefold())
    if key := KEY.match(letters):
        yield key[0]
    for number in map(str, count(2 if letters else 1)):
        yield (letters[: max(1, 3 - len(number))] or "c") + number
