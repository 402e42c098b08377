"""Number cards, which matter only to a waiting Draw Next and under `seven_zero`."""

from engine.game.effects import draw_next
from engine.game.effects.laid import Laid
from engine.game.events import Rotated, Swapped
from engine.game.round import Round


def play(round: Round, laid: Laid) -> None:
    if round.draw_next:
        draw_next.set_off(round, laid.user, laid.cards[0])
    if round.rules.seven_zero and round.hands[laid.user]:
        _move_hands(round, laid)


def _move_hands(round: Round, laid: Laid) -> None:
    hands, number = round.hands, laid.cards[0].number
    if number == 7:
        hands[laid.user], hands[laid.target] = hands[laid.target], hands[laid.user]
        moved = [laid.user, laid.target]
        round.events.append(Swapped(laid.user, laid.target))
    elif number == 0:
        hands[:] = [hands[round.after(seat, -1)] for seat in range(round.seats)]
        moved = round.starting_with(laid.user)
        round.events.append(Rotated(round.direction))
    else:
        return
    round.touched.update(moved)
    for seat in moved:
        hands[seat].sort()  # the order in which its last owner drew it is nobody's business
