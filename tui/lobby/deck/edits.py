"""Changes to a rule set's deck, each as the new rules."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator
from itertools import count

from msgspec.structs import replace

from engine.game.cards import COLORS, Card, names_of, split_name
from engine.game.cards.deck import MAX_DECK, MIN_NUMBERS
from engine.game.cards.definition import KNOWN, Definition
from engine.game.refusals import Reason
from engine.game.rules import Rules, deck_of

_LONGEST_STEM = 18  # leaves a key room for a number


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


def key_for(name: str, own: Container[str]) -> str:
    """A valid key that neither the game nor `own` has."""
    return next(key for key in _keys_like(name) if key not in KNOWN and key not in own)


def _keys_like(name: str) -> Iterator[str]:
    latin = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall("[a-z][a-z0-9]*", latin.replace("'", ""))
    stem = ("" if split_name("-".join(words))[0] else "-").join(words)[:_LONGEST_STEM].rstrip("-")
    if stem:
        yield stem
    # For a name in another script, a small face shows the key, so that one is short.
    yield from (f"{stem or 'c'}{number}" for number in count(2 if stem else 1))
