"""The whole state of a round, and the small steps that moves and cards are made of."""

from copy import copy
from typing import NamedTuple, TypeVar

from engine.game.cards import Card, Color
from engine.game.chance import Chance
from engine.game.deal import Deal
from engine.game.events import Cause, Drew, Event, Marked, Received, Reshuffled, Reversed, Stacked
from engine.game.phases import AWAITING_PLAY, Phase
from engine.game.position import Position
from engine.game.rules import Rules
from engine.game.stack import Stack

T = TypeVar("T")


class Evidence(NamedTuple):
    """What a challenge would bring to light."""

    suspect: int
    hand: tuple[Card, ...]
    color: Color


class Round(Position):
    """What views share is held in tuples, so that a view can take it without copying."""

    chance: Chance  # of the move being made

    def __init__(
        self, rules: Rules, deal: Deal, before: "Round | None" = None, korbo_once: bool = True
    ) -> None:
        self.rules = rules
        self.korbo_once = korbo_once
        self.number: int = before.number + 1 if before else 1
        self.scores = before.scores if before else (0,) * len(deal.hands)
        self.first = deal.first
        self.hands = [list(hand) for hand in deal.hands]
        self.pile = list(reversed(deal.draw))  # top last, as for the discards
        self.discards = [deal.top]
        self.top = deal.top
        self.spent: list[Card] = []  # Korbo's cards that a reshuffle left out
        self.color = deal.top.color
        self.turn = deal.first
        self.direction = 1
        self.phase: Phase = AWAITING_PLAY
        self.moves = 0  # plays and draws
        self.stacks: tuple[Stack | None, ...] = (None,) * self.seats
        self.marks: tuple[tuple[int, ...], ...] = ((),) * self.seats  # who put each, oldest first
        self.draw_next: tuple[int | None, ...] = ()  # whom each waits for; None is anyone
        self.exposed: tuple[int, ...] = ()  # longest first
        self.drawn: Card | None = None
        self.evidence: Evidence | None = None
        self.unpicked: list[int] = []  # who still owes a War pick
        self.picks: dict[int, Card] = {}
        self.called_ahead: list[int] = []
        self.touched: set[int] = set()  # whose hands the move being made has changed
        self.events: list[Event] = []  # of the move being made

    def copy(self) -> "Round":
        """One that can be played on without changing this."""
        twin = copy(self)
        vars(twin).update(
            {name: copy(part) for name, part in vars(self).items() if isinstance(part, list | dict | set)}
        )
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    def discard(self, card: Card) -> None:
        self.discards.append(card)
        self.top = card

    def reverse(self) -> None:
        self.direction = -self.direction
        self.events.append(Reversed(self.direction))

    def turn_up(self) -> Card | None:
        """Take the top of the draw pile, or None when no card is left anywhere."""
        if not self.pile:
            self._reshuffle()
        return self.pile.pop() if self.pile else None

    def _reshuffle(self) -> None:
        cards: list[Card] = []
        for card in self.discards[:-1]:
            (self.spent if self.korbo_once and card.traits.korbo else cards).append(card)
        del self.discards[:-1]
        if cards:
            self.pile = list(reversed(self.chance.shuffle(cards)))
            self.events.append(Reshuffled(len(cards)))

    def receive(self, seat: int, cards: list[Card], cause: Cause) -> None:
        self.events.append(Drew(seat, len(cards), cause))
        if cards:
            self.hands[seat] += cards
            self.touched.add(seat)
            self.events.append(Received(seat, tuple(cards)))

    def draw(self, seat: int, count: int, cause: Cause) -> None:
        cards: list[Card] = []
        while len(cards) < count and (card := self.turn_up()):
            cards.append(card)
        self.receive(seat, cards, cause)

    def add_stack(self, seat: int, stack: Stack) -> None:
        if lying := self.stacks[seat]:
            stack = lying.then(stack)
        self.stacks = _with(self.stacks, seat, stack)
        self.events.append(Stacked(seat, stack))

    def lift_stack(self, seat: int) -> Stack:
        stack = self.stacks[seat]
        assert stack is not None
        self.stacks = _with(self.stacks, seat, None)
        return stack

    def add_mark(self, seat: int, by: int) -> None:
        self.marks = _with(self.marks, seat, (*self.marks[seat], by))
        self.events.append(Marked(seat, by))

    def lift_mark(self, seat: int) -> int:
        """Remove the oldest mark, and say who put it there."""
        marks = self.marks[seat]
        self.marks = _with(self.marks, seat, marks[1:])
        return marks[0]


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
