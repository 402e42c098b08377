"""What a seat may do now: the kinds of move, and the cards that can begin one."""

from typing import assert_never

from engine.game.cards import AIMABLE_KINDS, OVERRIDE, Card, Kind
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
from engine.game.playable import answering_kinds, matching, only_overrides, plays_alone
from engine.game.round import Round

Leads = tuple[Card, ...]
Offer = tuple[tuple[Action, ...], Leads]

NOTHING: Offer = ((), ())


def offer(round: Round, seat: int) -> Offer:
    hand, phase = round.hands[seat], round.phase
    if seat != round.turn and not round.unpicked:
        return (), _jump_ins(round, hand)
    match phase:
        case AwaitingPlay():
            fitting = matching(round.discards[-1], round.color)
            leads = tuple([card for card in hand if card in fitting])
            if OVERRIDE in hand:
                leads = tuple(hand) if only_overrides(hand) else _with_overrides(leads, hand)
            return _play_or(DRAW, leads, round)
        case AwaitingKeep():
            drawn = round.drawn
            return _play_or(PASS, (drawn,) if drawn and plays_alone(round, drawn, hand) else (), round)
        case FacingStack() | FacingMark():
            kinds = answering_kinds(round.rules, round.stacks[seat])
            leads = _with_overrides(tuple([card for card in hand if card.kind in kinds]), hand)
            may = (PLAY, Action.ACCEPT) if leads else (Action.ACCEPT,)
            return (*may, Action.CHALLENGE) if round.evidence else may, leads
        case AwaitingWar():
            if seat not in round.unpicked:
                return NOTHING
            return (Action.PICK,), tuple([card for card in hand if card.kind is Kind.NUMBER])
        case AwaitingTrade():
            return (Action.TRADE,), ()
        case AwaitingColor():
            return (Action.COLOR,), ()
        case RoundOver():
            return NOTHING
        case _:
            assert_never(phase)


def _play_or(other: Action, leads: Leads, round: Round) -> Offer:
    if not leads:
        return (other,), leads
    return (PLAY,) if round.rules.force_play else (PLAY, other), leads


def _with_overrides(leads: Leads, hand: list[Card]) -> Leads:
    if OVERRIDE in hand and any(card.kind in AIMABLE_KINDS for card in leads):
        return leads + (OVERRIDE,) * hand.count(OVERRIDE)
    return leads


def _jump_ins(round: Round, hand: list[Card]) -> Leads:
    top = round.discards[-1]
    if not (round.rules.jump_in and top.color and top in hand):
        return ()
    calm = isinstance(round.phase, AwaitingPlay) and not any(round.stacks) and not any(round.marks)
    return (top,) if calm else ()
