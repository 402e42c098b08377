from math import exp, sqrt
from pathlib import Path
from random import Random

import pytest

from engine.bots.levels import Level
from engine.history.rating import BOT_RATINGS, LUCK, Rating, Unrated, rate, why_unrated
from engine.history.summary import summary_of
from tests.engine.history.matches import quick, written

FOUR = ["Ada", "Bo", "Cy", "Di"]


def against(level, won=True):
    return summary_of(quick(won, bots=[None, level]))


def of_four(winner, bots=(None, "normal", "normal", "normal"), **details):
    hands = "|".join(f"red-{seat + 1}" + " blue-9" * (seat != winner) for seat in range(4))
    moves = [(seat, f"red-{seat + 1}") for seat in range(winner + 1)]
    return summary_of(written(hands, *moves, players=FOUR, bots=bots, **details))


def change(match, seat=0):
    return rate(match, {seat: Rating()})[seat].points - Rating().points


def test_a_win_over_a_stronger_bot_gains_more_and_a_loss_to_it_costs_less():
    wins, losses = ([change(against(level, won)) for level in Level] for won in (True, False))
    assert 0 < wins[0] < wins[1] < wins[2] and losses[0] < losses[1] < losses[2] < 0


def test_winning_ones_share_of_a_table_leaves_the_rating_where_it_is():
    won, *lost = (change(of_four(winner)) for winner in range(4))
    assert won > 0 and len(set(lost)) == 1 and won + sum(lost) == pytest.approx(0, abs=2)


def test_partners_win_together_and_people_take_from_each_other():
    match = of_four(2, [None] * 4, rules={"teams": "on"}, network=True)
    changes = [after.points - 1500 for after in rate(match, dict.fromkeys(range(4), Rating())).values()]
    assert changes[0] == changes[2] == -changes[1] == -changes[3] > 0


def test_a_bots_seat_is_never_rated():
    assert list(rate(against("hard"), {0: Rating(), 1: Rating()})) == [0]


@pytest.mark.parametrize(
    ("note", "reason"),
    [
        ({"note": "tip", "seat": 0}, Unrated.TIPS),
        ({"note": "tip", "seat": 1}, None),
        ({"note": "tip", "seat": -2}, None),
        ({"note": "took-over", "seat": 0, "name": "Cy"}, Unrated.TAKEN_OVER),
    ],
)
def test_what_a_record_says_can_leave_a_seat_unrated(note, reason):
    match = summary_of(written("red-1 | red-2", note, (0, "red-1"), network=True))
    assert (why_unrated(match, 0), 0 in rate(match, {0: Rating()})) == (reason, reason is None)


def test_neither_an_unfinished_match_nor_a_shared_keyboard_is_rated():
    assert why_unrated(summary_of(written("red-1 | red-2")), 0) is Unrated.UNFINISHED
    assert why_unrated(summary_of(quick()), 0) is Unrated.SHARED_KEYBOARD


@pytest.mark.parametrize("skill", [1100, 1900])
def test_a_rating_finds_the_players_strength(skill):
    rng, rating, matches = Random(1), Rating(), [of_four(winner) for winner in range(4)]
    strength = exp((skill - BOT_RATINGS[Level.NORMAL]) / (LUCK * sqrt(2)))
    points = []
    for match in rng.choices(matches, [strength, 1, 1, 1], k=1000):
        rating = rate(match, {0: rating})[0]
        points.append(rating.points)
    assert sum(points[200:]) / 800 == pytest.approx(skill, abs=80)


def test_a_rating_has_a_question_mark_for_its_first_matches():
    assert [str(Rating(1523.4, matches=matches)) for matches in (9, 10)] == ["1523?", "1523"]


def test_the_manual_gives_the_bots_ratings():
    manual = (Path(__file__).parents[3] / "docs/records.md").read_text()
    assert all(f"| {level} | {rating} |" in manual for level, rating in BOT_RATINGS.items())
