"""A round as one seat knows it, with what that seat may do now."""

from msgspec import Struct
from msgspec.structs import replace

from engine.game.cards import Card, Color, Side, fronts, in_order
from engine.game.moves import Action
from engine.game.offers import NOTHING, offer
from engine.game.phases import AWAITING_KEEP, AwaitingTrade, Phase, RoundOver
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
    round: int  # from 1
    scores: tuple[int, ...]  # by seat
    phase: Phase
    turn: int  # the seat whose turn it is
    direction: int  # 1 towards higher seats, or -1
    top: Card  # of the discard pile
    color: Color | None  # in force; None while one is being named
    pile: int  # cards in the draw pile
    moves: int  # made in this round, as `move_limit` counts them
    counts: tuple[int, ...]  # cards in hand, by seat
    stacks: tuple[Stack | None, ...]  # waiting on each seat
    marks: tuple[tuple[int, ...], ...]  # by seat: who put each of the skips that wait there
    draw_next: tuple[int | None, ...]  # the seat that each waiting Draw Next is aimed at; None for anyone
    exposed: tuple[int, ...]  # the seats that have one card and have not called UNO
    hand: tuple[Card, ...] = ()  # one's own
    may: tuple[Action, ...] = ()  # not empty exactly when the round waits for this seat
    leads: tuple[Card, ...] = ()  # the cards that can begin a play, a jump-in, or be picked in a War
    drawn: Card | None = None  # the card just drawn, while its holder chooses to play it or pass
    picked: Card | None = None  # one's own pick in a War that is not yet decided
    their_hand: tuple[Card, ...] = ()  # the target's, for the user of a Trade
    out: tuple[int, ...] = ()  # in the order that they left
    knocked_out: tuple[int, ...] = ()  # the rest of `out` went out under `play_on`, and take the first places
    wins: tuple[int, ...] = ()  # rounds won by seat, under `target_wins`
    side: Side = "light"  # the side that is up, in Flip
    backs: tuple[tuple[Card, ...], ...] = ()  # in Flip, by seat: the other side of all hands but one's own
    pile_back: Card | None = None  # in Flip: the other side of the draw pile's top card
    partner_hand: tuple[Card, ...] = ()  # under `teams = open`

    @property
    def partner(self) -> int | None:
        return None if self.seat is None else self.rules.partner(self.seat, self.seats)

    @property
    def winner(self) -> int | None:
        """Under `play_on` the round has its winner before it is over."""
        if isinstance(self.phase, RoundOver):
            return self.phase.winner
        return next((seat for seat in self.out if seat not in self.knocked_out), None)

    def next_player(self, steps: int = 1) -> int:
        """Counted from the viewer's seat."""
        assert self.seat is not None
        return self.after(self.seat, steps)


def view_of(round: Round, seat: int | None) -> View:
    """Built from the public table and the cards that this seat may see; nothing else is ever read into it."""
    phase = round.phase
    drawn = round.drawn.front if phase is AWAITING_KEEP and seat == round.turn and round.drawn else None
    hand: tuple[Card, ...]
    if seat is None:
        hand, (may, leads) = (), NOTHING
    else:
        hand = fronts(round.hands[seat]) if round.two_sided else tuple(round.hands[seat])
        may, leads = offer(round, seat, hand, drawn, seat in round.unpicked)
    view = View(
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
        (*map(len, round.hands),),
        round.stacks,
        round.marks,
        round.draw_next,
        round.exposed,
        hand,
        may,
        leads,
        drawn,
        round.picks.get(seat) if round.picks and seat is not None else None,
        in_order(round.hands[phase.target]) if type(phase) is AwaitingTrade and seat == round.turn else (),
        round.out,
        round.knocked_out,
        round.wins,
    )
    if round.rules.teams == "open" and view.partner is not None:
        view = replace(view, partner_hand=in_order(fronts(round.hands[view.partner])))
    return _with_backs(view, round) if round.two_sided else view


def _with_backs(view: View, round: Round) -> View:
    backs = tuple([() if seat == view.seat else _backs(cards) for seat, cards in enumerate(round.hands)])
    return replace(view, side=round.side, backs=backs, pile_back=next(iter(_backs(round.pile[-1:])), None))


def _backs(cards: list[Card]) -> tuple[Card, ...]:
    return in_order([card.back.front for card in cards if card.back])
