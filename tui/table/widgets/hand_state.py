"""What a hand shows: its cards, the cursor, and the marks on them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.game.cards import Card, Side
from tui.text.lines import Inked


class Slot(NamedTuple):
    card: Card
    copy: int = 0


# Where a cursor can be. None is the place at the end of the hand for drawing, taking or keeping.
HandPlace = Slot | None


class HandState(NamedTuple):
    slots: tuple[Slot, ...]
    cursor: HandPlace = None
    playable: frozenset[Card] = frozenset()
    choosing: bool = False  # cards that are not playable fade
    chosen: tuple[Slot, ...] = ()
    decline: str = ""  # the word on the place at the end; without one there is no such place
    may_decline: bool = False
    pointing: bool = True  # the cursor is shown
    side: Side = "light"
    banner: Inked | None = None  # in large letters, in place of the cards of a player who is out
    new: frozenset[Slot] = frozenset()  # drawn or traded since the player's last move
    coming: tuple[Slot, ...] = ()  # still on their way, the next first: each has its place, which is empty


def slots_of(cards: Sequence[Card]) -> tuple[Slot, ...]:
    seen: Counter[Card] = Counter()
    slots = []
    for card in cards:
        slots.append(Slot(card, seen[card]))
        seen[card] += 1
    return tuple(slots)
