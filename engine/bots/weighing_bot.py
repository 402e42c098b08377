"""What `easy` and `normal` share: each gives every choice a score, and makes the best."""

from collections.abc import Sequence

from engine.bots.bot import Bot
from engine.bots.choices import choices
from engine.bots.foresight import sensible
from engine.bots.hand_sense import side_move
from engine.game.moves import Move, Play
from engine.game.view import View


class WeighingBot(Bot):
    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        if move := side_move(view):
            return move
        moves: Sequence[Move] = choices(view)
        if len(moves) > 1:
            moves = sensible(view, moves)
        if len(moves) == 1:
            return moves[0]
        scores = self.scores(view, moves)
        return moves[scores.index(max(scores))]

    def jump_in(self, view: View) -> Play | None:
        move = self.choose(view)
        return move if isinstance(move, Play) else None
