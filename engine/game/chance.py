"""Rolls and shuffles: fresh from a generator, or read back from a record."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat, starmap
from random import Random
from typing import Protocol

from msgspec import Struct

from engine.game.cards import Card
from engine.game.refusals import Illegal, Reason

DIE = range(1, 21)


class Luck(Struct, omit_defaults=True):
    """The chance that one move met."""

    roll: int | None = None
    shuffles: tuple[tuple[Card, ...], ...] = ()  # each new draw pile, top first
    shown: tuple[Card, ...] = ()  # the cards shown to a Match, in seat order


class Chance(Protocol):
    def roll(self) -> int: ...

    def shuffle(self, cards: Sequence[Card]) -> Sequence[Card]: ...

    def show(self, cards: Sequence[Card]) -> Card: ...


def shuffled(cards: Sequence[Card], rng: Random) -> list[Card]:
    """Sorting by random keys is as fair as `rng.shuffle`, and faster."""
    keys = starmap(rng.random, repeat(()))
    return sorted(cards, key=partial(next, keys))  # the card is only `next`'s default, which is never used


class Fresh:
    """New chance, noted in `luck` for the record."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.luck = Luck()

    def roll(self) -> int:
        self.luck.roll = roll = self._rng.choice(DIE)
        return roll

    def shuffle(self, cards: Sequence[Card]) -> Sequence[Card]:
        order = tuple(shuffled(cards, self._rng))
        self.luck.shuffles += (order,)
        return order

    def show(self, cards: Sequence[Card]) -> Card:
        card = self._rng.choice(cards)
        self.luck.shown += (card,)
        return card


class Recorded:
    """The chance that a record holds for one move, checked against what could have happened."""

    def __init__(self, luck: Luck) -> None:
        self._roll = luck.roll
        self._shuffles = iter(luck.shuffles)
        self._shown = iter(luck.shown) if luck.shown else None

    def roll(self) -> int:
        roll, self._roll = self._roll, None
        if roll is None or roll not in DIE:
            raise Illegal(Reason.BAD_ROLL)
        return roll

    def shuffle(self, cards: Sequence[Card]) -> Sequence[Card]:
        order = next(self._shuffles, ())
        if sorted(order) != sorted(cards):
            raise Illegal(Reason.BAD_SHUFFLE)
        return order

    def show(self, cards: Sequence[Card]) -> Card:
        card = next(self._shown, None) if self._shown else min(cards)
        if card is None or card not in cards:
            raise Illegal(Reason.BAD_SHOWN)
        return cards[cards.index(card)]  # the deck's own, where a record has only its name

    def check_spent(self) -> None:
        """Chance that the move had no use for is as impossible as chance that is missing."""
        if self._roll is not None:
            raise Illegal(Reason.BAD_ROLL)
        if list(self._shuffles):
            raise Illegal(Reason.BAD_SHUFFLE)
        if self._shown and list(self._shown):
            raise Illegal(Reason.BAD_SHOWN)
