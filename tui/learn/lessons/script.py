"""What a lesson is made of: prepared deals, and the moves to be made on each."""

from typing import NamedTuple

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.moves import Move, Play
from engine.game.rules import Rules

LEARNER, LEFT, RIGHT = range(3)


class Task(NamedTuple):
    """A move for the learner. A color, a target, a War's pick and a Trade's cards are theirs to choose."""

    coaching: str  # {A} and {B} stand for the opponents, and {uno} or any other action for its key
    move: Move


class Reply(NamedTuple):
    seat: int
    move: Move


class Exercise(NamedTuple):
    title: str
    deal: Deal
    script: tuple[Task | Reply, ...]
    summary: str  # what the coach says at the end


class Lesson(NamedTuple):
    title: str
    about: str
    emblem: Card  # shown above the menu of lessons
    rules: Rules
    exercises: tuple[Exercise, ...]
    learned: str  # said when it is complete


def cards(names: str) -> tuple[Card, ...]:
    return tuple(map(Card, names.split()))


def play(names: str) -> Play:
    return Play(cards(names))


_PILE = "green-2 yellow-6 blue-4 red-1 green-9 yellow-3 blue-8 red-6 " * 3


def deal(hands: str, first: int = LEARNER, draw: str = "", top: str = "red-5", pile: str = _PILE) -> Deal:
    """Hands are parted by `|`. The round opens on `top`, and `draw` lies on top of `pile`."""
    return Deal(first, Card(top), tuple(map(cards, hands.split("|"))), cards(f"{draw} {pile}"))
