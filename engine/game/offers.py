"""What a seat may do now: the kinds of move, and the cards that can begin one."""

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
)
from engine.game.playable import Cards, answers, barred_as_last, matching, only_overrides, plays_alone
from engine.game.position import Position

Offer = tuple[tuple[Action, ...], tuple[Card, ...]]

NOTHING: Offer = ((), ())


def offer(position: Position, seat: int, hand: Cards, drawn: Card | None, picking: bool) -> Offer:
    """`picking` says that the seat still owes a War its pick."""
    if seat != position.turn and not picking:
        return (), _jump_ins(position, hand)
    phase = type(position.phase)
    if phase is AwaitingPlay:
        other, leads = DRAW, matching(hand, position.top, position.color)
        if OVERRIDE in leads or position.rules.last_card == "number":
            leads = _leads(position, [card for card in leads if card is not OVERRIDE], hand)
    elif phase is AwaitingKeep:
        other, leads = PASS, (drawn,) if drawn and plays_alone(position, drawn, hand) else ()
    else:
        return _rarer_offer(position, seat, hand, picking)
    if not leads:
        return (other,), leads
    return (PLAY,) if position.rules.force_play else (PLAY, other), leads


def _rarer_offer(position: Position, seat: int, hand: Cards, picking: bool) -> Offer:
    match phase := position.phase:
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
    return NOTHING


def _leads(position: Position, fitting: list[Card], hand: Cards) -> tuple[Card, ...]:
    """The cards that fit, with the Overrides that could lead one."""
    rules = position.rules
    if OVERRIDE in hand:
        aims = any(card.aimable and not barred_as_last(rules, hand, (OVERRIDE, card)) for card in fitting)
        if aims or (only_overrides(hand) and isinstance(position.phase, AwaitingPlay)):
            fitting += [OVERRIDE] * hand.count(OVERRIDE)
    if rules.last_card == "number":
        return tuple([card for card in fitting if not barred_as_last(rules, hand, (card,))])
    return tuple(fitting)


def _jump_ins(position: Position, hand: Cards) -> tuple[Card, ...]:
    top = position.top
    if not (position.rules.jump_in and top.color and top in hand):
        return ()
    calm = isinstance(position.phase, AwaitingPlay) and not any(position.stacks) and not any(position.marks)
    return (top,) if calm and not barred_as_last(position.rules, hand, (top,)) else ()
