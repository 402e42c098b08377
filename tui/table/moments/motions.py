"""The moving frames that lead up to each moment's still frame."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.game import events
from engine.game.cards import Card
from engine.game.events import Cause
from engine.game.view import View
from engine.table.moments import Moment
from tui.table.moments import interim
from tui.table.moments.frame import MomentFrame
from tui.table.moments.stills import banner, drew_stamp, reverse_stamp, stamp
from tui.table.widgets.reveal import Reveal, steps_of
from tui.table.widgets.sprites import Backs, Face, Near, Picture, Revealing, Sprite, Waypoint
from tui.text.narration import stack_label
from tui.text.people import People

Frames = Iterator[MomentFrame]
Flight = tuple[Picture, Waypoint, Waypoint]  # what flies, from where, and to where

MAX_SPRITES = 4  # in the air at once
_FLIGHT_FRAMES = 6
_DEAL_FRAMES = 24
_FRAMES_A_CARD = 4
_MOST_FLIGHTS = 6  # a larger draw comes several cards at a time
_TURNING = 0.7, 0.3


def motion(moment: Moment, before: View, after: View, people: People) -> Frames:
    match event := moment.event:
        case events.Dealt():
            yield from _deal(after)
        case events.Played() | events.Discarded():
            yield from _lay(event.seat, event.cards, before, after)
        case events.Drew():
            yield from _draw(event, after)
        case events.Stacked():
            yield from _stack(event, moment, before)
        case events.Marked() | events.Skipped() if not before.marks[event.seat]:
            yield from _fly(before, [(Backs(label="skip"), "discard", event.seat)])
        case events.Reversed():
            for seat in after.starting_with(after.turn)[:_FLIGHT_FRAMES]:
                yield MomentFrame(after, stamps={seat: reverse_stamp(event.direction)}, seconds=0.09)
        case events.Traded() | events.Swapped():
            pairs = (event.seat, event.target), (event.target, event.seat)
            yield from _pass_cards(before, pairs, whole_hands=isinstance(event, events.Swapped))
        case events.Rotated():
            yield from _pass_cards(
                before, [(seat, before.after(seat)) for seat in before.starting_with(before.turn)]
            )
        case events.HandsShuffled():
            seats = before.starting_with(before.turn)
            yield from _fly(before, [(Backs(), seat, "pile") for seat in seats])
            yield from _fly(before, [(Backs(), "pile", seat) for seat in seats])
        case events.Reshuffled():
            yield from _fly(before, [(Backs(event.count), "discard", "pile")])
        case events.Flipped():
            yield from (MomentFrame(before, discard_scale=width, seconds=0.08) for width in _TURNING)
            yield from (MomentFrame(after, discard_scale=width, seconds=0.08) for width in reversed(_TURNING))
        case events.Challenged():
            question = f"Did {people.whom(event.suspect)} hold {event.color}?"
            asking = banner(event.suspect, "BLUFF?", question, "strong")
            yield MomentFrame(before, (asking,), {event.seat: stamp("challenge!", "accent")}, seconds=0.8)
        case events.Rolled() | events.Matched() | events.WarFought():
            yield from _reveal(event, before, people)
        case events.RainbowRan():
            yield from _run(event, event.kept, before, after, people)
        case events.RouletteRan():
            yield from _run(event, len(event.cards), before, after, people)


def _fly(view: View, flights: Sequence[Flight], frames: int = _FLIGHT_FRAMES) -> Frames:
    for frame in range(1, frames + 1):
        way = frame / (frames + 1)
        yield MomentFrame(view, tuple(Sprite(*flight, way) for flight in flights[:MAX_SPRITES]))


def _deal(dealt: View) -> Frames:
    seats, no_backs = dealt.starting_with(dealt.turn), ((),) * len(dealt.backs)
    for frame in range(_DEAL_FRAMES):
        counts = tuple(cards * frame // _DEAL_FRAMES for cards in dealt.counts)
        view = replace(
            dealt, counts=counts, pile=dealt.pile + sum(dealt.counts) - sum(counts), backs=no_backs
        )
        sprites = tuple(
            Sprite(Backs(), "pile", _hand_of(seats[(frame - age) % len(seats)], dealt), way)
            for age, way in enumerate((0.4, 0.85))
            if frame >= age
        )
        coming = len(dealt.hand) - len(dealt.hand) * frame // _DEAL_FRAMES
        yield MomentFrame(view, sprites, cards_coming=coming, discard_scale=0)
    yield from (MomentFrame(dealt, discard_scale=width, seconds=0.08) for width in reversed(_TURNING))


def _lay(seat: int, cards: Sequence[Card], before: View, after: View) -> Frames:
    """Each card follows the one before, and the last lands on top."""
    lifted, flying = replace(after, top=before.top, color=before.color), cards[-MAX_SPRITES:]
    for frame in range(1, _FLIGHT_FRAMES + len(flying)):
        ways = [(card, (frame - behind) / (_FLIGHT_FRAMES + 1)) for behind, card in enumerate(flying)]
        sprites = (
            Sprite(Face(card, before.side), _hand_of(seat, before), "discard", min(way, 1))
            for card, way in ways
            if way > 0
        )
        yield MomentFrame(lifted, tuple(sprites))


def _draw(event: events.Drew, after: View) -> Frames:
    flights, seat = min(event.count, _MOST_FLIGHTS), event.seat
    for flight in range(flights):
        arrived = event.count * flight // flights
        view = _short_of(after, seat, event.count - arrived)
        stamps = {seat: drew_stamp(arrived)} if arrived and event.cause is not Cause.TURN else {}
        card: Flight = Backs(event.count // flights), "pile", _hand_of(seat, after)
        for frame in _fly(view, [card], _FRAMES_A_CARD if flights > 1 else _FLIGHT_FRAMES):
            yield frame._replace(stamps=stamps, cards_coming=(event.count - arrived) * (seat == after.seat))


def _stack(event: events.Stacked, moment: Moment, before: View) -> Frames:
    """A stack that is passed on leaves its seat. A new one comes from the card that was played."""
    passed = interim.passes_stack_on(before, event)
    stacks = {each.seat: each.stack for each in moment.events if isinstance(each, events.Stacked)}
    start: Waypoint = before.turn if passed else "discard"
    flights = [(Backs(stack.count, stack_label(stack)), start, seat) for seat, stack in stacks.items()]
    return _fly(interim.without_stack(before, before.turn) if passed else before, flights, _FLIGHT_FRAMES + 2)


def _pass_cards(view: View, pairs: Sequence[tuple[int, int]], whole_hands: bool = True) -> Frames:
    flights = [
        (Backs(view.counts[giver] if whole_hands else 1), _hand_of(giver, view), _hand_of(taker, view))
        for giver, taker in pairs
    ]
    return _fly(view, flights, _FLIGHT_FRAMES + 3)


def _reveal(event: Reveal, view: View, people: People) -> Frames:
    for shown, seconds in steps_of(event):
        yield MomentFrame(view, (Sprite(Revealing(event, people, shown), Near()),), seconds=seconds)


def _run(
    event: events.RainbowRan | events.RouletteRan, cards: int, before: View, after: View, people: People
) -> Frames:
    """The player's hand grows with each card that is turned up."""
    view = replace(after, top=before.top, color=before.color)
    for (shown, _), frame in zip(steps_of(event), _reveal(event, view, people), strict=True):
        so_far = _short_of(view, event.seat, cards - shown)
        if event.seat == view.seat:  # places kept for the rest would tell how long the run is
            so_far = replace(so_far, hand=view.hand[: len(view.hand) - cards + shown])
        yield frame._replace(view=so_far)


def _short_of(view: View, seat: int, cards: int) -> View:
    """With so many of that player's cards still on the draw pile."""
    return replace(interim.with_count(view, seat, -cards), pile=view.pile + cards)


def _hand_of(seat: int, view: View) -> Waypoint:
    return "hand" if seat == view.seat else seat
