"""Carries out legal moves, and passes the turn on."""

from typing import assert_never

from engine.game import ending, exposure, facing
from engine.game.cards import OVERRIDE, Kind, in_order
from engine.game.effects import EFFECTS, actions, trade, war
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
from engine.game.playable import open_to_challenge, plays_alone
from engine.game.round import Evidence, Round

WINDOW_CLOSERS = (Play, Draw, Accept, Challenge)


def open_round(round: Round) -> None:
    """The opening card takes effect. Nobody played it, so nobody can answer it."""
    top, seat = round.discards[0], round.turn
    round.events.append(Dealt(round.number, top))
    if top.kind is Kind.REVERSE:
        round.reverse()
    elif top.kind is Kind.SKIP:
        round.events.append(Skipped(seat))
    elif top.kind is Kind.DRAW2:
        round.draw(seat, actions.PLUS[top.kind], Cause.OPENING)
    _give_turn(round, round.after(seat) if top.kind in actions.COLORED else seat)
    if round.color is None and round.phase is AWAITING_PLAY:
        round.phase = AwaitingColor()


def carry_out(round: Round, seat: int, move: Move) -> None:
    round.events = []
    round.touched.clear()
    if round.exposed and round.rules.catch_window == "next-move" and isinstance(move, WINDOW_CLOSERS):
        round.exposed = ()
    match move:
        case Play():
            _play(round, seat, move)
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


def _play(round: Round, seat: int, move: Play) -> None:
    cards, hand, faced = move.cards, round.hands[seat], type(round.phase)
    aimed = len(cards) > 1 and cards[0] is OVERRIDE
    target = round.after(seat) if move.target is None else move.target
    laid = Laid(seat, cards[1:] if aimed else cards, target, aimed)

    round.evidence = None
    if round.rules.challenge and open_to_challenge(cards[0], round.stacks[seat], round.stacks[target]):
        assert round.color is not None
        round.evidence = Evidence(seat, in_order(hand), round.color)
    if move.uno:
        round.called_ahead.append(seat)

    for card in cards:
        hand.remove(card)
    round.touched.add(seat)
    round.discards += cards
    round.color = move.color or cards[-1].color or round.color
    round.events.append(Played(seat, cards, move.color, move.target, seat != round.turn))
    round.moves += 1
    round.turn = seat
    round.phase = AWAITING_PLAY

    following: int | None
    if faced is FacingStack:
        following = facing.answer_stack(round, laid)
    elif faced is FacingMark:
        following = facing.answer_mark(round, laid)
    else:
        following = EFFECTS[laid.cards[0].kind](round, laid)
    if round.phase is AWAITING_PLAY:  # otherwise the card has opened a choice
        _give_turn(round, round.after(seat) if following is None else following)


def _draw(round: Round, seat: int) -> None:
    cards = []
    while card := round.turn_up():
        cards.append(card)
        if not round.rules.draw_until_playable or plays_alone(round, card, round.hands[seat] + cards):
            break
    round.receive(seat, cards, Cause.TURN)
    round.drawn = cards[-1] if cards else None
    round.moves += 1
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
