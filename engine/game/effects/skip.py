"""Skip: a mark that costs its player a turn."""

from engine.game.round import Laid, Round


def play(round: Round, laid: Laid) -> int | None:
    """Each Skip hits one seat: the target, then those who follow, passing over the user."""
    seats = [laid.target]
    while len(seats) < len(laid.cards):
        seat = round.after(seats[-1])
        seats.append(round.after(seat) if seat == laid.user else seat)
    for seat in seats[:-1] if laid.answered else seats:
        round.add_mark(seat, laid.user)
    if laid.answered:
        round.add_stack(seats[-1], laid.answered)
    return None
