from multiprocessing import active_children

import pytest

from engine.game.rules import KORBO
from engine.simulation.game import Simulation
from engine.simulation.jobs import WorkerLost, play_games
from tests.engine.simulation import guests

PLAN = Simulation(KORBO, ("random", "normal", "hard"), seed=7, recording=True)


def test_any_number_of_jobs_gives_the_same_games_in_the_same_order():
    assert list(play_games(PLAN, 7, jobs=2)) == list(play_games(PLAN, 7, jobs=1))


def test_stopping_early_leaves_no_worker():
    games = play_games(PLAN, 1_000_000, jobs=2)
    next(games)
    assert len(active_children()) == 2
    games.close()
    assert active_children() == []


def test_a_worker_that_dies_is_noticed():
    with pytest.raises(WorkerLost):
        list(play_games(Simulation(KORBO, (guests.PREFIX + "Dies", "random"), seed=1), 2, jobs=2))
    assert active_children() == []
