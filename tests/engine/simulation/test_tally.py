import pytest

from engine.simulation.game import FinishedGame
from engine.simulation.tally import HistogramBar, Tally


def tally_of(lengths):
    tally = Tally(bots=3)
    for length in lengths:
        tally.add(FinishedGame(winner=length % 2, first_player_won=length < 20, moves=length, record=b""))
    return tally


def test_counts_and_mean():
    tally = tally_of([10, 21, 23])
    assert (tally.games, tally.wins, tally.first_player_wins, tally.mean_moves) == (3, [1, 2, 0], 1, 18)


@pytest.mark.parametrize(("wins", "interval"), [(50, (0.4038, 0.5962)), (0, (0, 0.0370)), (100, (0.9630, 1))])
def test_wilsons_interval(wins, interval):
    assert tally_of([1] * 100).interval(wins) == pytest.approx(interval, abs=1e-4)


def test_a_histogram_has_round_spans_and_no_gaps():
    assert tally_of([12, 14, 15, 29]).histogram()[:3] == [
        HistogramBar(12, 13, 1),
        HistogramBar(14, 15, 2),
        HistogramBar(16, 17, 0),
    ]


def test_the_last_bar_takes_the_rare_long_rounds():
    assert tally_of([20] * 100 + [21] * 99 + [1000]).histogram() == [
        HistogramBar(20, 20, 100),
        HistogramBar(21, 1000, 100),
    ]


@pytest.mark.parametrize("lengths", [[1], [1, 10_000], range(1, 500), range(9, 22)])
def test_every_game_is_in_one_of_a_dozen_bars(lengths):
    bars = tally_of(lengths).histogram()
    assert len(bars) <= 12
    assert [bar.games for bar in bars] == [
        sum(bar.shortest <= length <= bar.longest for length in lengths) for bar in bars
    ]
    assert sum(bar.games for bar in bars) == len(lengths)
