"""The trained player. `scripts/train` makes its weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from engine.bots.features import LARGEST_HAND, Situation
from engine.bots.network import Network
from engine.bots.normal import NormalBot
from engine.game.moves import Move
from engine.game.view import View

WEIGHTS = Path(__file__).with_name("hard.msgpack")


@cache
def trained() -> Network:
    return Network(msgspec.msgpack.decode(WEIGHTS.read_bytes(), type=list[bytes]))


class HardBot(NormalBot):
    def scores(self, view: View, moves: Sequence[Move]) -> Sequence[float]:
        # The network has not learned No Mercy, and does worse at it than the rules of thumb.
        if view.rules.deck == "no-mercy" or max(view.counts) > LARGEST_HAND:
            return super().scores(view, moves)
        situation = Situation(view, self.memory)
        return trained().scores(situation.table(), map(situation.after, moves))
