"""What a play would do, found by making it in a round that holds only what the player knows."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from engine.game import legal, turns
from engine.game.cards import Card, Color
from engine.game.cards.deck import MAX_DECK
from engine.game.chance import Fresh
from engine.game.deal import Deal
from engine.game.effects import EFFECTS
from engine.game.events import Cause, Drew, Marked, Stacked
from engine.game.moves import Play
from engine.game.playable import is_bluff
from engine.game.round import Round
from engine.game.stack import Stack
from engine.game.view import View

_UNKNOWN = Card.WILD  # stands for each hidden card
_ANY_CHANCE = Random(0)  # it only ever shuffles cards of which nothing but the number is told


class Forecast(Struct, frozen=True):
    """The table once the cards have acted, and before anyone answers. An uncertain effect is left out."""

    next: int  # whose turn it then is
    hit: tuple[int, ...]  # who gets a stack or a skip, in that order
    stacks: tuple[Stack | None, ...]
    counts: tuple[int, ...]
    draws: int  # what the player draws at once
    goes_out: bool  # for certain
    knocked_out: bool
    bluff: bool  # a challenge would succeed


def forecast(
    view: View, cards: Sequence[Card], color: Color | None = None, target: int | None = None
) -> Forecast:
    """For a legal play. A color or target that it needs and lacks is taken as the first possible one."""
    seat, last, round = view.seat, cards[-1], _round_of(view)
    assert seat is not None
    usual = legal.plays(view, tuple(cards))[0]
    play = Play(usual.cards, color or usual.color, usual.target if target is None else target)
    following = turns.lay(
        round, seat, play, (lambda *_: None) if last.traits.uncertain else EFFECTS[last.kind]
    )
    knocked_out = seat in round.out
    return Forecast(
        round.after(following) if following in round.out else following,
        tuple(dict.fromkeys(event.seat for event in round.events if isinstance(event, Stacked | Marked))),
        round.stacks,
        tuple(map(len, round.hands)),
        sum(event.count for event in round.events if isinstance(event, Drew)),
        not (round.hands[seat] or round.stacks[seat] or last.traits.uncertain or knocked_out),
        knocked_out,
        round.evidence is not None and is_bluff(view.hand, view.color),
    )


def stack_knocks_out(view: View) -> bool:
    """Whether the count of the stack that the player on turn faces is enough to put them out."""
    round, stack = _round_of(view), view.stacks[view.turn]
    round.draw(view.turn, stack.count if stack else 0, Cause.STACK)
    return view.turn in round.out


def _round_of(view: View) -> Round:
    hands = [
        view.hand if seat == view.seat else (_UNKNOWN,) * count for seat, count in enumerate(view.counts)
    ]
    round = Round.dealt(view.rules, Deal(view.turn, view.top, tuple(hands), (_UNKNOWN,) * MAX_DECK))
    round.chance = Fresh(_ANY_CHANCE)
    for name in "phase", "direction", "color", "stacks", "marks", "draw_next", "out", "side":
        setattr(round, name, getattr(view, name))
    return round
