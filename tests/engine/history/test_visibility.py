import pytest

from engine.game.events import Secret
from engine.history.replay import SeekableReplay, open_replay
from engine.history.visibility import Visibility
from tests.engine.history.matches import NETWORK, quick, whole, written

DRAW = {"seat": 0, "do": "draw"}, {"seat": 0, "do": "pass"}, {"seat": 1, "do": "draw"}
HANDS = "blue-1 blue-2 | green-1 green-2"


@pytest.mark.parametrize(
    ("data", "seat"),
    [
        (written(HANDS, *DRAW, bots=[None, "easy"]), 0),
        (written(HANDS, *DRAW, network=True, mine=1), 1),
        (written(HANDS, *DRAW, {"note": "finished", "at": 1}, bots=[None, "easy"]), 0),
        (written(HANDS, *DRAW, network=True, mine=None), None),
        (written(HANDS, *DRAW), None),
        (quick(rules={"preset": "official"}), None),
        (quick() + b"{oops\n", None),
    ],
    ids=["bots", "host", "says finished", "server", "shared keyboard", "between rounds", "damaged"],
)
def test_an_unfinished_match_shows_its_keepers_hand_at_most(data, seat):
    replay = whole(data)
    visibility = Visibility(replay)
    for attempt in visibility.switch_open, lambda: visibility.step_seat(1), lambda: visibility.step_seat(-1):
        attempt()
        for frame in map(replay.frame, range(replay.last + 1)):
            told = visibility.events(frame.earlier + frame.events)
            assert {event.to for event in told if isinstance(event, Secret)} <= {seat}
            assert (visibility.view(frame).seat, visibility.hands(frame)) == (seat, ())


def test_nothing_is_shown_of_a_record_whose_end_has_not_been_read():
    visibility = Visibility(SeekableReplay(NETWORK.read_bytes()))
    visibility.switch_open()
    assert (visibility.seat, visibility.open) == (None, False)


def test_a_finished_match_is_seen_from_any_seat_or_all():
    replay = open_replay(NETWORK)
    visibility, frame = Visibility(replay), replay.frame(0)
    assert visibility.seat == 1
    visibility.step_seat(-2)
    assert visibility.view(frame).hand == tuple(frame.match.round.hands[3])
    visibility.switch_open()
    assert list(map(sorted, visibility.hands(frame))) == list(map(sorted, frame.match.round.hands))
