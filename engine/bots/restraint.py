"""Keeps a round with Korbo's cards from running away.

When everyone lays Draw Cards at every chance, the number cards collect in the hands, the pile is left
with nothing but more Draw Cards, and nobody goes out before the move limit.
"""

from engine.game.cards import DRAW_KINDS
from engine.game.moves import Move, Play
from engine.game.view import View

CROWDED = 8  # cards in hand
BIG_STACK = 9


def restrained(view: View, moves: list[Move]) -> list[Move]:
    """With a crowded hand, lay a Draw Card only against a big stack, or when nothing else fits."""
    if not view.rules.korbo_cards or len(view.hand) < CROWDED:
        return moves
    quiet = [move for move in moves if not (isinstance(move, Play) and move.cards[-1].kind in DRAW_KINDS)]
    if stack := view.stacks[view.turn]:
        return quiet if stack.count < BIG_STACK else moves
    return quiet if any(isinstance(move, Play) for move in quiet) else moves
