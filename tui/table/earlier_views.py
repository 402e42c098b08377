"""The views that each seat at this keyboard has had in the round. A tip remembers what they showed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.game.events import Dealt, Event
from engine.game.phases import RoundOver
from engine.game.view import View

if TYPE_CHECKING:
    from engine.review.coach import Tip


class EarlierViews:
    """The events alone do not tell of a hand that was swapped away, nor of the backs before a Flip."""

    def __init__(self) -> None:
        # By seat, and by how many of the round's events came before each.
        self._views: defaultdict[int | None, dict[int, View]] = defaultdict(dict)

    def add(self, view: View | None, events: Sequence[Event]) -> None:
        """`events` are those of the round that the view's seat has seen."""
        if view is None or isinstance(view.phase, RoundOver) or not _whole(events):
            self._views.clear()
        elif view.seat is not None:
            self._views[view.seat][len(events)] = view

    def tip(self, view: View, events: Sequence[Event]) -> "Tip":
        from engine.review.coach import Coach  # here, so that a game starts without the network

        coach, earlier = Coach(), self._views[view.seat]
        for count, event in enumerate(events, 1):
            coach.observe([event])
            if count in earlier and earlier[count].round == view.round:
                coach.look(earlier[count])
        return coach.tip(view)


def _whole(events: Sequence[Event]) -> bool:
    """After a reconnection, the log of a very long round may lack its start."""
    return bool(events) and isinstance(events[0], Dealt)
