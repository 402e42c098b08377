"""The bots that come with the game, by name."""

from enum import StrEnum
from random import Random

from engine.bots.bot import Bot
from engine.bots.easy import EasyBot
from engine.bots.normal import NormalBot


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


BOTS: dict[Level, type[Bot]] = {Level.EASY: EasyBot, Level.NORMAL: NormalBot, Level.HARD: NormalBot}


def make_bot(level: Level, rng: Random) -> Bot:
    return BOTS[level](rng)
