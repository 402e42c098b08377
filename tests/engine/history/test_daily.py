from datetime import date, timedelta
from hashlib import sha256

import pytest

from engine.history.daily import DailyResult, SeatResult, daily_deal, daily_result, played_by_hard, streak
from engine.records.format import encode
from engine.records.replay import Replay
from tests.engine.history.matches import quick, written

DAY = date(2027, 1, 2)


def test_the_cards_of_a_date_never_change():
    """Friends compare across versions: a new order of the deck, or a new shuffle, must not show."""
    assert (
        " ".join(daily_deal(DAY).hands[0]) == "green-7 red-skip blue-9 blue-skip blue-8 yellow-3 blue-draw2"
    )
    year = b"".join(encode(daily_deal(DAY + timedelta(days))) for days in range(365))
    assert sha256(year).hexdigest()[:16] == "6169a71893c41990"
    assert len(set(year.splitlines())) == 365


def test_hard_plays_the_same_cards_to_the_end():
    replay = Replay(played_by_hard(DAY))
    assert daily_deal(DAY) in [line for line, _ in replay] and replay.match.over
    assert daily_result(DAY, played_by_hard(DAY)).score == 0


def test_a_win_scores_the_other_hands_and_a_loss_costs_ones_own():
    assert daily_result(DAY, quick(True)).mine == SeatResult(True, 2)
    assert daily_result(DAY, quick(False)).mine == SeatResult(False, -3)
    assert daily_result(DAY, written("red-1 | red-2")) is None
    assert DailyResult(DAY, SeatResult(True, 2), SeatResult(False, -3)).score == 5


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1, 0], 1)]
)
def test_a_streak_ends_with_the_first_whole_day_that_is_missed(days_ago, days):
    assert streak({DAY - timedelta(each) for each in days_ago}, DAY) == days
