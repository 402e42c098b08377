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


def make_bot(level: Level, rng: Random) -> Bot:
    if level == Level.HARD:
        from engine.bots.hard import HardBot  # here, so that other games start without it

        return HardBot(rng)
    return EasyBot(rng) if level == Level.EASY else NormalBot(rng)
