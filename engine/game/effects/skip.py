"""Skip: a mark that costs its player a turn."""

from engine.game.effects.laid import Laid
from engine.game.round import Round


def skipped_seats(round: Round, laid: Laid) -> list[int]:
    """One seat for each Skip: the target, then those who follow, passing over the user."""
    seats = [laid.target]
    while len(seats) < len(laid.cards):
        seat = round.after(seats[-1])
        seats.append(round.after(seat) if seat == laid.user else seat)
    return seats


def play(round: Round, laid: Laid) -> int | None:
    for seat in skipped_seats(round, laid):
        round.add_mark(seat, laid.user)
    return None
