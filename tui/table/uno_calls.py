"""Who can call UNO or be caught from this keyboard, and with which key."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.game import legal
from engine.game.moves import Action
from engine.table.updates import Update


class UnoCalls(NamedTuple):
    """Seats, or None. Where people share a keyboard, a call and a catch can both be open at once."""

    caller: int | None = None  # for whom the UNO key calls
    caught: int | None = None  # whom the UNO key catches
    caught_by_others: int | None = None  # whom the challenge key catches


def shared_keyboard(update: Update) -> bool:
    return update.table.invite is None and sum(not seat.bot for seat in update.table.seats) > 1


def uno_calls(update: Update) -> UnoCalls:
    view = update.view
    if view is None or not view.exposed or update.table.paused:
        return UnoCalls()
    people = [place for place, seat in enumerate(update.table.seats) if not seat.bot]
    at_keyboard = people if shared_keyboard(update) else []
    own = at_keyboard if view.seat is None else [view.seat]

    def catchable(by: list[int]) -> int | None:
        return next((seat for one in by for seat in legal.catchable(replace(view, seat=one))), None)

    caller = next((seat for seat in view.exposed if seat in own), None)
    by_others = None if Action.CHALLENGE in view.may else catchable(at_keyboard)
    return UnoCalls(caller, catchable(own) if caller is None else None, by_others)
