"""The bots' ratings, for `BOT_RATINGS`: `python -m scripts.bench.ratings [GAMES]`.

Each level takes half of the seats at a table with normal, under every preset, with two players and with four.
"""

import sys
from math import log, sqrt

from engine.bots.levels import Level
from engine.game.rules import PRESETS
from engine.history.rating import BOT_RATINGS, LUCK
from engine.simulation.game import FinishedGame, Simulation, play_game
from scripts.bench.probe import print_table

GAMES = 1000  # for each preset and size of table
POINTS = LUCK * sqrt(2)  # a lead of this many multiplies the odds of winning by e


def wins_against_normal(level: Level, games: int) -> list[bool]:
    wins = []
    for seed, rules in enumerate(PRESETS.values()):
        for pairs in 1, 2:
            plan = Simulation(rules, (level, Level.NORMAL) * pairs, seed)
            for number in range(games):
                game = play_game(plan, number)
                assert isinstance(game, FinishedGame)
                wins.append(plan.bots[game.winner] == level)
    return wins


def measured(level: Level, games: int) -> list[object]:
    wins = wins_against_normal(level, games)
    share = sum(wins) / len(wins)
    rating = BOT_RATINGS[Level.NORMAL] + POINTS * log(share / (1 - share))
    margin = 1.96 * POINTS / sqrt(len(wins) * share * (1 - share))
    return [level, len(wins), f"{share:.1%}", f"{rating:.0f} ± {margin:.0f}", BOT_RATINGS[level]]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    rows = [measured(level, games) for level in Level if level != Level.NORMAL]
    print_table(["against normal", "games", "won", "rating (95%)", "in use"], rows)
