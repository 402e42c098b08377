"""The table as it looks part of the way through a move.

An update has a view only for the end of its move. These are for drawing alone: nobody can act on one.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import events
from engine.game.cards import Card
from engine.game.events import Cause, Happening
from engine.game.phases import AWAITING_PLAY
from engine.game.playable import color_after
from engine.game.round import with_seat
from engine.game.view import View

_TAKES_THE_STACK = Cause.STACK, Cause.RAINBOW


def start(before: View, happened: Sequence[Happening], final: View) -> View:
    """If a shared keyboard has changed hands, nothing stays that only its last holder could see."""
    changed_hands, flips = before.seat != final.seat, before.side != final.side
    view = replace(
        _with_nothing_offered(before),
        out=tuple(seat for seat in before.out if seat in final.out),
        exposed=before.exposed + final.exposed,
        moves=final.moves,
        backs=before.backs if flips and not changed_hands else final.backs,  # no event tells of the backs
    )
    if not changed_hands:
        return view
    hand = _before_draws(final, happened).hand
    return replace(view, seat=final.seat, hand=hand, partner_hand=final.partner_hand)


def with_count(view: View, seat: int, more: int) -> View:
    return replace(view, counts=with_seat(view.counts, seat, max(0, view.counts[seat] + more)))


def without_stack(view: View, seat: int) -> View:
    return replace(view, stacks=with_seat(view.stacks, seat, None))


def after(view: View, event: Happening, later: Sequence[Happening], final: View) -> View:
    """`later` are the move's remaining events, which lead to `final`."""
    match event:
        case events.Played():
            color = color_after(event.cards, event.color, view.color)
            view = replace(view, top=event.cards[-1], color=color, turn=event.seat, phase=AWAITING_PLAY)
            view = replace(view, marks=with_seat(view.marks, event.seat, final.marks[event.seat]))
            return _without_cards(view, event.seat, event.cards)
        case events.Discarded():
            return _without_cards(view, event.seat, event.cards)
        case events.Drew():
            view = without_stack(view, event.seat) if event.cause in _TAKES_THE_STACK else view
            return replace(with_count(view, event.seat, event.count), pile=max(0, view.pile - event.count))
        case events.Received():
            return replace(view, hand=view.hand + event.cards)
        case events.Stacked():
            view = without_stack(view, view.turn) if passes_stack_on(view, event) else view
            return replace(view, stacks=with_seat(view.stacks, event.seat, event.stack))
        case events.Challenged():
            return without_stack(view, event.seat)
        case events.Marked():
            return replace(view, marks=with_seat(view.marks, event.seat, (*view.marks[event.seat], event.by)))
        case events.Skipped():
            return replace(view, marks=with_seat(view.marks, event.seat, view.marks[event.seat][1:]))
        case events.Called():
            return replace(view, exposed=final.exposed)
        case events.Reversed():
            return replace(view, direction=event.direction)
        case events.ColorNamed():
            return replace(view, color=event.color)
        case events.RainbowRan(found=Card() as found):
            return replace(view, top=found, color=event.color)
        case events.Reshuffled():
            return replace(view, pile=view.pile + event.count)
        case events.KnockedOut() if event.seat in final.out and event.seat not in view.out:
            return replace(view, out=(*view.out, event.seat), knocked_out=(*view.knocked_out, event.seat))
        case events.Swapped() | events.Rotated() | events.HandsShuffled() | events.WarFought():
            hands = _before_draws(final, later)
            return replace(view, counts=hands.counts, hand=hands.hand, backs=hands.backs)
        case events.Dealt():
            return replace(_before_draws(final, later), direction=1)
        case events.Traded() | events.Flipped() | events.WentOut() | events.RoundWon():
            return _before_draws(final, later)
    return view


def passes_stack_on(view: View, event: events.Stacked) -> bool:
    """Whether this stack is the one that lay on the player who is moving."""
    return view.stacks[view.turn] is not None and event.seat != view.turn


def _before_draws(final: View, later: Sequence[Happening]) -> View:
    """The final view, less the cards that are drawn in `later`."""
    view = _with_nothing_offered(final)
    for event in later:
        if isinstance(event, events.Drew):
            view = with_count(view, event.seat, -event.count)
        elif isinstance(event, events.Received):
            view = replace(view, hand=view.hand[: -len(event.cards)])
    return view


def _with_nothing_offered(view: View) -> View:
    return replace(view, may=(), leads=(), drawn=None)


def _without_cards(view: View, seat: int, cards: Sequence[Card]) -> View:
    hand = list(view.hand)
    for card in cards if seat == view.seat else ():
        if card in hand:
            hand.remove(card)
    return replace(with_count(view, seat, -len(cards)), hand=tuple(hand))
