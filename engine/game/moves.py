"""What a player can do. The same structs travel over the network and stand in records."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from engine.game.cards import Card, Color


class Action(StrEnum):
    """The moves that a turn can ask for. Calls and catches need no turn."""

    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    ACCEPT = "accept"
    CHALLENGE = "challenge"
    COLOR = "color"
    PICK = "pick"
    TRADE = "trade"


# Python 3.11 is slow to find a member on its enum, and every move asks for these.
PLAY, DRAW, PASS, PICK = Action.PLAY, Action.DRAW, Action.PASS, Action.PICK


class _Move(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="do"):
    pass


class _TurnMove(_Move, frozen=True):
    action: ClassVar[Action]


class Play(_TurnMove, frozen=True, tag="play"):
    action = Action.PLAY
    cards: tuple[Card, ...]
    color: Color | None = None
    target: int | None = None
    uno: bool = False


class Draw(_TurnMove, frozen=True, tag="draw"):
    action = Action.DRAW


class Pass(_TurnMove, frozen=True, tag="pass"):
    action = Action.PASS


class Accept(_TurnMove, frozen=True, tag="accept"):
    action = Action.ACCEPT


class Challenge(_TurnMove, frozen=True, tag="challenge"):
    action = Action.CHALLENGE


class NameColor(_TurnMove, frozen=True, tag="color"):
    action = Action.COLOR
    color: Color


class Pick(_TurnMove, frozen=True, tag="pick"):
    action = Action.PICK
    card: Card
    uno: bool = False


class Trade(_TurnMove, frozen=True, tag="trade"):
    action = Action.TRADE
    take: Card
    give: Card


class Call(_Move, frozen=True, tag="uno"):
    pass


class Catch(_Move, frozen=True, tag="catch"):
    target: int


Move = Play | Draw | Pass | Accept | Challenge | NameColor | Pick | Trade | Call | Catch

# The moves that lay no card, by the action that offers each.
DECLINES: dict[Action, Move] = {Action.DRAW: Draw(), Action.PASS: Pass(), Action.ACCEPT: Accept()}
