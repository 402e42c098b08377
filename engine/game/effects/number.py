"""Number cards, which matter only to a waiting Draw Next and under `seven_zero`."""

from engine.game.effects import draw_next, hands
from engine.game.playable import hand_move
from engine.game.round import Laid, Round


def play(round: Round, laid: Laid) -> None:
    if round.draw_next:
        draw_next.set_off(round, laid.user, laid.cards[0])
    if round.rules.seven_zero:
        hands.move(round, laid, hand_move(round.rules, laid.cards[0]))
