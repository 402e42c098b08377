"""The options that make up a rule set, and the presets."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct
from msgspec.structs import force_setattr, replace

from engine.game.cards.deck import Deck, build_deck
from engine.game.options import read_options

MIN_PLAYERS = 2
MAX_PLAYERS = 10

# The options of protocol 1. Its clients need each of them in the JSON form, and refuse any other.
_CLASSIC: dict[str, Any] = {
    "preset": "classic",
    "hand_size": 7,
    "target_score": 0,
    "move_limit": 1000,
    "opening": "number",
    "challenge": False,
    "catch_window": "open",
    "stacking": "off",
    "deflect": False,
    "multi_play": False,
    "korbo_cards": False,
    "seven_zero": False,
    "jump_in": False,
    "draw_until_playable": False,
    "force_play": False,
}
_OFFICIAL = _CLASSIC | {
    "target_score": 500,
    "opening": "official",
    "challenge": True,
    "catch_window": "next-move",
}
_PRESETS = {
    "classic": _CLASSIC,
    "official": _OFFICIAL,
    "korbo": _OFFICIAL | {"stacking": "all", "deflect": True, "multi_play": True, "korbo_cards": True},
}
_FROM_PRESET: Any = UNSET


class Rules(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A preset with options on top: an option that is not given, here or in JSON, is the preset's."""

    preset: Literal["classic", "official", "korbo"] = _FROM_PRESET
    hand_size: Annotated[int, Meta(ge=1, le=10)] = _FROM_PRESET
    target_score: Annotated[int, Meta(ge=0, le=5000)] = _FROM_PRESET
    move_limit: Annotated[int, Meta(ge=10, le=10_000)] = _FROM_PRESET
    opening: Literal["number", "official"] = _FROM_PRESET
    challenge: bool = _FROM_PRESET
    catch_window: Literal["open", "next-move"] = _FROM_PRESET
    stacking: Literal["off", "same", "all"] = _FROM_PRESET
    deflect: bool = _FROM_PRESET
    multi_play: bool = _FROM_PRESET
    korbo_cards: bool = _FROM_PRESET
    seven_zero: bool = _FROM_PRESET
    jump_in: bool = _FROM_PRESET
    draw_until_playable: bool = _FROM_PRESET
    force_play: bool = _FROM_PRESET
    # The JSON form leaves out each of the rest while it has its default.
    korbo_once: bool = True

    def __post_init__(self) -> None:
        for name, value in _PRESETS[self.preset or "classic"].items():
            if getattr(self, name) is _FROM_PRESET:
                force_setattr(self, name, value)

    @property
    def fits_protocol_1(self) -> bool:
        """Whether a client of the first release can follow a game under these rules."""
        return self.changes().keys() <= _CLASSIC.keys()

    def changes(self) -> dict[str, Any]:
        """The options that differ from the preset."""
        preset = PRESETS[self.preset]
        return {name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(preset, name)}


CLASSIC, OFFICIAL, KORBO = Rules("classic"), Rules("official"), Rules("korbo")
PRESETS: dict[str, Rules] = {rules.preset: rules for rules in (CLASSIC, OFFICIAL, KORBO)}
OPTIONS = Rules.__struct_fields__[1:]


def make_rules(typed: Iterable[tuple[str, object]], base: Rules = CLASSIC) -> Rules:
    """`base`, or the preset that `typed` names, with the options of `typed` on top."""
    options = read_options(typed, Rules)
    return Rules(**options) if "preset" in options else replace(base, **options)


def deck_of(rules: Rules) -> Deck:
    return build_deck("classic", rules.korbo_cards)
