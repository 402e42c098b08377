"""The bots that come with the game, by name."""

from enum import StrEnum
from random import Random

from engine.bots.bot import Bot
from engine.bots.random_bot import RandomBot


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def make_bot(level: Level, rng: Random) -> Bot:
    return RandomBot(rng)
