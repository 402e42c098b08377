"""The options that make up a rule set, and the three presets."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.game.cards import CLASSIC_DECK, KORBO_DECK, Card
from engine.game.options import read_options

MIN_PLAYERS = 2
MAX_PLAYERS = 10


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """Every combination is a valid game. `preset` only names the one that the options started from."""

    preset: Literal["classic", "official", "korbo"] = "classic"
    hand_size: Annotated[int, Meta(ge=1, le=10)] = 7
    target_score: Annotated[int, Meta(ge=0, le=5000)] = 0
    move_limit: Annotated[int, Meta(ge=10, le=10_000)] = 1000
    opening: Literal["number", "official"] = "number"
    challenge: bool = False
    catch_window: Literal["open", "next-move"] = "open"
    stacking: Literal["off", "same", "all"] = "off"
    deflect: bool = False
    multi_play: bool = False
    korbo_cards: bool = False
    seven_zero: bool = False
    jump_in: bool = False
    draw_until_playable: bool = False
    force_play: bool = False

    @property
    def deck(self) -> tuple[Card, ...]:
        return KORBO_DECK if self.korbo_cards else CLASSIC_DECK

    def changes(self) -> dict[str, Any]:
        """The options that differ from the preset."""
        preset = PRESETS[self.preset]
        return {name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(preset, name)}


CLASSIC = Rules()
OFFICIAL = Rules("official", target_score=500, opening="official", challenge=True, catch_window="next-move")
KORBO = msgspec.structs.replace(
    OFFICIAL, preset="korbo", stacking="all", deflect=True, multi_play=True, korbo_cards=True
)
PRESETS: dict[str, Rules] = {rules.preset: rules for rules in (CLASSIC, OFFICIAL, KORBO)}
OPTIONS = Rules.__struct_fields__[1:]


def make_rules(typed: Iterable[tuple[str, object]], base: Rules = CLASSIC) -> Rules:
    """`base`, or the preset that `typed` names, with the options of `typed` on top."""
    options = read_options(typed, Rules)
    start = PRESETS[options["preset"]] if "preset" in options else base
    return msgspec.structs.replace(start, **options)
