"""One seat's chance of winning the round, and its best move, from what that seat has seen."""

from collections.abc import Iterable, Sequence

from engine.bots.evaluation.features import move_features, table_features
from engine.bots.evaluation.moves import candidates, options
from engine.bots.evaluation.network import trained
from engine.bots.evaluation.situation import Situation
from engine.bots.evaluation.tracker import Tracker
from engine.game.events import Event
from engine.game.forecast import forecast
from engine.game.moves import Move, Play
from engine.game.playable import hand_after
from engine.game.view import View


class Evaluator:
    """Its chances are for a table of `hard` players. Ask in the order of play, and on each of one's turns."""

    def __init__(self) -> None:
        self.tracker = Tracker()

    def observe(self, events: Sequence[Event]) -> None:
        self.tracker.observe(events)

    def chance(self, view: View) -> float:
        """At any moment of a round. On the seat's turn, it is the chance after the move that `hard` makes."""
        if (settled := _settled(view)) is not None:
            return settled
        if view.may:
            return self.chances(view)[self.best(view)]
        [(_, chance)] = self._judge(view, [None])
        return chance

    def chances(self, view: View, also: Iterable[Move] = ()) -> dict[Move, float]:
        """The chance after each move, the highest first. Long lists are cut, so `also` can add to them."""
        moves = list(dict.fromkeys([*candidates(view), *also]))
        if (settled := _settled(view)) is not None:
            return dict.fromkeys(moves, settled)
        chances = {
            move: 1.0 if _goes_out(view, move) else chance
            for move, (_, chance) in zip(moves, self._judge(view, moves), strict=True)
        }
        return dict(sorted(chances.items(), key=lambda item: -item[1]))

    def best(self, view: View) -> Move:
        """What `hard` plays on its turn. Out of turn, it is the jump-in, whether or not that is wise."""
        move = self._best(view, options(view) if view.may else candidates(view))
        assert move is not None
        return move

    def jump_in(self, view: View) -> Play | None:
        move = self._best(view, options(view))
        return move if isinstance(move, Play) else None

    def _best(self, view: View, moves: Sequence[Move | None]) -> Move | None:
        sure = moves if len(moves) == 1 else [move for move in moves if _goes_out(view, move)]
        if sure:
            self.tracker.catch_up(view)
            return sure[0]
        judged = self._judge(view, moves)
        return moves[judged.index(max(judged))]

    def _judge(self, view: View, moves: Sequence[Move | None]) -> list[tuple[float, float]]:
        situation = Situation(view, self.tracker)
        return trained().judge(table_features(situation), [move_features(situation, move) for move in moves])


def _goes_out(view: View, move: Move | None) -> bool:
    if type(move) is not Play or hand_after(view.hand, move.cards, move.color):
        return False
    return forecast(view, move.cards, move.color, move.target).goes_out


def _settled(view: View) -> float | None:
    """1 or 0, once the round has a winner or the seat's whole team is knocked out."""
    assert view.seat is not None
    team = view.team(view.seat)
    if (winner := view.winner) is not None:
        return float(winner in team)
    return 0.0 if all(seat in view.out for seat in team) else None
