"""Groups a move's events into the moments that a screen shows, and says how long each takes.

Times are for the normal pace. The table waits as long as the screens take.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple

from engine.game import events
from engine.game.events import Cause, Happening

_LONGER_FOR_A_PERSON = 1.5
_SECONDS: dict[type[Happening], float] = {
    events.Dealt: 1.4,
    events.Played: 0.3,
    events.ColorNamed: 0.3,
    events.Stacked: 0.6,
    events.Marked: 0.6,
    events.Skipped: 0.7,
    events.Reversed: 0.6,
    events.Challenged: 1.8,
    events.Rolled: 2.0,
    events.Matched: 1.4,
    events.Traded: 0.8,
    events.WarFought: 1.6,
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


class Moment(NamedTuple):
    event: Happening  # the one that is shown
    events: tuple[Happening, ...]  # that one, and those that are shown with it, in order
    seconds: float


def moments_of(happened: Iterable[Happening], people: Container[int]) -> list[Moment]:
    """`people` are the seats that are not bots'. A secret takes no time, so all seats agree on the sum."""
    groups: list[list[Happening]] = []
    for event in happened:
        if groups and _belongs_with(groups[-1][0], event):
            groups[-1].append(event)
        else:
            groups.append([event])
    shown = (max(group, key=lambda event: _seconds_for(event, people)) for group in groups)
    return [
        Moment(event, tuple(group), _seconds_for(event, people))
        for event, group in zip(shown, groups, strict=True)
    ]


def seconds_for_all(happened: Iterable[Happening], people: Container[int]) -> float:
    return sum(moment.seconds for moment in moments_of(happened, people))


def _seat_hit(event: Happening) -> int | None:
    """The seat that the event is done to."""
    match event:
        case events.Drew(cause=Cause.TURN):
            return None
        case events.Drew() | events.Marked() | events.Skipped() | events.Caught() | events.KnockedOut():
            return event.seat
        case events.Swapped() | events.Traded() | events.WarFought():
            return event.target
    return None


def _belongs_with(first: Happening, event: Happening) -> bool:
    match first, event:
        case (events.Stacked(), events.Stacked()) | (events.Drew(cause=Cause.RAINBOW), events.RainbowRan()):
            return True
        case events.Marked(seat=marked), events.Skipped(seat=skipped):
            return marked == skipped
        case _, events.Drew(cause=Cause.RAINBOW):
            return False  # it begins the run
    return not _seconds_for(event, ())


def _seconds_for(event: Happening, people: Container[int]) -> float:
    match event:
        case events.Drew(cause=Cause.RAINBOW | Cause.ROULETTE):
            seconds = 0.0  # the run shows these cards
        case events.Drew():
            seconds = min(0.25 + 0.12 * event.count, 2)
        case events.RainbowRan():
            seconds = _seconds_for_run(event.kept + 1)
        case events.RouletteRan():
            seconds = _seconds_for_run(len(event.cards))
        case _:
            seconds = _SECONDS.get(type(event), 0)
    hit = _seat_hit(event)
    return seconds * _LONGER_FOR_A_PERSON if hit is not None and hit in people else seconds


def _seconds_for_run(cards: int) -> float:
    return min(0.8 + 0.3 * cards, 3.5)
