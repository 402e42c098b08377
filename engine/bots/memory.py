"""What an attentive player remembers of a round, from the events that their seat saw.

It counts by color and needs no view, and users' bots read it too. `hard` follows each card, in a `Tracker`.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.bots.hand_sense import held
from engine.game.cards import ALL_COLORS, Card, Color
from engine.game.events import (
    Cause,
    ColorNamed,
    Dealt,
    Discarded,
    Drew,
    Event,
    Flipped,
    HandSeen,
    HandsShuffled,
    Matched,
    Passed,
    Played,
    RainbowRan,
    Reshuffled,
    Rotated,
    Swapped,
    WarFought,
)
from engine.game.playable import color_after

COLORS_AND_NONE = (*ALL_COLORS, None)  # None stands for the cards of no color
ANY_NUMBER = 1000


class HandReading:
    """What one player's moves suggest about their hand. They may be bluffing."""

    def __init__(self) -> None:
        self.at_most: dict[Color | None, int] = dict.fromkeys(COLORS_AND_NONE, ANY_NUMBER)
        self.drew_on: Color | None = None  # the color in force when they last drew on their turn
        self.chose: Color | None = None  # the color that they last changed to, until they play it
        self.left: Color | None = None  # the color that they last changed from
        self.surprises = 0  # cards played that they had seemed to lack


class Memory:
    """It may begin in mid-round; it then knows less, and nothing false."""

    _top: Card | None
    _color: Color | None

    def __init__(self) -> None:
        self._begin(None)

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Played():
                    self._played(event)
                case Drew():
                    self._drew(event)
                case Passed():
                    self._keep_drawn(event.seat)
                case Dealt() | Flipped():
                    self._begin(event.top)
                case Reshuffled():
                    self._clear_discards(self._top)
                case ColorNamed():
                    self._color = self.readings[event.seat].chose = event.color
                case RainbowRan() if event.found:
                    self._discard(event.found)
                    self._top, self._color = event.found, event.color
                case WarFought():
                    self._discard(*event.picks)
                case Matched():
                    for seat, shown in enumerate(event.shown):
                        if seat != event.seat:
                            self.readings[seat].at_most[event.color] = ANY_NUMBER if shown else 0
                case HandSeen():
                    seen = {color: held(event.cards, color) for color in COLORS_AND_NONE}
                    self.readings[event.seat].at_most = seen
                case Swapped():
                    one, other = self.readings[event.seat], self.readings[event.target]
                    self.readings[event.seat], self.readings[event.target] = other, one
                    one.drew_on = other.drew_on = None
                case Rotated() | HandsShuffled():
                    self.readings.clear()
                case Discarded():
                    self._discard(*event.cards)
                    self.readings[event.seat].at_most[self._color] = 0

    def _begin(self, top: Card | None) -> None:
        self.readings: defaultdict[int, HandReading] = defaultdict(HandReading)
        self._top = top
        self._color = top.color if top else None
        self.color_before: Color | None = None  # in force before the last play
        self._has_drawn = False
        self._clear_discards(top)

    def _clear_discards(self, top: Card | None) -> None:
        self.gone_colors: Counter[Color | None] = Counter()
        self.gone_faces: Counter[str] = Counter()
        self._discard(top)

    def _discard(self, *cards: Card | None) -> None:
        for card in filter(None, cards):
            self.gone_colors[card.color] += 1
            self.gone_faces[card.face] += 1

    def _played(self, play: Played) -> None:
        reading = self.readings[play.seat]
        self._discard(*play.cards)
        for card in () if self._has_drawn else play.cards:  # a card just drawn says nothing about the rest
            if reading.at_most[card.color]:
                reading.at_most[card.color] -= 1
            else:
                reading.surprises += 1
                reading.at_most[card.color] = ANY_NUMBER
        self._top = play.cards[-1]
        color = color_after(play.cards, play.color, self._color)
        if color is self._color:
            if color is reading.chose:
                reading.chose = None
        elif play.color or not self._has_drawn:
            reading.chose, reading.left = color, self._color
        self.color_before, self._color = self._color, color
        self._has_drawn = False

    def _drew(self, draw: Drew) -> None:
        reading = self.readings[draw.seat]
        on_turn = draw.cause is Cause.TURN
        if draw.count > on_turn:
            for color in COLORS_AND_NONE:
                reading.at_most[color] += draw.count - on_turn
        if on_turn:
            reading.at_most[self._color] = reading.at_most[None] = 0
            reading.drew_on = self._color
            self._has_drawn = True

    def _keep_drawn(self, seat: int) -> None:
        """A card that is kept was most likely unplayable."""
        for color in ALL_COLORS:
            self.readings[seat].at_most[color] += color is not self._color
        self._has_drawn = False
