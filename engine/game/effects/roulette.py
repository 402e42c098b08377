"""Color Roulette: the next player names a color, and draws until it comes."""

from engine.game.cards import Color, fronts
from engine.game.events import Cause, RouletteRan
from engine.game.phases import AwaitingColor
from engine.game.round import Laid, Round


def play(round: Round, laid: Laid) -> None:
    round.color, round.turn, round.phase = None, laid.target, AwaitingColor("roulette")


def run(round: Round, seat: int, color: Color) -> None:
    round.turn = round.after(seat, -1)  # the card's user, who comes first among those who can go out
    place = len(round.events)
    cards = round.draw_to_color(seat, color, Cause.ROULETTE)
    round.events.insert(place, RouletteRan(seat, color, fronts(cards)))  # told before a knock-out
