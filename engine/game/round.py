"""The whole state of a round, and the small steps that moves and cards are made of."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from msgspec import Struct

from engine.game.cards import Card, Color, Side, fronts
from engine.game.chance import Chance, Luck, Recorded
from engine.game.deal import MAX_CARDS, Deal
from engine.game.events import Cause, Drew, Event, KnockedOut, Marked, Received, Reshuffled, Reversed, Stacked
from engine.game.phases import AWAITING_PLAY, Phase
from engine.game.position import Position
from engine.game.rules import Rules
from engine.game.stack import Stack

T = TypeVar("T")
_NO_CHANCE = Recorded(Luck())


class Evidence(NamedTuple):
    """What a challenge would bring to light."""

    suspect: int
    hand: tuple[Card, ...]
    color: Color


class Totals(Struct, frozen=True):
    """All that the rounds so far hand on to the next."""

    rounds: int
    scores: tuple[int, ...]
    wins: tuple[int, ...]  # rounds won; empty unless there is a `target_wins`

    @classmethod
    def at_start(cls, rules: Rules, seats: int) -> "Totals":
        return cls(0, (0,) * seats, (0,) * seats if rules.target_wins else ())


class Laid(Struct, gc=False):
    """What an effect is told about the play that sets it off."""

    user: int
    cards: tuple[Card, ...]  # without the Override that may have led them
    target: int  # the next player, unless an Override names another
    named: int | None = None  # the player that the play names
    answered: Stack | None = None  # which the effect must move on


@dataclass(slots=True, kw_only=True, eq=False, repr=False)  # slots are quicker to set than a struct's fields
class Round(Position):
    """What views share is held in tuples, so that a view can take it without copying."""

    rules: Rules
    korbo_once: bool
    two_sided: bool
    mercy: int  # 0 once the round is won
    number: int
    scores: tuple[int, ...]
    wins: tuple[int, ...]  # rounds won, counted only under `target_wins`
    first: int
    hands: list[list[Card]]
    pile: list[Card]  # top last, as for the discards
    discards: list[Card]
    top: Card
    color: Color | None
    turn: int
    stacks: tuple[Stack | None, ...]
    marks: tuple[tuple[int, ...], ...]  # who put each, oldest first
    direction: int = 1
    side: Side = "light"
    phase: Phase = AWAITING_PLAY
    moves: int = 0  # plays and draws
    spent: list[Card] = field(default_factory=list)  # Korbo's cards that a reshuffle left out
    set_aside: list[Card] = field(default_factory=list)  # knocked-out hands, until the next reshuffle
    out: tuple[int, ...] = ()  # in the order that they left
    knocked_out: tuple[int, ...] = ()
    first_out: tuple[int, int] | None = None  # under `play_on`: who it was, and what they scored
    draw_next: tuple[int | None, ...] = ()  # whom each waits for; None is anyone
    exposed: tuple[int, ...] = ()  # longest first
    drawn: Card | None = None
    evidence: Evidence | None = None
    unpicked: list[int] = field(default_factory=list)  # who still owes a War pick
    picks: dict[int, Card] = field(default_factory=dict)
    called_ahead: list[int] = field(default_factory=list)
    # Of the move being made, and kept until the next one:
    chance: Chance = _NO_CHANCE
    touched: set[int] = field(default_factory=set)  # whose hands it has changed
    events: list[Event] = field(default_factory=list)

    @classmethod
    def dealt(
        cls, rules: Rules, deal: Deal, before: Totals | None = None, korbo_once: bool = True
    ) -> "Round":
        seats = len(deal.hands)
        before = before or Totals.at_start(rules, seats)
        return cls(
            rules=rules,
            korbo_once=korbo_once,
            two_sided=deal.top.back is not None,
            mercy=int(rules.mercy),
            number=before.rounds + 1,
            scores=before.scores,
            wins=before.wins,
            first=deal.first,
            hands=[list(hand) for hand in deal.hands],
            pile=list(reversed(deal.draw)),
            discards=[deal.top],
            top=deal.top.front,
            color=deal.top.color,
            turn=deal.first,
            stacks=(None,) * seats,
            marks=((),) * seats,
        )

    def copy(self) -> "Round":
        """One that can be played on without changing this."""
        twin = replace(self, hands=[hand.copy() for hand in self.hands])
        for name in Round.__slots__:
            if isinstance(part := getattr(twin, name), list | dict | set):
                setattr(twin, name, part.copy())
        return twin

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
        for card in self.discards[:-1] + self.set_aside:
            (self.spent if self.korbo_once and card.traits.korbo else cards).append(card)
        del self.discards[:-1], self.set_aside[:]
        if cards:
            self.pile = list(reversed(self.shuffle(cards)))
            self.events.append(Reshuffled(len(cards)))

    def shuffle(self, cards: list[Card]) -> list[Card]:
        """Chance and records know a card by its whole name."""
        by_name = {card.whole: card for card in cards}
        return [by_name[name] for name in self.chance.shuffle([card.whole for card in cards])]

    def receive(self, seat: int, cards: list[Card], cause: Cause) -> None:
        self.events.append(Drew(seat, len(cards), cause))
        if cards:
            too_many = self.mercy and self.knocks_out(seat, cards)
            self.hands[seat].extend(cards)
            self.touched.add(seat)
            self.events.append(Received(seat, fronts(cards) if self.two_sided else tuple(cards)))
            if too_many:
                self.leave(seat)
                self.knocked_out += (seat,)
                self.events.append(KnockedOut(seat))

    def draw(
        self, seat: int, count: int, cause: Cause, until: Callable[[list[Card]], bool] | None = None
    ) -> list[Card]:
        """It stops early when no card is left, at the card that knocks the player out, or as `until` says."""
        cards: list[Card] = []
        if seat not in self.out:
            while len(cards) < count and (card := self.turn_up()):
                cards.append(card)
                if (until and until(cards)) or (self.mercy and self.knocks_out(seat, cards)):
                    break
            self.receive(seat, cards, cause)
        return cards

    def draw_to_color(self, seat: int, color: Color, cause: Cause) -> list[Card]:
        return self.draw(seat, MAX_CARDS, cause, until=lambda cards: cards[-1].color is color)

    def draw_stack(self, seat: int, stack: Stack, cause: Cause) -> None:
        """All but its Rainbows."""
        if stack.count:
            self.draw(seat, stack.count, cause)
        for color in stack.colors:
            self.draw_to_color(seat, color, cause)

    def knocks_out(self, seat: int, drawn: list[Card]) -> bool:
        return 0 < self.mercy <= len(self.hands[seat]) + len(drawn)

    def leave(self, seat: int) -> None:
        """The player is out of the round, and all that waited for them lapses."""
        self.out += (seat,)
        self.set_aside += self.hands[seat]
        self.hands[seat] = []
        self.stacks = with_seat(self.stacks, seat, None)
        self.marks = with_seat(self.marks, seat, ())
        self.draw_next = tuple(victim for victim in self.draw_next if victim != seat)
        if self.evidence and self.evidence.suspect == seat:
            self.evidence = None

    def add_stack(self, seat: int, stack: Stack) -> None:
        if lying := self.stacks[seat]:
            stack = lying.then(stack)
        self.stacks = with_seat(self.stacks, seat, stack)
        self.events.append(Stacked(seat, stack))

    def lift_stack(self, seat: int) -> Stack:
        stack = self.stacks[seat]
        assert stack is not None
        self.evidence = None  # a challenge is only ever against the stack that is faced now
        self.stacks = with_seat(self.stacks, seat, None)
        return stack

    def add_mark(self, seat: int, by: int) -> None:
        if seat not in self.out:
            self.marks = with_seat(self.marks, seat, (*self.marks[seat], by))
            self.events.append(Marked(seat, by))

    def lift_mark(self, seat: int) -> int:
        """Remove the oldest mark, and say who put it there."""
        marks = self.marks[seat]
        self.marks = with_seat(self.marks, seat, marks[1:])
        return marks[0]


def with_seat(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A copy in which that seat has another value."""
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
