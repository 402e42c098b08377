"""The cards that a table plays with."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.game.cards import ALL_COLORS, COLORS, DARK_COLORS, Card, defined_card, in_order, names_of
from engine.game.cards.changes import ADDABLE
from engine.game.cards.definition import FILES, KNOWN, Definition, read_entry
from engine.game.refusals import Illegal, Reason

T = TypeVar("T")
MAX_DECK = 400
MIN_NUMBERS = 20


class Deck:
    def __init__(self, names: Iterable[str], own: Mapping[str, Definition]) -> None:
        """`own` defines the keys that are not known, or that mean something else in this deck."""
        self.own = {
            name: defined_card(name, does)
            for key, does in own.items()
            for name in names_of(key, does, ALL_COLORS)
        }
        defined = tuple(sorted(own.items()))
        for card in self.own.values():
            card.defined_with = defined
        self.cards = in_order(map(self.card, names))  # with every copy, and as a deal names them
        self.faces = in_order({self.card(face) for card in set(self.cards) for face in card.split("/")})
        self.numbers = sum(card.number is not None for card in self.cards)
        # A teaching position may hold any card that the deck could have had.
        definitions = {**{key: KNOWN[key] for key in ADDABLE}, **own}
        dealable = [self.card(name) for key, does in definitions.items() for name in names_of(key, does)]
        self._dealable = {card: card for card in dealable}

    def card(self, name: str) -> Card:
        return self.own.get(name) or Card(name)

    def bind(self, value: T) -> T:
        """A move, view or event as it was decoded, with this deck's own card for each card in it."""
        return self._bind(value) if self.own else value

    def _bind(self, value: Any) -> Any:
        if isinstance(value, Card):
            return self.own.get(value, value)
        if isinstance(value, tuple):
            return tuple(map(self._bind, value))
        return type(value)(*self._bind(astuple(value))) if isinstance(value, Struct) else value

    def dealt(self, names: Sequence[Card]) -> tuple[Card, ...]:
        """The cards of a deal as a round holds them. Raises `Illegal`."""
        try:
            return tuple(map(self._dealable.__getitem__, names))
        except KeyError:
            raise Illegal(Reason.BAD_DEAL) from None


class TwoSidedDeck(Deck):
    def __init__(self, names: Iterable[str], own: Mapping[str, Definition]) -> None:
        super().__init__(names, own)
        self._light, self._dark = (
            {str(face): face for face in self.faces if face.color in (*colors, None)}
            for colors in (COLORS, DARK_COLORS)
        )
        self._dealable = {}  # each pair of faces that a deal has named

    def dealt(self, names: Sequence[Card]) -> tuple[Card, ...]:
        for name in (name for name in names if name not in self._dealable):
            light, _, dark = name.partition("/")
            if light in self._light and dark in self._dark:
                self._dealable[name] = _joined(name, self._light[light], self._dark[dark])
        return super().dealt(names)


def _joined(whole: Card, light: Card, dark: Card) -> Card:
    """One card with these two faces, light side up."""
    up, down = (defined_card(str(face), face.definition) for face in (light, dark))
    up.front, up.back, up.whole = light, down, whole
    down.front, down.back, down.whole = dark, up, whole
    return up


@lru_cache(maxsize=64)
def build_deck(name: str, korbo_cards: bool, changes: Mapping[str, int | Definition]) -> Deck:
    file = FILES[name]
    if file.pairs:
        return TwoSidedDeck(
            file.pairs, {key: replace(KNOWN[key], points=points) for key, points in file.points.items()}
        )
    entries = {**file.cards, **(FILES["korbo"].cards if korbo_cards else {}), **changes}
    definitions = {
        key: entry if isinstance(entry, Definition) else read_entry(key, entry)
        for key, entry in entries.items()
    }
    names = [name for key, does in definitions.items() for name in names_of(key, does) * does.copies]
    return Deck(names, {key: does for key, does in definitions.items() if key not in KNOWN})
