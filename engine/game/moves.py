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
    cards: tuple[Card, ...]  # in the order laid
    color: Color | None = None  # if the last card names one
    target: int | None = None  # the seat that an Override aims at, or to swap hands with
    uno: bool = False  # calls UNO with the play


class Draw(_TurnMove, frozen=True, tag="draw"):
    action = Action.DRAW


class Pass(_TurnMove, frozen=True, tag="pass"):
    """Keep the drawn card, and end the turn."""

    action = Action.PASS


class Accept(_TurnMove, frozen=True, tag="accept"):
    """Take the stack or the skip that one is facing."""

    action = Action.ACCEPT


class Challenge(_TurnMove, frozen=True, tag="challenge"):
    """Say that the stack's `suspect` held a card of the color that was in force."""

    action = Action.CHALLENGE


class NameColor(_TurnMove, frozen=True, tag="color"):
    action = Action.COLOR
    color: Color


class Pick(_TurnMove, frozen=True, tag="pick"):
    """Choose a number card for a War."""

    action = Action.PICK
    card: Card
    uno: bool = False  # calls UNO, if the War leaves one card


class Trade(_TurnMove, frozen=True, tag="trade"):
    action = Action.TRADE
    take: Card  # from `their_hand`
    give: Card  # from one's own hand


class Call(_Move, frozen=True, tag="uno"):
    pass


class Catch(_Move, frozen=True, tag="catch"):
    target: int  # an exposed seat


Move = Play | Draw | Pass | Accept | Challenge | NameColor | Pick | Trade | Call | Catch

# The moves that lay no card, by the action that offers each.
DECLINES: dict[Action, Move] = {Action.DRAW: Draw(), Action.PASS: Pass(), Action.ACCEPT: Accept()}
