"""The move that Enter makes unless the player chooses another: the normal bot's."""

from random import Random

from engine.bots.normal import NormalBot
from engine.game.moves import Move
from engine.game.view import View


class _NoChance(Random):
    """Of equally good moves, the bot then makes the first."""

    def random(self) -> float:
        return 0


_NO_CHANCE = _NoChance()


def sensible_move(view: View) -> Move:
    """For a view that asks for a move. The bot counts no cards, so it gives nothing away that a tip would."""
    return NormalBot(_NO_CHANCE).choose(view)
