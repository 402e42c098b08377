"""The moves that the network is asked about."""

from collections.abc import Sequence
from functools import partial

from engine.bots.choices import choices
from engine.bots.foresight import sensible
from engine.bots.hand_sense import usefulness
from engine.game import legal
from engine.game.moves import Action, Draw, Move, Pass, Play, Trade
from engine.game.playable import hand_move
from engine.game.view import View

MOST_TRADED = 3  # cards of each hand
_SIDE_ACTIONS = {Action.COLOR, Action.PICK}
_TRADE = Action.TRADE


def candidates(view: View) -> Sequence[Move]:
    """For any view that waits for its seat or offers it a jump-in."""
    action = view.may[0] if view.may else None
    if action is _TRADE:
        use = partial(usefulness, view.hand)
        takes, gives = (sorted(dict.fromkeys(cards), key=use) for cards in (view.their_hand, view.hand))
        return [Trade(take, give) for take in takes[-MOST_TRADED:] for give in gives[:MOST_TRADED]]
    if action in _SIDE_ACTIONS:
        return list(dict.fromkeys(legal.moves_for(view, action)))
    return choices(view)


def options(view: View) -> Sequence[Move | None]:
    """Those among which `hard` chooses. None is to let a jump-in go by."""
    moves = candidates(view)
    if len(moves) > 1:
        moves = sensible(view, moves)
    if view.rules.seven_zero and view.players_in > 2 and any(_keeps_hands(view, move) for move in moves):
        # A short hand invites a swap, so the network would rather draw and stay behind, and rounds drag.
        moves = [move for move in moves if not isinstance(move, Draw | Pass)]
    return moves if view.may else [*moves, None]


def _keeps_hands(view: View, move: Move) -> bool:
    """Whether it is a play that leaves every hand with its player."""
    return isinstance(move, Play) and hand_move(view.rules, move.cards[-1]) == "off"
