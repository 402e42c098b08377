"""A round as one seat knows it, with what that seat may do now."""

from msgspec import Struct

from engine.game.cards import Card, Color, in_order
from engine.game.moves import Action
from engine.game.offers import NOTHING, offer
from engine.game.phases import AWAITING_KEEP, AwaitingTrade, Phase
from engine.game.position import Position
from engine.game.round import Round
from engine.game.rules import Rules
from engine.game.stack import Stack


class View(Struct, Position, frozen=True, gc=False, omit_defaults=True):
    """`engine.game.legal` answers every further question from a view alone.

    Frozen, because the game checks a move against the very view that its player was given.
    """

    seat: int | None  # None for a spectator
    rules: Rules
    round: int
    scores: tuple[int, ...]
    phase: Phase
    turn: int
    direction: int
    top: Card
    color: Color | None
    pile: int
    moves: int
    counts: tuple[int, ...]
    stacks: tuple[Stack | None, ...]
    marks: tuple[tuple[int, ...], ...]
    draw_next: tuple[int | None, ...]
    exposed: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    may: tuple[Action, ...] = ()  # not empty exactly when the round waits for this seat
    leads: tuple[Card, ...] = ()  # the cards that can begin a play, a jump-in, or be picked in a War
    drawn: Card | None = None
    picked: Card | None = None
    their_hand: tuple[Card, ...] = ()  # the target's, for the user of a Trade

    def next_player(self, steps: int = 1) -> int:
        """Counted from the viewer's seat."""
        assert self.seat is not None
        return self.after(self.seat, steps)


def view_of(round: Round, seat: int | None) -> View:
    """Built from the public table and this seat's own cards; nothing else is ever read into it."""
    phase, on_turn = round.phase, seat == round.turn
    hand = () if seat is None else tuple(round.hands[seat])
    drawn = round.drawn if on_turn and phase is AWAITING_KEEP else None
    may, leads = NOTHING if seat is None else offer(round, seat, hand, drawn, seat in round.unpicked)
    return View(
        seat,
        round.rules,
        round.number,
        round.scores,
        phase,
        round.turn,
        round.direction,
        round.top,
        round.color,
        len(round.pile),
        round.moves,
        tuple(map(len, round.hands)),
        round.stacks,
        round.marks,
        round.draw_next,
        round.exposed,
        hand,
        may,
        leads,
        drawn,
        None if seat is None else round.picks.get(seat),
        in_order(round.hands[phase.target]) if on_turn and type(phase) is AwaitingTrade else (),
    )
