import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine.game.events import Received
from engine.game.moves import Play
from engine.history.rating import Rating
from engine.history.summary import summary_of
from engine.table.commands import MakeMove
from net.club.rating_rules import rate_at_club
from net.club_protocol import ClubMatch, Standing
from tests.chaos.audit import audit, audit_ratings
from tests.chaos.club import ClubStorm
from tests.chaos.lan import LanStorm
from tests.chaos.weather import Weather
from tests.engine.table.sitting import cards, deal, sit

SQUALL = Weather(
    cuts=0.02,
    stalls=0.02,
    longest_stall=0.1,
    client_kills=0.03,
    catches=0,
    moves_between_kills=12,
    most_kills=1,
    longest_round=12,
    hand_overs=2,
    hand_over_kills=1,
)


async def test_no_move_is_lost_and_no_secret_told_through_cuts_stalls_and_kills(tmp_path):
    counts = await ClubStorm(tmp_path, 1, SQUALL).run(rounds=6, tables=6)
    assert counts["rounds"] >= 6 and counts["server kills"] == 1
    assert counts["cuts"] and counts["stalls"] and counts["moves acknowledged"] and counts["ratings checked"]


@pytest.mark.skipif(sys.platform != "linux", reason="keeps a dead program's port as only Linux allows")
async def test_one_table_survives_hand_overs_in_which_either_side_is_killed(tmp_path):
    counts = await LanStorm(tmp_path, 3, SQUALL).run(rounds=1, tables=1)
    assert counts["matches"] == 1 and counts["kills of the old host"] + counts["kills of the new host"]


def lose_a_move(ada, bo):
    ada.acknowledged.add("Ada-9")


def tell_a_secret(ada, bo):
    bo.heard[0] = replace(bo.heard[0], events=(Received(0, cards("red-1")),))


def show_a_hand(ada, bo):
    bo.heard[1] = replace(bo.heard[1], view=replace(bo.heard[-1].view, hand=cards("red-1")))


def fall_behind(ada, bo):
    bo.heard.pop()


@pytest.mark.parametrize("fault", [lose_a_move, tell_a_secret, show_a_hand, fall_behind])
def test_the_audit_notices(fault, tmp_path):
    table, _, *people = sit("Ada Bo")
    deal(table, "red-1", "red-2")
    people[0].send(MakeMove(move := Play(cards("red-1")), people[0].update.decision, "Ada-0"))
    ada, bo = (
        SimpleNamespace(
            name=one.member.name, heard=one.updates, sent=sent, acknowledged={*sent}, records=tmp_path
        )
        for one, sent in zip(people, [{"Ada-0": move}, {}], strict=True)
    )
    assert audit(table.record, [ada, bo])["moves recorded"] == 1
    fault(ada, bo)
    with pytest.raises(AssertionError):
        audit(table.record, [ada, bo])


@pytest.mark.parametrize("times", [0, 2])
def test_the_audit_notices_a_match_that_is_not_rated_once(times):
    table, _, ada, _ = sit("Ada Bo")
    deal(table, "red-1", "red-2")
    ada.send(MakeMove(Play(cards("red-1")), ada.update.decision, "Ada-0"))
    match = summary_of(table.record)
    entry = ClubMatch(1, match.seen_from(0), rate_at_club(match, {0: Rating()})[0])

    def audit_with(history):
        return audit_ratings([(match, {"Ada"})], {"Ada": (history, Standing(1, "Ada", entry.rating, 1))})

    assert audit_with([entry]) == 1
    with pytest.raises(AssertionError):
        audit_with([entry] * times)
