"""Draw Next: whoever next plays a number card draws that many."""

from engine.game.cards import Card
from engine.game.events import Cause
from engine.game.round import Laid, Round


def play(round: Round, laid: Laid) -> None:
    round.draw_next += (laid.named,)


def set_off(round: Round, seat: int, card: Card) -> None:
    waiting = tuple(victim for victim in round.draw_next if victim not in (None, seat))
    if fired := len(round.draw_next) - len(waiting):
        round.draw_next = waiting
        round.draw(seat, fired * card.points, Cause.DRAW_NEXT)
