"""What every level sees coming: a play that wins, one that backfires, and one that hurts a partner."""

from engine.bots.choices import victim
from engine.bots.hand_sense import NEARLY_OUT
from engine.game.cards import Kind
from engine.game.forecast import Forecast, forecast
from engine.game.moves import Accept, Move, Play
from engine.game.view import View

_OTHER = Kind.OTHER  # Python 3.11 is slow to find a member on its enum


def sensible(view: View, moves: list[Move]) -> list[Move]:
    """The moves that are worth weighing. Never none."""
    if view.rules.teams == "off" and not any(card.kind is _OTHER for card in view.leads):
        return moves
    partner = view.partner
    if partner is not None and not 0 < view.counts[partner] <= NEARLY_OUT:
        partner = None  # only a partner who is about to go out needs sparing
    ahead: dict[Move, Forecast] = {
        move: forecast(view, move.cards, move.color, move.target)
        for move in moves
        if isinstance(move, Play) and (partner is not None or move.cards[-1].kind is _OTHER)
    }
    if not ahead:
        return moves
    if winning := [move for move in ahead if ahead[move].goes_out]:
        return winning
    moves = [
        move for move in moves if not (move in ahead and _harms(view, move, ahead[move], partner))
    ] or moves
    # A card that lands on its own player must be played some time, so drawing is no way around it.
    safe = [move for move in moves if not (move in ahead and view.seat in ahead[move].hit)]
    return safe if any(isinstance(move, Play | Accept) for move in safe) else moves


def _harms(view: View, play: Move, ahead: Forecast, partner: int | None) -> bool:
    assert isinstance(play, Play)
    if ahead.knocked_out or partner is None:
        return ahead.knocked_out
    card = play.cards[-1]
    at_risk = card.traits.uncertain and (card.kind is Kind.MATCH or victim(view, play) == partner)
    return at_risk or partner in ahead.hit or ahead.counts[partner] > view.counts[partner]
