"""Carries out legal moves, and passes the turn on."""

from typing import assert_never

from engine.game import ending, exposure, facing
from engine.game.cards import OVERRIDE, Kind, in_order
from engine.game.effects import Effect, effect_of, trade, war
from engine.game.effects.laid import Laid
from engine.game.events import Cause, ColorNamed, Dealt, Passed, Played, Skipped
from engine.game.moves import Accept, Call, Catch, Challenge, Draw, Move, NameColor, Pass, Pick, Play, Trade
from engine.game.phases import (
    AWAITING_KEEP,
    AWAITING_PLAY,
    AwaitingColor,
    AwaitingTrade,
    AwaitingWar,
    FacingMark,
    FacingStack,
)
from engine.game.playable import color_after, plays_alone
from engine.game.round import Evidence, Round

WINDOW_CLOSERS = (Play, Draw, Accept, Challenge)


def open_round(round: Round) -> None:
    """The opening card takes effect. Nobody played it, so nobody can answer it."""
    top, seat = round.top, round.turn
    round.events.append(Dealt(round.number, top))
    if top.kind is Kind.REVERSE:
        round.reverse()
    elif top.kind is Kind.SKIP:
        round.events.append(Skipped(seat))
    elif top.plus:
        round.draw(seat, top.definition.draw, Cause.OPENING)
    _give_turn(round, round.after(seat) if top.color and top.number is None else seat)
    if round.color is None and round.phase is AWAITING_PLAY:
        round.phase = AwaitingColor()


def carry_out(round: Round, seat: int, move: Move) -> None:
    round.events = []
    round.touched.clear()
    if round.exposed and round.rules.catch_window == "next-move" and isinstance(move, WINDOW_CLOSERS):
        round.exposed = ()
    match move:
        case Play():
            following = lay(round, seat, move, effect_of(move.cards[-1]))
            if round.phase is AWAITING_PLAY:  # otherwise the card has opened a choice
                _give_turn(round, following)
        case Draw():
            _draw(round, seat)
        case Pass():
            round.events.append(Passed(seat))
            _give_turn(round, round.after(seat))
        case Accept():
            round.evidence = None
            _give_turn(round, facing.accept(round, seat))
        case Challenge():
            following = facing.challenge(round, seat)
            round.evidence = None
            _give_turn(round, following)
        case NameColor():
            round.color = move.color
            round.events.append(ColorNamed(seat, move.color))
            _give_turn(round, seat)
        case Pick():
            assert isinstance(round.phase, AwaitingWar)
            if move.uno:
                round.called_ahead.append(seat)
            war.pick(round, round.phase, seat, move.card)
            if not round.unpicked:
                _give_turn(round, round.after(round.turn))
        case Trade():
            assert isinstance(round.phase, AwaitingTrade)
            trade.exchange(round, round.phase, move)
            _give_turn(round, round.after(seat))
        case Call():
            exposure.call(round, seat)
        case Catch():
            exposure.catch(round, seat, move.target)
        case _:
            assert_never(move)
    exposure.review(round)
    if round.called_ahead and not round.unpicked:
        round.called_ahead = []


def lay(round: Round, seat: int, move: Play, effect: Effect) -> int:
    """Put a play's cards down and let them act. Returns the seat that plays next."""
    cards, faced = move.cards, type(round.phase)
    laid = Laid(seat, cards, round.after(seat), move.target)
    if len(cards) > 1 and cards[0] is OVERRIDE:
        assert move.target is not None
        laid.cards, laid.target = cards[1:], move.target

    round.evidence = None
    if (
        round.rules.challenge
        and cards[0].traits.challengeable
        and not (round.stacks[seat] or round.stacks[laid.target])
    ):
        assert round.color is not None
        round.evidence = Evidence(seat, in_order(round.hands[seat]), round.color)
    if move.uno:
        round.called_ahead.append(seat)

    for card in cards:
        round.hands[seat].remove(card)
        round.discard(card)
    round.touched.add(seat)
    round.color = color_after(cards, move.color, round.color)
    round.events.append(Played(seat, cards, move.color, move.target, seat != round.turn))
    round.moves += 1
    round.turn = seat
    round.phase = AWAITING_PLAY

    if faced is FacingStack:
        following = facing.answer_stack(round, laid, effect)
    elif faced is FacingMark:
        following = facing.answer_mark(round, laid)
    else:
        following = effect(round, laid)
    return round.after(seat) if following is None else following


def _draw(round: Round, seat: int) -> None:
    cards = []
    while card := round.turn_up():
        cards.append(card)
        if not round.rules.draw_until_playable or plays_alone(round, card, round.hands[seat] + cards):
            break
    round.receive(seat, cards, Cause.TURN)
    round.moves += 1
    round.drawn = cards[-1] if cards else None
    round.phase = AWAITING_KEEP
    ending.ends(round)


def _give_turn(round: Round, seat: int) -> None:
    """Move on to the next decision, accepting for players what the rules give no way to answer."""
    rules = round.rules
    while not ending.ends(round):
        round.turn = seat
        if round.stacks[seat]:
            if round.evidence or rules.deflect or rules.stacking != "off":
                round.phase = FacingStack(round.evidence.suspect if round.evidence else None)
                return
        elif not round.marks[seat]:
            round.phase = AWAITING_PLAY
            return
        elif rules.deflect:
            round.phase = FacingMark()
            return
        seat = facing.accept(round, seat)
