"""A player's changes to the deck: the `[cards]` of a rule file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from engine.game.cards import KEY, split_name
from engine.game.cards.definition import KNOWN, Definition, read_entry
from engine.game.options import Contradiction, OptionError, plain

MAX_OWN_CARDS = 20
MAX_NAME = 40
ADDABLE = tuple(key for key in KNOWN if key != "flip")  # a Flip needs a deck with two sides
# Joiners, variation selectors and skin tones come with typed emoji, and terminals disagree on their width.
_EMOJI_PARTS = re.compile("[\u200b-\u200f\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")


class CardFault(Enum):
    NOT_A_TABLE = auto()
    BAD_KEY = auto()
    UNKNOWN = auto()
    REDEFINED = auto()
    FLIP = auto()
    BAD_NAME = auto()
    TOO_MANY = auto()


@dataclass
class BadCard(OptionError):
    key: str
    fault: CardFault | OptionError


class CardChanges(dict[str, int | Definition]):
    """By key: the copies of a known card, or a card of one's own. It is never changed, so it has a hash."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


NO_CHANGES = CardChanges()


def read_changes(table: object) -> CardChanges:
    """From a file, from JSON, or with `Definition`s in it. Raises `OptionError`."""
    if not isinstance(table, Mapping):
        raise BadCard("", CardFault.NOT_A_TABLE)
    changes = CardChanges()
    for typed, entry in table.items():
        key = _clean_key(typed)
        change = _change(key, msgspec.to_builtins(entry) if isinstance(entry, Definition) else entry)
        if changes.setdefault(key, change) != change:
            raise Contradiction(f"cards.{key}")
        if len(changes.keys() - KNOWN.keys()) > MAX_OWN_CARDS:
            raise BadCard(key, CardFault.TOO_MANY)
    return changes


def with_typed(changes: Mapping[str, Any], typed: Iterable[tuple[str, object]]) -> CardChanges:
    """`changes` with pairs such as `cards.wild = 2` and `cards.meteor.draw = 3` on top."""
    table = msgspec.to_builtins(dict(changes))
    for name, value in typed:
        _, key, *field = name.split(".", 2)
        key = _clean_key(key)
        entry = table.get(key)
        if field:
            table[key] = {**(entry if isinstance(entry, dict) else {}), plain(field[0]): value}
        else:
            table[key] = {**entry, "copies": value} if isinstance(entry, dict) else value
    return read_changes(table)


def _clean_key(typed: str) -> str:
    key, dashed = typed.strip().lower(), plain(typed).replace("_", "-")
    if dashed in KNOWN and not KEY.fullmatch(key):
        key = dashed
    if not KEY.fullmatch(key) or split_name(key)[0]:
        raise BadCard(typed, CardFault.BAD_KEY)
    return key


def _change(key: str, entry: object) -> int | Definition:
    if key in KNOWN and key not in ADDABLE:
        raise BadCard(key, CardFault.FLIP)
    if isinstance(entry, Mapping) == (key in KNOWN):
        raise BadCard(key, CardFault.REDEFINED if key in KNOWN else CardFault.UNKNOWN)
    try:
        definition = read_entry(key, entry)
    except OptionError as error:
        raise BadCard(key, error) from None
    if key in KNOWN:
        return definition.copies
    return replace(definition, name=_clean_name(key, definition.name))


def _clean_name(key: str, typed: object) -> str:
    name = normalize("NFC", " ".join(_EMOJI_PARTS.sub("", str(typed)).split()))
    if not isinstance(typed, str) or len(name) > MAX_NAME or not name.isprintable():
        raise BadCard(key, CardFault.BAD_NAME)
    return name
