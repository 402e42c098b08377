"""The UNO call: who is exposed with one card, and how that ends."""

from engine.game.events import Called, Caught, Cause
from engine.game.round import Round


def call(round: Round, seat: int) -> None:
    _unexpose(round, seat)
    round.events.append(Called(seat))


def catch(round: Round, seat: int, target: int) -> None:
    _unexpose(round, target)
    round.events.append(Caught(target, seat))
    round.draw(target, round.rules.catch_penalty, Cause.CAUGHT)


def update(round: Round) -> None:
    """After a move, expose whoever it left with one card and no call."""
    for seat in round.touched:
        if round.exposed:
            _unexpose(round, seat)
        if len(round.hands[seat]) == 1 and round.rules.catch_penalty:
            if seat in round.called_ahead:
                round.events.append(Called(seat))
            else:
                round.exposed += (seat,)


def _unexpose(round: Round, seat: int) -> None:
    round.exposed = tuple([other for other in round.exposed if other != seat])
