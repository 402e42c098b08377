"""Flip: both piles and every hand are turned over."""

from msgspec.structs import replace

from engine.game.cards import Card
from engine.game.events import Flipped
from engine.game.phases import AwaitingColor
from engine.game.round import Laid, Round
from engine.game.stack import Stack


def play(round: Round, laid: Laid) -> None:
    round.side = "dark" if round.side == "light" else "light"
    round.pile, round.discards = _turned(round.pile[::-1]), _turned(round.discards[::-1])
    round.set_aside = _turned(round.set_aside)
    round.hands = [_turned(hand) for hand in round.hands]
    round.stacks = tuple(map(_without_colors, round.stacks))
    round.top = round.discards[-1].front
    round.color = round.top.color
    round.events.append(Flipped(round.side, round.top))
    if round.color is None:
        round.phase = AwaitingColor("flip")


def _turned(cards: list[Card]) -> list[Card]:
    return [card.back or card for card in cards]


def _without_colors(stack: Stack | None) -> Stack | None:
    return replace(stack, colors=()) if stack and stack.count else None
