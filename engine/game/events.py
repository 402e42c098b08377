"""What happened. An event is public unless it is a `Secret`, which goes to one seat alone."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from engine.game.cards import Card, Color, Side
from engine.game.stack import Stack


class Cause(StrEnum):
    """Why a player drew."""

    TURN = "turn"
    STACK = "stack"
    OWN_CARD = "own-card"
    DRAW_NEXT = "draw-next"
    RAINBOW = "rainbow"
    CHALLENGE = "challenge"
    CAUGHT = "caught"
    OPENING = "opening"
    ROULETTE = "roulette"


class Happening(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="event"):
    pass


class Dealt(Happening, frozen=True, tag="dealt"):
    round: int
    top: Card


class Played(Happening, frozen=True, tag="played"):
    seat: int
    cards: tuple[Card, ...]
    color: Color | None = None
    target: int | None = None
    jumped_in: bool = False


class Drew(Happening, frozen=True, tag="drew"):
    seat: int
    count: int
    cause: Cause


class Passed(Happening, frozen=True, tag="passed"):
    seat: int


class ColorNamed(Happening, frozen=True, tag="color-named"):
    seat: int
    color: Color


class Stacked(Happening, frozen=True, tag="stacked"):
    """A stack arrived on `seat`, or grew there."""

    seat: int
    stack: Stack


class Marked(Happening, frozen=True, tag="marked"):
    """A skip waits on `seat`."""

    seat: int
    by: int


class Skipped(Happening, frozen=True, tag="skipped"):
    seat: int


class Reversed(Happening, frozen=True, tag="reversed"):
    direction: int


class Challenged(Happening, frozen=True, tag="challenged"):
    seat: int
    suspect: int
    color: Color  # the color that was in force before the challenged card
    guilty: bool


class Rolled(Happening, frozen=True, tag="rolled"):
    """The die of a Lottery."""

    seat: int
    roll: int


class Matched(Happening, frozen=True, tag="matched"):
    seat: int
    color: Color
    shown: tuple[Card | None, ...]  # by seat; None for the user and for whoever lacks the color


class Traded(Happening, frozen=True, tag="traded"):
    seat: int
    target: int


class WarFought(Happening, frozen=True, tag="war-fought"):
    seat: int
    target: int
    picks: tuple[Card | None, Card | None]  # the user's and the target's; None for a hand with no number card
    losers: tuple[int, ...]


class RainbowRan(Happening, frozen=True, tag="rainbow-ran"):
    seat: int
    color: Color
    kept: int  # how many cards they drew and kept
    found: Card | None  # the card of that color that ended it


class Swapped(Happening, frozen=True, tag="swapped"):
    """Two players swapped hands."""

    seat: int
    target: int


class Rotated(Happening, frozen=True, tag="rotated"):
    """Every hand moved on one seat."""

    direction: int


class HandsShuffled(Happening, frozen=True, tag="hands-shuffled"):
    seat: int


class Discarded(Happening, frozen=True, tag="discarded"):
    """These cards went under the one just played."""

    seat: int
    cards: tuple[Card, ...]


class RouletteRan(Happening, frozen=True, tag="roulette-ran"):
    seat: int
    color: Color
    cards: tuple[Card, ...]  # all that they drew


class Flipped(Happening, frozen=True, tag="flipped"):
    side: Side
    top: Card


class KnockedOut(Happening, frozen=True, tag="knocked-out"):
    seat: int


class WentOut(Happening, frozen=True, tag="went-out"):
    """Under `play_on`."""

    seat: int
    place: int  # from 1
    points: int


class Called(Happening, frozen=True, tag="called"):
    """A player called UNO."""

    seat: int


class Caught(Happening, frozen=True, tag="caught"):
    seat: int
    by: int


class Reshuffled(Happening, frozen=True, tag="reshuffled"):
    count: int  # discards that became the draw pile


class RoundWon(Happening, frozen=True, tag="round-won"):
    seat: int
    points: int


class Secret(Happening, frozen=True):
    to: int


class Received(Secret, frozen=True, tag="received"):
    """The cards of the `Drew` just before."""

    cards: tuple[Card, ...]


class HandSeen(Secret, frozen=True, tag="hand-seen"):
    """The suspect's hand as it was before the play, for the challenger."""

    seat: int
    cards: tuple[Card, ...]


class Picked(Secret, frozen=True, tag="picked"):
    card: Card


class Exchanged(Secret, frozen=True, tag="exchanged"):
    """One side of the `Traded` just before."""

    other: int
    got: Card
    gave: Card


Event = (
    Dealt
    | Played
    | Drew
    | Passed
    | ColorNamed
    | Stacked
    | Marked
    | Skipped
    | Reversed
    | Challenged
    | Rolled
    | Matched
    | Traded
    | WarFought
    | RainbowRan
    | Swapped
    | Rotated
    | HandsShuffled
    | Discarded
    | RouletteRan
    | Flipped
    | KnockedOut
    | WentOut
    | Called
    | Caught
    | Reshuffled
    | RoundWon
    | Received
    | HandSeen
    | Picked
    | Exchanged
)


H = TypeVar("H", bound=Happening)


def seen_by(seat: int | None, events: Iterable[H]) -> list[H]:
    """The events that a seat may know; a spectator's seat is None."""
    return [event for event in events if not isinstance(event, Secret) or event.to == seat]
