import pytest

from engine.bots.levels import Level
from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.history.replay import open_replay
from engine.history.summary import sampled, summary_of
from tests.engine.history.matches import (
    FIXTURES,
    LOCAL,
    NETWORK,
    TEN_PLAYERS,
    TWELVE_ROUNDS,
    UNFINISHED,
    quick,
    written,
)

# Records that a released version wrote. Never change one: add more.
KEPT = {
    LOCAL: (CLASSIC, "Ada Pixel Mango Turbo", 0, 0, [124, 0, 0, 0]),
    NETWORK: (KORBO, "Bo Ada Zoë Mango", 1, 0, [577, 265, 0, 0]),
    UNFINISHED: (OFFICIAL, "Ada Pixel Mango", 0, None, [0, 0, 0]),
    TEN_PLAYERS: (
        KORBO,
        "Ada Pixel Mango Turbo Nova Fizz Comet Ziggy Echo Pepper",
        0,
        8,
        [0] * 8 + [1990, 0],
    ),
    TWELVE_ROUNDS: (OFFICIAL, "Ada Pixel Mango Turbo", 0, 2, [490, 133, 534, 103]),
}


@pytest.mark.parametrize("path", sorted(FIXTURES.iterdir()), ids=lambda path: path.stem)
def test_a_record_of_any_version_opens(path):
    summary, replay = summary_of(path.read_bytes()), open_replay(path)
    names = " ".join(seat.name for seat in summary.players.seats)
    scores = [summary.scores(seat)[-1] for seat in range(len(summary.players.seats))]
    assert (summary.rules, names, summary.players.mine, summary.winner, scores) == KEPT[path]
    assert list(replay.frame(replay.last).match.scores) == scores


def test_a_seat_that_was_taken_over_is_no_bots():
    assert [seat.bot for seat in summary_of(NETWORK.read_bytes()).players.seats] == [
        None,
        None,
        None,
        Level.NORMAL,
    ]


def test_catches_and_stacks_are_those_of_the_last_seat_called_mine():
    moves = (0, "red-draw2"), {"seat": 1, "do": "catch", "target": 0}
    facts = [
        summary_of(written("red-draw2 red-1 | blue-1", *moves, {"note": "mine", "seat": seat}))
        for seat in (0, 1)
    ]
    assert [
        (each.catches, each.caught, each.biggest_stack) for each in (match.my_facts for match in facts)
    ] == [(0, 1, 0), (1, 0, 2)]


def test_hand_sizes_are_kept_for_a_single_round_only():
    assert summary_of(quick(won=False)).sizes == (bytes([2, 1, 1]), bytes([1, 1, 0]))
    assert summary_of(NETWORK.read_bytes()).sizes == ()


@pytest.mark.parametrize("started", [1e300, -5, "noon"])
def test_an_impossible_date_is_no_date(started):
    assert summary_of(quick(started=started)).started is None


def test_samples_keep_both_ends():
    assert (sampled(101, 3), sampled(2, 9), sampled(1, 9)) == ([0, 50, 100], [0, 1], [0])
