"""Narrows every level's choice by a play that wins, that backfires, or that matters to a partner."""

from collections.abc import Sequence

from engine.bots.choices import victim
from engine.bots.hand_sense import NEARLY_OUT
from engine.game.cards import Kind
from engine.game.forecast import Forecast, forecast
from engine.game.moves import Accept, Move, Play
from engine.game.playable import color_after, matching
from engine.game.view import View

_OTHER = Kind.OTHER  # Python 3.11 is slow to find a member on its enum


def sensible(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves that are worth weighing: at least one."""
    if view.rules.teams == "off" and not any(card.kind is _OTHER for card in view.leads):
        return moves
    partner = view.partner
    if partner is not None and not 0 < view.counts[partner] <= NEARLY_OUT:
        partner = None  # only a partner who is about to go out needs looking after
    ahead = {
        move: forecast(view, move.cards, move.color, move.target)
        for move in moves
        if isinstance(move, Play) and (partner is not None or move.cards[-1].kind is _OTHER)
    }
    if winning := [play for play in ahead if ahead[play].goes_out]:
        return winning
    harmful = [
        play for play in ahead if ahead[play].knocked_out or _hurts_partner(view, play, ahead[play], partner)
    ]
    moves = [move for move in moves if move not in harmful] or moves
    # A card that lands on its own player must be played some time, so drawing is no way around it.
    backfiring = [play for play in ahead if view.seat in ahead[play].hit]
    safe = [move for move in moves if move not in backfiring]
    if any(isinstance(move, Play | Accept) for move in safe):
        moves = safe
    return [move for move in moves if _suits_partner(view, move)] or moves


def _hurts_partner(view: View, play: Play, ahead: Forecast, partner: int | None) -> bool:
    if partner is None:
        return False
    card = play.cards[-1]
    at_risk = card.traits.uncertain and (card.kind is Kind.MATCH or victim(view, play) == partner)
    return at_risk or partner in ahead.hit or ahead.counts[partner] > view.counts[partner]


def _suits_partner(view: View, move: Move) -> bool:
    """Whether the move leaves something that a partner's last card, if it can be seen, goes on."""
    if not (len(view.partner_hand) == 1 and isinstance(move, Play)):
        return False
    return bool(matching(view.partner_hand, move.cards[-1], color_after(move.cards, move.color, view.color)))
