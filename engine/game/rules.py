"""The options that make up a rule set, and the presets."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, cast

from msgspec import UNSET, Meta, Struct
from msgspec.structs import asdict, force_setattr, replace

from engine.game.cards.changes import NO_CHANGES, CardChanges, read_changes, with_typed
from engine.game.cards.deck import MAX_DECK, MIN_NUMBERS, Deck, build_deck
from engine.game.options import BadValue, plain, read_options
from engine.game.refusals import Reason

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
    "no-mercy": _CLASSIC
    | {
        "deck": "no-mercy",
        "mercy": 25,
        "stacking": "up",
        "catch_window": "next-move",
        "seven_zero": True,
        "draw_until_playable": True,
        "force_play": True,
    },
    "flip": _OFFICIAL | {"deck": "flip"},
}
_MERCY_LIMITS = (0, *range(12, 51))
_FROM_PRESET: Any = UNSET
# Presets differ in two options that protocol 1 lacks. Their defaults equal the classic values, so that
# JSON can leave them out, but are objects of their own, so that "not given" can be told from "given".
_USUAL_DECK: Any = type("UsualDeck", (str,), {})("classic")
_USUAL_MERCY: Any = type("UsualMercy", (int,), {})(0)


class Rules(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A preset with options on top: an option that is not given, here or in JSON, is the preset's."""

    preset: Literal["classic", "official", "korbo", "no-mercy", "flip"] = _FROM_PRESET
    hand_size: Annotated[int, Meta(ge=1, le=10)] = _FROM_PRESET
    target_score: Annotated[int, Meta(ge=0, le=5000)] = _FROM_PRESET
    move_limit: Annotated[int, Meta(ge=10, le=10_000)] = _FROM_PRESET
    opening: Literal["number", "official"] = _FROM_PRESET
    challenge: bool = _FROM_PRESET
    catch_window: Literal["open", "next-move"] = _FROM_PRESET
    stacking: Literal["off", "same", "up", "all"] = _FROM_PRESET
    deflect: bool = _FROM_PRESET
    multi_play: bool = _FROM_PRESET
    korbo_cards: bool = _FROM_PRESET
    seven_zero: bool = _FROM_PRESET
    jump_in: bool = _FROM_PRESET
    draw_until_playable: bool = _FROM_PRESET
    force_play: bool = _FROM_PRESET
    # The JSON form leaves out each of the rest while it has its default.
    korbo_once: bool = True
    deck: Literal["classic", "no-mercy", "flip"] = _USUAL_DECK
    mercy: Annotated[int, Meta(ge=0, le=50), _MERCY_LIMITS] = _USUAL_MERCY
    play_on: bool = False
    teams: Literal["off", "on", "open"] = "off"
    same_number: bool = False
    last_card: Literal["any", "number"] = "any"
    catch_penalty: Annotated[int, Meta(ge=0, le=10)] = 2
    target_wins: Annotated[int, Meta(ge=0, le=20)] = 0
    cards: dict[str, Any] = NO_CHANGES  # given as in a rule file, and kept as `CardChanges`

    def __post_init__(self) -> None:
        preset = _PRESETS[self.preset or "classic"]
        for name, value in preset.items():
            if getattr(self, name) is _DEFAULTS[name]:
                force_setattr(self, name, value)
        if self.mercy not in _MERCY_LIMITS:
            raise BadValue("mercy", self.mercy, _MERCY_LIMITS)
        if not isinstance(self.cards, CardChanges):
            force_setattr(self, "cards", read_changes(self.cards))
        for name, default in _LATER_DEFAULTS:
            if name not in preset and getattr(self, name) == default:
                force_setattr(self, name, default)  # `omit_defaults` goes by identity

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, tuple(self.spelled_out().values())

    @property
    def fits_protocol_1(self) -> bool:
        """Whether a client of the first release can follow a game under these rules."""
        return (
            self.stacking != "up"
            and all(getattr(self, name) == default for name, default in _LATER_DEFAULTS)
            and self.preset in ("classic", "official", "korbo")
        )

    def partner(self, seat: int, seats: int) -> int | None:
        return None if self.teams == "off" else (seat + seats // 2) % seats

    def team(self, seat: int, seats: int) -> tuple[int, ...]:
        """The seat and its partner, if it has one."""
        partner = self.partner(seat, seats)
        return (seat,) if partner is None else (seat, partner)

    def spelled_out(self) -> dict[str, Any]:
        """The preset, every option and the cards, as plain values."""
        return asdict(self) | {"deck": str(self.deck), "mercy": int(self.mercy)}

    def changes(self) -> dict[str, Any]:
        """The options that differ from the preset."""
        preset = PRESETS[self.preset]
        return {name: value for name, value in self.spelled_out().items() if value != getattr(preset, name)}


_DEFAULTS = dict(zip(Rules.__struct_fields__, Rules.__struct_defaults__, strict=True))
_LATER_DEFAULTS = [(name, default) for name, default in _DEFAULTS.items() if name not in _CLASSIC]

CLASSIC, OFFICIAL, KORBO = Rules("classic"), Rules("official"), Rules("korbo")
NO_MERCY, FLIP = Rules("no-mercy"), Rules("flip")
PRESETS: dict[str, Rules] = {rules.preset: rules for rules in (CLASSIC, OFFICIAL, KORBO, NO_MERCY, FLIP)}
OPTIONS = Rules.__struct_fields__[1:-1]  # each has a closed set of values, which `cards` has not


def preset_named(typed: str) -> Rules | None:
    return next((rules for name, rules in PRESETS.items() if plain(name) == plain(typed)), None)


def make_rules(typed: Iterable[tuple[str, object]], base: Rules = CLASSIC) -> Rules:
    """`base`, or the preset that `typed` names, with the options of `typed` on top.

    A name such as `cards.wild` or `cards.meteor.draw` changes one entry of `cards`. Raises `OptionError`.
    """
    pairs = list(typed)
    dotted = [pair for pair in pairs if pair[0].strip().lower().startswith("cards.")]
    options = read_options([pair for pair in pairs if pair not in dotted], Rules)
    rules = Rules(**options) if "preset" in options else replace(base, **options)
    return replace(rules, cards=with_typed(rules.cards, dotted)) if dotted else rules


def deck_of(rules: Rules) -> Deck:
    return build_deck(rules.deck, rules.korbo_cards, cast("CardChanges", rules.cards))


def why_unplayable(rules: Rules, players: int) -> Reason | None:
    """Why no round can be dealt to so many players under these rules, or None if one can."""
    deck = deck_of(rules)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return Reason.PLAYER_COUNT
    if rules.teams != "off" and (players % 2 or players < 4):
        return Reason.TEAM_COUNT
    if rules.deck == "flip" and (rules.korbo_cards or rules.cards):
        return Reason.FLIP_WITH_OTHER_CARDS
    if rules.deck == "no-mercy" and not rules.mercy:
        return Reason.MERCY_NEEDED
    if len(deck.cards) > MAX_DECK:
        return Reason.DECK_TOO_LARGE
    if deck.numbers < MIN_NUMBERS:
        return Reason.TOO_FEW_NUMBERS
    return Reason.DECK_TOO_SMALL if len(deck.cards) <= players * rules.hand_size else None
