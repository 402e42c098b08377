"""A round as one seat knows it, with what that seat may do now."""

from typing import assert_never

from msgspec import Struct

from engine.game.cards import AIMABLE_KINDS, Card, Color, Kind, in_order
from engine.game.moves import Action
from engine.game.phases import (
    AwaitingColor,
    AwaitingKeep,
    AwaitingPlay,
    AwaitingTrade,
    AwaitingWar,
    FacingMark,
    FacingStack,
    Phase,
    RoundOver,
)
from engine.game.playable import answering_kinds, matching, only_overrides, plays_alone
from engine.game.round import Round
from engine.game.rules import Rules
from engine.game.stack import Stack


class View(Struct, gc=False, omit_defaults=True):
    """`engine.game.legal` answers every further question from a view alone."""

    seat: int | None  # None for a spectator
    rules: Rules
    round: int
    scores: tuple[int, ...]
    phase: Phase
    turn: int
    direction: int
    top: Card
    color: Color | None
    pile: int
    moves: int
    counts: tuple[int, ...]
    stacks: tuple[Stack | None, ...]
    marks: tuple[tuple[int, ...], ...]
    draw_next: tuple[int | None, ...]
    exposed: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    may: tuple[Action, ...] = ()  # not empty exactly when the round waits for this seat
    leads: tuple[Card, ...] = ()  # the cards that can begin a play, a jump-in, or be picked in a War
    drawn: Card | None = None
    picked: Card | None = None
    their_hand: tuple[Card, ...] = ()  # the target's, for the user of a Trade


def view_of(round: Round, seat: int | None) -> View:
    """Built from the public table and this seat's own cards; nothing else is ever read into it."""
    view = View(
        seat,
        round.rules,
        round.number,
        round.scores,
        round.phase,
        round.turn,
        round.direction,
        round.discards[-1],
        round.color,
        len(round.pile),
        round.moves,
        tuple(map(len, round.hands)),
        round.stacks,
        round.marks,
        round.draw_next,
        round.exposed,
    )
    if seat is not None:
        view.hand = tuple(round.hands[seat])
        if isinstance(round.phase, AwaitingWar):
            _offer_pick(view, round, seat)
        elif seat == round.turn:
            _offer_turn(view, round, seat)
        elif round.rules.jump_in:
            _offer_jump(view)
    return view


def _offer_turn(view: View, round: Round, seat: int) -> None:
    hand, phase = view.hand, view.phase
    match phase:
        case AwaitingPlay():
            fitting = matching(view.top, view.color)
            view.leads = _with_overrides(hand, [card for card in hand if card in fitting])
            if not view.leads and only_overrides(hand):
                view.leads = hand
            view.may = _play_or(Action.DRAW, view)
        case AwaitingKeep():
            view.drawn = round.drawn
            if round.drawn and plays_alone(round, round.drawn, hand):
                view.leads = (round.drawn,)
            view.may = _play_or(Action.PASS, view)
        case FacingStack() | FacingMark():
            kinds = answering_kinds(view.rules, view.stacks[seat])
            view.leads = _with_overrides(hand, [card for card in hand if card.kind in kinds])
            view.may = (Action.PLAY, Action.ACCEPT) if view.leads else (Action.ACCEPT,)
            if round.evidence:
                view.may += (Action.CHALLENGE,)
        case AwaitingColor():
            view.may = (Action.COLOR,)
        case AwaitingTrade():
            view.may = (Action.TRADE,)
            view.their_hand = in_order(round.hands[phase.target])
        case AwaitingWar() | RoundOver():
            pass
        case _:
            assert_never(phase)


def _play_or(other: Action, view: View) -> tuple[Action, ...]:
    if not view.leads:
        return (other,)
    return (Action.PLAY,) if view.rules.force_play else (Action.PLAY, other)


def _with_overrides(hand: tuple[Card, ...], leads: list[Card]) -> tuple[Card, ...]:
    if Card.OVERRIDE in hand and any(card.kind in AIMABLE_KINDS for card in leads):
        leads += [card for card in hand if card is Card.OVERRIDE]
    return tuple(leads)


def _offer_pick(view: View, round: Round, seat: int) -> None:
    view.picked = round.picks.get(seat)
    if seat in round.unpicked:
        view.may = (Action.PICK,)
        view.leads = tuple(card for card in view.hand if card.kind is Kind.NUMBER)


def _offer_jump(view: View) -> None:
    calm = isinstance(view.phase, AwaitingPlay) and not any(view.stacks) and not any(view.marks)
    if calm and view.top.color and view.top in view.hand:
        view.leads = (view.top,)
