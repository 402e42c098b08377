"""A card: its name in records, with the traits that follow from its definition."""

from collections.abc import Iterable
from enum import EnumType, StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING

from engine.game.cards.definition import FILES, KNOWN, TRAITS, Definition, Traits


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Kind(StrEnum):
    """What a card does, whatever its color or number."""

    NUMBER = "number"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW2 = "draw2"
    WILD = "wild"
    WILD_DRAW4 = "wild-draw4"
    MATCH = "match"
    TRADE = "trade"
    DRAW_NEXT = "draw-next"
    LOTTERY = "lottery"
    RAINBOW = "rainbow"
    EXPLOSIVE = "explosive"
    WAR = "war"
    OVERRIDE = "override"
    OTHER = "other"  # its properties say it all


COLORS = tuple(Color)
_COLOR_NAMED = {str(color): color for color in COLORS}
_COLOR_PLACES = {color: place for place, color in enumerate((*COLORS, None))}
_KEY_PLACES = {key: place for place, key in enumerate(KNOWN)}
_KINDS = {str(kind): kind for kind in Kind if kind in KNOWN}


def names_of(key: str, definition: Definition) -> list[str]:
    return [f"{color}-{key}" for color in COLORS] if definition.colored else [key]


def split_name(name: str) -> tuple[Color | None, str]:
    """A card's color and its key."""
    prefix, dash, key = name.partition("-")
    return (_COLOR_NAMED[prefix], key) if dash and prefix in _COLOR_NAMED else (None, name)


def _members() -> dict[str, str]:
    keys = [*FILES["classic"].cards, *FILES["korbo"].cards]
    names = [name for key in keys for name in names_of(key, KNOWN[key])]
    names.sort(key=lambda name: _COLOR_PLACES[split_name(name)[0]])
    return {name.upper().replace("-", "_"): name for name in names}


class _CardType(EnumType):
    if TYPE_CHECKING:  # the members come from files

        def __getattr__(cls, name: str) -> "Card": ...


class Card(StrEnum, metaclass=_CardType):
    """A card by its name in records. The members, such as `Card.RED_7`, are the classic cards and Korbo's."""

    color: Color | None
    face: str  # its key, which is the name without the color: two colored cards match when this does
    number: int | None
    kind: Kind
    points: int
    definition: Definition
    traits: Traits
    plus: bool  # it has `draw`, and no other property
    simple: bool  # a number, Skip, Reverse or colored plus card, which acts even if it is only turned up
    draw_card: bool
    names_color: bool
    aimable: bool
    place: tuple[int, int, str]  # in a sorted hand

    vars().update(_members())

    def __init__(self, name: str, definition: Definition | None = None) -> None:
        self.color, self.face = split_name(name)
        key, colored = self.face, self.color is not None
        self.definition = does = definition or KNOWN[key]
        self.traits = TRAITS.get(key, Traits())
        self.number = int(key) if key.isdigit() else None
        self.kind = _KINDS.get(key, Kind.OTHER) if self.number is None else Kind.NUMBER
        self.points = does.points if isinstance(does.points, int) else 20 if colored else 50
        self.plus = does.properties == ["draw"]
        self.simple = colored and (self.plus or self.kind in (Kind.NUMBER, Kind.SKIP, Kind.REVERSE))
        self.draw_card = self.traits.draw_card or bool(does.draw or does.others_draw)
        self.names_color = not colored and self.traits.names_color
        self.aimable = self.traits.aimable or self.plus
        self.place = _COLOR_PLACES[self.color], _KEY_PLACES.get(key, len(KNOWN)), key


# Python 3.11 is slow to find a member on its enum, and every move asks for this one.
OVERRIDE = Card.OVERRIDE


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards by color, then by face."""
    return tuple(sorted(cards, key=attrgetter("place")))


def points(cards: Iterable[Card]) -> int:
    return sum([card.points for card in cards])
