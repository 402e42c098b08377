"""Records of simulated rounds, and their reviews."""

from collections import deque

from msgspec.structs import replace

from engine.game.rules import CLASSIC, FLIP, KORBO, NO_MERCY, OFFICIAL
from engine.review.match import Reviewer
from engine.simulation.game import Simulation, play_game
from tests.engine.bots.rounds import EVERYTHING

TABLES = {
    "classic": (CLASSIC, 2),
    "official": (OFFICIAL, 3),
    "korbo": (KORBO, 2),
    "everything": (replace(EVERYTHING, same_number=True), 4),
    "no-mercy": (NO_MERCY, 3),
    "flip": (FLIP, 2),
    "open teams": (replace(KORBO, teams="open"), 4),
    "play on": (replace(CLASSIC, play_on=True, hand_size=5), 4),
}


def simulated(table="classic", number=0, bots=("easy", "normal", "random", "hard")):
    rules, seats = TABLES[table]
    plan = Simulation(replace(rules, move_limit=120), (bots * seats)[:seats], 1, recording=True)
    return play_game(plan, number).record


def in_full(record, most=3):
    reviewer = Reviewer(record, in_full=True)
    reviewer.most_turning_points = most
    deque(reviewer.reading(), maxlen=0)
    return reviewer.review
