"""A round as one seat knows it, with what that seat may do now."""

from msgspec import Struct
from msgspec.structs import replace

from engine.game.cards import Card, Color, Side, fronts, in_order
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
    out: tuple[int, ...] = ()  # in the order that they left
    knocked_out: tuple[int, ...] = ()  # the rest of `out` went out under `play_on`, and take the first places
    wins: tuple[int, ...] = ()  # rounds won by seat, under `target_wins`
    side: Side = "light"
    backs: tuple[tuple[Card, ...], ...] = ()  # in Flip, by seat: the other side of all hands but one's own
    pile_back: Card | None = None  # in Flip: the other side of the draw pile's top card
    partner_hand: tuple[Card, ...] = ()  # under `teams = open`

    @property
    def partner(self) -> int | None:
        return None if self.seat is None else self.rules.partner(self.seat, len(self.counts))

    def next_player(self, steps: int = 1) -> int:
        """Counted from the viewer's seat."""
        assert self.seat is not None
        return self.after(self.seat, steps)


def view_of(round: Round, seat: int | None) -> View:
    """Built from the public table and the cards that this seat may see; nothing else is ever read into it."""
    rules, phase, on_turn = round.rules, round.phase, seat == round.turn
    hand = () if seat is None else tuple(round.hands[seat])
    drawn = round.drawn.front if phase is AWAITING_KEEP and on_turn and round.drawn else None
    if two_sided := round.discards[0].back:
        hand = fronts(hand)
    may, leads = NOTHING if seat is None else offer(round, seat, hand, drawn, seat in round.unpicked)
    view = View(
        seat,
        rules,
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
        round.picks.get(seat) if round.picks and seat is not None else None,
        in_order(round.hands[phase.target]) if type(phase) is AwaitingTrade and on_turn else (),
        round.out,
        round.knocked_out,
        round.wins if rules.target_wins else (),
    )
    if rules.teams == "open" and view.partner is not None:
        view = replace(view, partner_hand=in_order(fronts(round.hands[view.partner])))
    if two_sided:
        backs = tuple([() if holder == seat else _backs(cards) for holder, cards in enumerate(round.hands)])
        view = replace(
            view, side=round.side, backs=backs, pile_back=next(iter(_backs(round.pile[-1:])), None)
        )
    return view


def _backs(cards: list[Card]) -> tuple[Card, ...]:
    return in_order([card.back.front for card in cards if card.back])
