"""What a deck's file says of a card. The game's own files and a player's `[cards]` are read alike."""

import pkgutil
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from engine.game.options import choices_of, read_options, read_value

_Amount = Annotated[int, Meta(ge=1, le=20)]
_USUAL_POINTS: Any = UNSET


class Definition(Struct, frozen=True, omit_defaults=True):
    """A card of any color. Its properties follow `points`, in the order in which they act."""

    copies: Annotated[int, Meta(ge=0, le=20)] = 2  # of each color
    name: str = ""
    colored: bool = False
    points: Annotated[int, Meta(ge=0, le=100)] = _USUAL_POINTS
    discard_color: bool = False
    reverse: bool = False
    hands: Literal["off", "swap", "rotate", "shuffle"] = "off"
    draw: _Amount = 0
    draw_to_color: bool = False
    others_draw: _Amount = 0
    self_draw: _Amount = 0
    again: bool = False

    @property
    def properties(self) -> list[str]:
        return [name for name in PROPERTIES if getattr(self, name) not in (0, "off")]


PROPERTIES = Definition.__struct_fields__[4:]


class Traits(Struct, frozen=True):
    """What the rules must know of an effect, beyond its properties. Only the game's own files give these.

    They are in a card's entry and not in its effect's module, because effects import cards.
    """

    korbo: bool = False
    names_color: bool = True  # if it has no color
    draw_card: bool = False
    aimable: bool = False  # by an Override
    duel: bool = False  # it takes two players, so it cannot be aimed at its user
    challengeable: bool = False
    uncertain: bool = False  # what it does turns on chance, hidden cards or a later choice


def read_entry(key: str, entry: object) -> Definition:
    """A table defines a card, and a number gives the copies of a known one. Raises `OptionError`."""
    if isinstance(entry, Mapping):
        return Definition(**read_options(entry.items(), Definition))
    return replace(KNOWN[key], copies=read_value("copies", entry, choices_of(Definition)["copies"]))


class DeckFile(Struct):
    cards: dict[str, Any]
    points: dict[str, int] = {}  # where this deck scores a known card differently
    pairs: tuple[str, ...] = ()  # a deck with two sides lists its cards whole, and has no use for copies


def _load(name: str) -> DeckFile:
    """Each card that the file defines becomes known."""
    file = msgspec.json.decode(pkgutil.get_data(__package__, f"{name}.json") or b"", type=DeckFile)
    for key, entry in file.cards.items():
        if isinstance(entry, dict):
            traits = {trait: entry.pop(trait) for trait in Traits.__struct_fields__ if trait in entry}
            KNOWN[key], TRAITS[key] = read_entry(key, entry), Traits(**traits)
    return file


KNOWN: dict[str, Definition] = {}  # by key, in the order of a sorted hand
TRAITS: dict[str, Traits] = {}
FILES = {name: _load(name) for name in ("classic", "korbo", "no-mercy", "flip", "extras")}
