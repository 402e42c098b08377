import pytest

from engine.game.events import Secret
from engine.history.replay import Reel, open_reel
from engine.history.visibility import Sight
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
    reel = whole(data)
    sight = Sight(reel)
    for attempt in sight.switch_open, lambda: sight.step_seat(1), lambda: sight.step_seat(-1):
        attempt()
        for frame in map(reel.frame, range(reel.last + 1)):
            told = sight.events(frame.earlier + frame.events)
            assert {event.to for event in told if isinstance(event, Secret)} <= {seat}
            assert (sight.view(frame).seat, sight.hands(frame)) == (seat, ())


def test_nothing_is_shown_of_a_record_whose_end_has_not_been_read():
    sight = Sight(Reel(NETWORK.read_bytes()))
    sight.switch_open()
    assert (sight.seat, sight.open) == (None, False)


def test_a_finished_match_is_seen_from_any_seat_or_all():
    reel = open_reel(NETWORK)
    sight, frame = Sight(reel), reel.frame(0)
    assert sight.seat == 1
    sight.step_seat(-2)
    assert sight.view(frame).hand == tuple(frame.match.round.hands[3])
    sight.switch_open()
    assert list(map(sorted, sight.hands(frame))) == list(map(sorted, frame.match.round.hands))
