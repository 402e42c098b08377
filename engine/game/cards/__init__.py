"""A card: its name in records, with the traits that follow from its definition."""

import re
from collections.abc import Iterable
from enum import EnumType, StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal

from engine.game.cards.definition import FILES, KNOWN, TRAITS, Definition, Traits


class Color(StrEnum):
    """Its members are the four usual colors. Flip's are in `DARK_COLORS`, and `Color("pink")` finds one."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @classmethod
    def _missing_(cls, value: object) -> "Color | None":
        return next((color for color in DARK_COLORS if color == value), None)


def _non_member(enum: Any, value: str) -> Any:
    """An instance of a `StrEnum` that iterating over it does not give."""
    made = str.__new__(enum, value)
    vars(made).update(_value_=value, _name_=value.upper().replace("-", "_"))
    return made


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
    ROULETTE = "roulette"
    FLIP = "flip"
    OTHER = "other"  # its properties say it all


Side = Literal["light", "dark"]
COLORS = tuple(Color)
DARK_COLORS: tuple[Color, ...] = tuple(
    _non_member(Color, name) for name in ("pink", "teal", "orange", "purple")
)
SIDE_COLORS: dict[Side, tuple[Color, ...]] = {"light": COLORS, "dark": DARK_COLORS}
ALL_COLORS = COLORS + DARK_COLORS
KEY = re.compile(r"[0-9]|[a-z][a-z0-9-]{0,19}")
_COLOR_NAMED = {str(color): color for color in ALL_COLORS}
_COLOR_PLACES = {color: place for place, color in enumerate((*ALL_COLORS, None))}
_KEY_PLACES = {key: place for place, key in enumerate(KNOWN)}
_KINDS = {str(kind): kind for kind in Kind if kind in KNOWN}


def names_of(key: str, definition: Definition, colors: Iterable[Color] = COLORS) -> list[str]:
    return [f"{color}-{key}" for color in colors] if definition.colored else [key]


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
    """A card by its name in records. The members, such as `Card.RED_7`, are the classic cards and Korbo's.

    `Card(name)` gives any other too. Two tables may define one name differently, so a card that was
    made from its name has a table's properties only after `Deck.bind`. Compare cards with `==`.
    """

    # What most moves read is kept in slots, which are much quicker to read than an enum member's dictionary.
    __slots__ = (
        "back",
        "color",
        "definition",
        "face",
        "front",
        "kind",
        "names_color",
        "names_nothing",
        "place",
        "points",
    )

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
    names_nothing: bool  # played alone it names no color and no player, under any rules
    place: tuple[int, int, str]  # in a sorted hand
    defined_with: tuple[tuple[str, Definition], ...]  # all that its deck defines, by key, if it is among them
    # A Flip card in a round is its face that is up, with these. No such card ever leaves the round.
    back: "Card | None"
    whole: "Card"  # its name with both faces
    front: "Card"  # this face, with no way to the other

    vars().update(_members())

    def __init__(self, name: str, definition: Definition | None = None) -> None:
        self.color, self.face = split_name(name.partition("/")[0])
        key, colored = self.face, self.color is not None
        self.definition = does = definition or KNOWN.get(key) or Definition(colored=colored)
        self.traits = TRAITS.get(key, Traits())
        self.number = int(key) if key.isdigit() else None
        self.kind = _KINDS.get(key, Kind.OTHER) if self.number is None else Kind.NUMBER
        self.points = does.points if isinstance(does.points, int) else 20 if colored else 50
        self.plus = does.properties == ["draw"]
        self.simple = colored and (self.plus or self.kind in (Kind.NUMBER, Kind.SKIP, Kind.REVERSE))
        self.draw_card = self.traits.draw_card or bool(does.draw or does.draw_to_color or does.others_draw)
        self.names_color = not colored and self.traits.names_color
        self.aimable = self.traits.aimable or self.plus
        self.names_nothing = not (self.names_color or does.hands == "swap" or self.number == 7)
        self.place = _COLOR_PLACES[self.color], _KEY_PLACES.get(key, len(KNOWN)), key
        self.defined_with = ()
        self.back, self.whole, self.front = None, self, self

    @classmethod
    def _missing_(cls, value: object) -> "Card | None":
        faces = value.split("/", 1) if isinstance(value, str) else []
        return _named(value) if faces and all(map(_can_be_a_face, faces)) else None

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return (Card, (str(self),)) if self.face in KNOWN else (defined_card, (str(self), self.definition))


def _can_be_a_face(name: str) -> bool:
    color, key = split_name(name)
    return KNOWN[key].colored == (color is not None) if key in KNOWN else KEY.fullmatch(key) is not None


def defined_card(name: str, definition: Definition | None = None) -> Card:
    """A new object each time."""
    card: Card = _non_member(Card, name)
    Card.__init__(card, name, definition)
    return card


_named = lru_cache(maxsize=512)(defined_card)  # bounded, since names come from the network too


# Python 3.11 is slow to find a member on its enum, and every move asks for this one.
OVERRIDE = Card.OVERRIDE


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards by color, then by face."""
    return tuple(sorted(cards, key=attrgetter("place")))


def points(cards: Iterable[Card]) -> int:
    return sum([card.points for card in cards])


def fronts(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards as their holder sees them."""
    return tuple([card.front for card in cards])
