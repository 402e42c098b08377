"""How long each event takes to show at the normal pace. Screens take that long, and the table waits."""

from collections.abc import Container, Iterable

from engine.game import events
from engine.game.events import Cause, Happening

_LONGER_FOR_A_PERSON = 1.5
_SECONDS: dict[type[Happening], float] = {
    events.Dealt: 1.4,
    events.Played: 0.3,
    events.ColorNamed: 0.3,
    events.Stacked: 0.5,
    events.Marked: 0.5,
    events.Skipped: 0.6,
    events.Reversed: 0.6,
    events.Challenged: 1.2,
    events.Rolled: 1.6,
    events.Matched: 0.8,
    events.Traded: 0.8,
    events.WarFought: 1.0,
    events.Swapped: 0.9,
    events.Rotated: 0.9,
    events.HandsShuffled: 0.9,
    events.Discarded: 0.5,
    events.Flipped: 1.0,
    events.KnockedOut: 1.2,
    events.WentOut: 1.2,
    events.Called: 0.8,
    events.Caught: 1.2,
    events.Reshuffled: 0.4,
    events.RoundWon: 1.8,
}


def victim(event: Happening) -> int | None:
    """The seat that the event is done to."""
    match event:
        case events.Drew(cause=Cause.TURN):
            return None
        case events.Drew() | events.Marked() | events.Skipped() | events.Caught() | events.KnockedOut():
            return event.seat
        case events.Swapped() | events.Traded() | events.WarFought():
            return event.target
    return None


def seconds_for(event: Happening, people: Container[int]) -> float:
    """`people` are the seats that are not bots'. A secret takes no time, so all seats agree on the sum."""
    match event:
        case events.Drew(cause=Cause.RAINBOW | Cause.ROULETTE):
            seconds = 0.0  # the run has shown these cards
        case events.Drew():
            seconds = min(0.25 + 0.08 * event.count, 1.6)
        case events.RainbowRan():
            seconds = _seconds_for_run(event.kept + 1)
        case events.RouletteRan():
            seconds = _seconds_for_run(len(event.cards))
        case _:
            seconds = _SECONDS.get(type(event), 0)
    hit = victim(event)
    return seconds * _LONGER_FOR_A_PERSON if hit is not None and hit in people else seconds


def seconds_for_all(happened: Iterable[Happening], people: Container[int]) -> float:
    return sum(seconds_for(event, people) for event in happened)


def _seconds_for_run(cards: int) -> float:
    return min(0.6 + 0.25 * cards, 3)
