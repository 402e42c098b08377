"""The cards: their names, what is printed on them, and the deck."""

from collections.abc import Iterable
from enum import StrEnum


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


COLORS = tuple(Color)
PLUS_KINDS = frozenset({Kind.DRAW2, Kind.WILD_DRAW4})
MAGENTA_KINDS = frozenset(
    {Kind.MATCH, Kind.TRADE, Kind.DRAW_NEXT, Kind.LOTTERY, Kind.RAINBOW, Kind.EXPLOSIVE, Kind.WAR}
)
KORBO_KINDS = MAGENTA_KINDS | {Kind.OVERRIDE}
DRAW_KINDS = PLUS_KINDS | MAGENTA_KINDS - {Kind.TRADE}
COLOR_NAMING_KINDS = frozenset({Kind.WILD, Kind.WILD_DRAW4, Kind.MATCH, Kind.RAINBOW})
# The cards that hit one player, and that an Override can therefore aim.
AIMABLE_KINDS = PLUS_KINDS | {Kind.SKIP, Kind.LOTTERY, Kind.RAINBOW, Kind.DRAW_NEXT, Kind.TRADE, Kind.WAR}


class Card(StrEnum):
    """A card by its name in records. Members stand in the order of a sorted hand."""

    color: Color | None
    kind: Kind
    number: int | None
    face: str  # the name without its color: two colored cards match when this does
    points: int

    def __init__(self, name: str) -> None:
        prefix, _, rest = name.partition("-")
        self.color = Color(prefix) if prefix in COLORS else None
        self.face = rest if self.color else name
        self.number = int(self.face) if self.face.isdigit() else None
        self.kind = Kind(self.face) if self.number is None else Kind.NUMBER
        self.points = self.number if self.number is not None else 20 if self.color else 50

    RED_0 = "red-0"
    RED_1 = "red-1"
    RED_2 = "red-2"
    RED_3 = "red-3"
    RED_4 = "red-4"
    RED_5 = "red-5"
    RED_6 = "red-6"
    RED_7 = "red-7"
    RED_8 = "red-8"
    RED_9 = "red-9"
    RED_SKIP = "red-skip"
    RED_REVERSE = "red-reverse"
    RED_DRAW2 = "red-draw2"
    YELLOW_0 = "yellow-0"
    YELLOW_1 = "yellow-1"
    YELLOW_2 = "yellow-2"
    YELLOW_3 = "yellow-3"
    YELLOW_4 = "yellow-4"
    YELLOW_5 = "yellow-5"
    YELLOW_6 = "yellow-6"
    YELLOW_7 = "yellow-7"
    YELLOW_8 = "yellow-8"
    YELLOW_9 = "yellow-9"
    YELLOW_SKIP = "yellow-skip"
    YELLOW_REVERSE = "yellow-reverse"
    YELLOW_DRAW2 = "yellow-draw2"
    GREEN_0 = "green-0"
    GREEN_1 = "green-1"
    GREEN_2 = "green-2"
    GREEN_3 = "green-3"
    GREEN_4 = "green-4"
    GREEN_5 = "green-5"
    GREEN_6 = "green-6"
    GREEN_7 = "green-7"
    GREEN_8 = "green-8"
    GREEN_9 = "green-9"
    GREEN_SKIP = "green-skip"
    GREEN_REVERSE = "green-reverse"
    GREEN_DRAW2 = "green-draw2"
    BLUE_0 = "blue-0"
    BLUE_1 = "blue-1"
    BLUE_2 = "blue-2"
    BLUE_3 = "blue-3"
    BLUE_4 = "blue-4"
    BLUE_5 = "blue-5"
    BLUE_6 = "blue-6"
    BLUE_7 = "blue-7"
    BLUE_8 = "blue-8"
    BLUE_9 = "blue-9"
    BLUE_SKIP = "blue-skip"
    BLUE_REVERSE = "blue-reverse"
    BLUE_DRAW2 = "blue-draw2"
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


# Python 3.11 is slow to find a member on its enum, and every move asks for this one.
OVERRIDE = Card.OVERRIDE

_PLACE = {card: place for place, card in enumerate(Card)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards by color, then by face."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def points(cards: Iterable[Card]) -> int:
    return sum([card.points for card in cards])


def copies(card: Card) -> int:
    if card.number == 0:
        return 1
    return 4 if card.kind in (Kind.WILD, Kind.WILD_DRAW4) else 2


KORBO_DECK = tuple(card for card in Card for _ in range(copies(card)))
CLASSIC_DECK = tuple(card for card in KORBO_DECK if card.kind not in KORBO_KINDS)
