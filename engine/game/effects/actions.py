"""Skip, Reverse, +2 and Wild +4."""

from collections.abc import Callable

from engine.game.cards import Kind
from engine.game.effects.laid import Laid
from engine.game.round import Round
from engine.game.stack import Stack

PLUS = {Kind.DRAW2: 2, Kind.WILD_DRAW4: 4}


def skipped_seats(round: Round, laid: Laid) -> list[int]:
    """One seat for each Skip: the target, then those who follow, passing over the user."""
    seats = [laid.target]
    while len(seats) < len(laid.cards):
        seat = round.after(seats[-1])
        seats.append(round.after(seat) if seat == laid.user else seat)
    return seats


def skip(round: Round, laid: Laid) -> None:
    for seat in skipped_seats(round, laid):
        round.add_mark(seat, laid.user)


def reverse(round: Round, laid: Laid) -> int | None:
    round.reverse()
    return laid.user if round.seats == 2 else None


def plus(round: Round, laid: Laid) -> None:
    count = sum([PLUS[card.kind] for card in laid.cards])
    round.add_stack(laid.target, Stack(count, laid.cards[-1].kind, costs_turn=True))


COLORED: dict[Kind, Callable[[Round, Laid], int | None]] = {
    Kind.SKIP: skip,
    Kind.REVERSE: reverse,
    Kind.DRAW2: plus,
}
