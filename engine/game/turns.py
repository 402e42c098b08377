"""Carries out legal moves, and passes the turn on."""

from functools import partial

from engine.game import ending, exposure, facing
from engine.game.cards import OVERRIDE, Card, Kind, fronts, in_order
from engine.game.deal import MAX_CARDS
from engine.game.effects import EFFECTS, Effect, roulette, trade, war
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
from engine.game.round import Evidence, Laid, Round

WINDOW_CLOSERS = (Play, Draw, Accept, Challenge)
_TURN = Cause.TURN  # Python 3.11 is slow to find a member on its enum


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
    # The three commonest moves are told apart without `match`, which is slower.
    if type(move) is Play:
        following = lay(round, seat, move, EFFECTS[move.cards[-1].kind])
        if round.phase is AWAITING_PLAY:  # otherwise the card has opened a choice
            _give_turn(round, following)
    elif type(move) is Draw:
        _draw(round, seat)
    elif type(move) is Pass:
        round.events.append(Passed(seat))
        _give_turn(round, round.after(seat))
    else:
        _rarer_move(round, seat, move)
    if round.touched:
        exposure.update(round)
    if round.called_ahead and not round.unpicked:
        round.called_ahead = []


def _rarer_move(round: Round, seat: int, move: Move) -> None:
    match move:
        case Call():
            exposure.call(round, seat)
        case Accept():
            _give_turn(round, facing.accept(round, seat))
        case Challenge():
            _give_turn(round, facing.challenge(round, seat))
        case NameColor():
            _name_color(round, seat, move)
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
        case Catch():
            exposure.catch(round, seat, move.target)


def lay(round: Round, seat: int, move: Play, effect: Effect) -> int:
    """Put a play's cards down and let them act. Returns the seat that plays next."""
    cards, faced = move.cards, type(round.phase)
    direction, next_player = round.direction, round.after(seat)
    laid = Laid(seat, cards, next_player, move.target)
    if cards[0] is OVERRIDE and len(cards) > 1:
        assert move.target is not None
        laid.cards, laid.target = cards[1:], move.target

    round.evidence = None
    if (
        round.rules.challenge
        and cards[0].traits.challengeable
        and not (round.stacks[seat] or round.stacks[laid.target])
    ):
        assert round.color is not None
        round.evidence = Evidence(seat, in_order(fronts(round.hands[seat])), round.color)
    if move.uno:
        round.called_ahead.append(seat)

    hand = round.hands[seat]
    for card in cards:
        if round.two_sided:
            round.discards.append(_take_twin(round, hand, card))
        else:
            hand.remove(card)
            round.discards.append(card)
        round.top = card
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
    if following is not None:
        return following
    return next_player if round.direction == direction else round.after(seat)


def _take_twin(round: Round, hand: list[Card], face: Card) -> Card:
    """Of Flip cards with this face, take the one just drawn, or else the first by its whole name."""
    places = [place for place, card in enumerate(hand) if card == face]
    taken = places[-1] if round.phase is AWAITING_KEEP else min(places, key=lambda place: hand[place].whole)
    # The gap is always in the last place, or the order of the hand would tell of the other sides.
    hand[taken], hand[places[-1]] = hand[places[-1]], hand[taken]
    return hand.pop(places[-1])


def _name_color(round: Round, seat: int, move: NameColor) -> None:
    assert isinstance(round.phase, AwaitingColor)
    after = round.phase.after
    round.color = move.color
    round.events.append(ColorNamed(seat, move.color))
    if after == "roulette":
        roulette.run(round, seat, move.color)
    _give_turn(round, seat if after == "opening" else round.after(seat))


def _draw(round: Round, seat: int) -> None:
    if round.rules.draw_until_playable:
        cards = round.draw(seat, MAX_CARDS, _TURN, partial(_last_is_playable, round, seat))
    else:
        cards = round.draw(seat, 1, _TURN)
    round.moves += 1
    if seat in round.out:
        _give_turn(round, seat)
        return
    round.drawn = cards[-1] if cards else None
    round.phase = AWAITING_KEEP
    if round.moves >= round.rules.move_limit:
        ending.end_if_over(round)


def _last_is_playable(round: Round, seat: int, drawn: list[Card]) -> bool:
    return plays_alone(round, drawn[-1], round.hands[seat] + drawn)


def _give_turn(round: Round, seat: int) -> None:
    """Move on to the next decision, accepting for players what the rules give no way to answer."""
    while not ending.end_if_over(round):
        if seat in round.out:
            seat = round.after(seat)
        round.turn = seat
        if round.stacks[seat]:
            if round.evidence:
                round.phase = FacingStack(round.evidence.suspect, round.evidence.color)
                return
            if round.rules.deflect or round.rules.stacking != "off":
                round.phase = FacingStack()
                return
        elif not round.marks[seat]:
            round.phase = AWAITING_PLAY
            return
        elif round.rules.deflect:
            round.phase = FacingMark()
            return
        seat = facing.accept(round, seat)
