"""The trained player. `scripts/train` makes its weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from engine.bots.features import Situation
from engine.bots.network import Network
from engine.bots.weighing_bot import AttentiveBot
from engine.game.moves import Move
from engine.game.view import View

WEIGHTS = Path(__file__).with_name("hard.msgpack")


@cache
def trained() -> Network:
    return Network(msgspec.msgpack.decode(WEIGHTS.read_bytes(), type=list[bytes]))


class HardBot(AttentiveBot):
    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        situation = Situation(view, self.memory)
        return trained().scores(situation.table(), map(situation.after, moves))
