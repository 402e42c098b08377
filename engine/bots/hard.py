"""The trained player. `scripts/train` makes its weights."""

from collections.abc import Sequence
from random import Random

from engine.bots.bot import Bot
from engine.bots.evaluation.evaluator import Evaluator
from engine.game.events import Event
from engine.game.moves import Move, Play
from engine.game.view import View


class HardBot(Bot):
    """It never uses its generator: the same events and views give the same moves."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._evaluator = Evaluator()

    def observe(self, events: Sequence[Event]) -> None:
        self._evaluator.observe(events)

    def choose(self, view: View) -> Move:
        return self._evaluator.best(view)

    def jump_in(self, view: View) -> Play | None:
        return self._evaluator.jump_in(view)
