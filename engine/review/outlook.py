"""What a move is sure to do, as far as its player can tell, in the terms that an explanation uses."""

from msgspec import Struct

from engine.bots.choices import hand_giver
from engine.game.cards import Card, Color, Kind
from engine.game.forecast import forecast, stack_knocks_out
from engine.game.moves import Accept, Draw, Move, NameColor, Pick, Play, Trade
from engine.game.playable import color_after, hand_after
from engine.game.stack import Stack
from engine.game.view import View


class Outlook(Struct, frozen=True):
    move: Move
    kept: tuple[Card, ...]  # what is left of the hand, before any draw or change of hands
    top: Card
    color: Color | None  # in force afterwards; None if someone else will name it, or the pile turns over
    next: int  # who is likely to lay the next card
    draws: int = 0  # what the player draws for it
    hits: dict[int, int] = {}  # the cards that it makes each other seat draw; 0 for a skip or an open number
    giver: int | None = None  # whose hand the player gets
    goes_out: bool = False
    knocked_out: bool = False
    bluff: bool = False

    @property
    def card(self) -> Card | None:
        """The card that acts, if one is played."""
        return self.move.cards[-1] if isinstance(self.move, Play) else None


def outlook(view: View, move: Move) -> Outlook:
    assert view.seat is not None
    if isinstance(move, Play):
        return _after_play(view, view.seat, move)
    kept, color, draws, knocked_out = list(view.hand), view.color, 0, False
    match move:
        case Draw():
            draws = 1
        case Accept() if stack := view.stacks[view.seat]:
            draws, knocked_out = stack.count, stack_knocks_out(view)
        case NameColor():
            color = move.color
        case Pick():
            kept.remove(move.card)
        case Trade():
            kept[kept.index(move.give)] = move.take
    return Outlook(move, tuple(kept), view.top, color, view.next_player(), draws, knocked_out=knocked_out)


def _after_play(view: View, seat: int, play: Play) -> Outlook:
    ahead, card = forecast(view, play.cards, play.color, play.target), play.cards[-1]
    hits = {victim: stack.count if (stack := ahead.stacks[victim]) else 0 for victim in ahead.hit}
    if card.kind is Kind.ROULETTE:  # its victim draws without a stack
        hits[ahead.next] = 0
    following = ahead.next
    while following != seat and following in hits and _costs_turn(ahead.stacks[following]):
        following = view.after(following, -1 if card.definition.reverse else 1)
    kept = tuple(hand_after(view.hand, play.cards, play.color))
    draws = ahead.draws + hits.pop(seat, 0)
    open_color = card.kind in (Kind.FLIP, Kind.ROULETTE)
    return Outlook(
        play,
        kept,
        card,
        None if open_color else color_after(play.cards, play.color, view.color),
        following,
        draws,
        hits,
        hand_giver(view, play) if kept else None,
        ahead.goes_out,
        ahead.knocked_out,
        ahead.bluff,
    )


def _costs_turn(stack: Stack | None) -> bool:
    """A seat that is hit, and has no stack, has a skip."""
    return stack is None or stack.costs_turn
