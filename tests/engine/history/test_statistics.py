from engine.bots.levels import Level
from engine.game.rules import CLASSIC
from engine.history.statistics import Opponent, Statistics, StatisticsByGroup
from engine.history.summary import summary_of
from tests.engine.history.matches import quick, written


def standings(*records):
    return StatisticsByGroup(map(summary_of, records))


def test_streaks():
    overall = standings(*(quick(won == "w") for won in "wwwlwlww")).overall
    assert overall == Statistics(played=8, won=6, streak=2, best_streak=3)


def test_unfinished_matches_and_other_peoples_neither_count_nor_break_a_streak():
    overall = standings(quick(), written("red-1 | red-2"), quick(False, mine=None), quick()).overall
    assert overall == Statistics(played=2, won=2, streak=2, best_streak=2)


def test_a_house_rule_makes_another_rule_set():
    by_rules = standings(
        quick(), quick(False, rules={"preset": "classic", "jump_in": True}), quick()
    ).by_rules
    assert [(rules == CLASSIC, each.won, each.played) for rules, each in by_rules.items()] == [
        (True, 2, 2),
        (False, 0, 1),
    ]


def test_bots_count_by_level_once_a_match_and_people_by_name():
    three = written(
        "red-1 | red-2 | red-3", (0, "red-1"), players=["Ada", "Bo", "Cy"], bots=[None, "easy", "easy"]
    )
    found = standings(three, quick(False), quick(players=["Ada", "BO"]))
    assert {opponent: (each.won, each.played) for opponent, each in found.by_opponent.items()} == {
        Opponent(Level.EASY): (1, 1),
        Opponent(None, "bo"): (1, 2),
    }
