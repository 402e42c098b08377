"""The moves that the network is asked about."""

from collections.abc import Sequence
from functools import partial

from engine.bots.choices import choices
from engine.bots.foresight import sensible
from engine.bots.hand_sense import usefulness
from engine.game import legal
from engine.game.moves import Action, Move, Trade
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
    return moves if view.may else [*moves, None]
