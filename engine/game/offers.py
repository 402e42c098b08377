"""What a seat may do now: the kinds of move, and the cards that can begin one."""

from typing import assert_never

from engine.game.cards import OVERRIDE, Card
from engine.game.moves import DRAW, PASS, PLAY, Action
from engine.game.phases import (
    AwaitingColor,
    AwaitingKeep,
    AwaitingPlay,
    AwaitingTrade,
    AwaitingWar,
    FacingMark,
    FacingStack,
    RoundOver,
)
from engine.game.playable import answers, matching, only_overrides, plays_alone
from engine.game.position import Position

Cards = tuple[Card, ...]
Offer = tuple[tuple[Action, ...], Cards]

NOTHING: Offer = ((), ())


def offer(position: Position, seat: int, hand: Cards, drawn: Card | None, picking: bool) -> Offer:
    """`picking` says that the seat still owes a War its pick."""
    phase = position.phase
    if seat != position.turn and not picking:
        return (), _jump_ins(position, hand)
    match phase:
        case AwaitingPlay():
            return _play_or(
                DRAW, _leads(position, matching(hand, position.top, position.color), hand), position
            )
        case AwaitingKeep():
            return _play_or(PASS, (drawn,) if drawn and plays_alone(position, drawn, hand) else (), position)
        case FacingStack() | FacingMark():
            rules, stack = position.rules, position.stacks[seat]
            leads = _leads(position, [card for card in hand if answers(rules, card, stack)], hand)
            may = (PLAY, Action.ACCEPT) if leads else (Action.ACCEPT,)
            challenge = isinstance(phase, FacingStack) and phase.suspect is not None
            return (*may, Action.CHALLENGE) if challenge else may, leads
        case AwaitingWar():
            numbers = tuple([card for card in hand if card.number is not None])
            return ((Action.PICK,), numbers) if picking and numbers else NOTHING
        case AwaitingTrade():
            return (Action.TRADE,), ()
        case AwaitingColor():
            return (Action.COLOR,), ()
        case RoundOver():
            return NOTHING
        case _:
            assert_never(phase)


def _play_or(other: Action, leads: Cards, position: Position) -> Offer:
    if not leads:
        return (other,), leads
    return (PLAY,) if position.rules.force_play else (PLAY, other), leads


def _leads(position: Position, fitting: list[Card], hand: Cards) -> Cards:
    """The cards that fit, with the Overrides that could lead one."""
    if OVERRIDE in hand:
        aims = any(card.aimable for card in fitting)
        if aims or (only_overrides(hand) and isinstance(position.phase, AwaitingPlay)):
            fitting += [OVERRIDE] * hand.count(OVERRIDE)
    return tuple(fitting)


def _jump_ins(position: Position, hand: Cards) -> Cards:
    top = position.top
    if not (position.rules.jump_in and top.color and top in hand):
        return ()
    calm = isinstance(position.phase, AwaitingPlay) and not any(position.stacks) and not any(position.marks)
    return (top,) if calm else ()
