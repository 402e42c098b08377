"""Trade: the user sees the target's hand, and exchanges one card with it."""

from engine.game.events import Exchanged, Traded
from engine.game.moves import Trade
from engine.game.phases import AwaitingTrade
from engine.game.round import Laid, Round


def play(round: Round, laid: Laid) -> None:
    if round.hands[laid.user] and round.hands[laid.target]:
        round.phase = AwaitingTrade(laid.user, laid.target)


def exchange(round: Round, trade: AwaitingTrade, move: Trade) -> None:
    """Neither hand counts as touched: a trade changes nobody's exposure."""
    user, target = trade.user, trade.target
    round.events.append(Traded(user, target))
    for seat, other, got, gave in (user, target, move.take, move.give), (target, user, move.give, move.take):
        round.hands[seat].remove(gave)
        round.hands[seat].append(got)
        round.events.append(Exchanged(seat, other, got, gave))
