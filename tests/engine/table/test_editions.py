"""Whole matches at a table, under the rules that change who plays and who wins."""

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, FLIP, NO_MERCY
from engine.table.commands import Configure, Start
from engine.table.denials import Denied
from tests.engine.table.sitting import sit


@pytest.mark.parametrize(
    ("rules", "winners"),
    [
        (NO_MERCY, 1),
        (replace(FLIP, target_score=0), 1),
        (replace(CLASSIC, play_on=True), 1),
        (replace(NO_MERCY, teams="open", catch_window="open"), 2),
    ],
)
def test_a_match_is_played_to_its_end_and_counted(rules, winners):
    table, clock, ada = sit("Ada", *Level, rules=rules)
    ada.send(Configure(timer=1))
    ada.send(Start())
    clock.advance(20_000)
    assert not table.playing
    assert sum(seat.wins for seat in table.seating.seats) == winners


def test_an_impossible_game_is_not_dealt():
    table, _, _ = sit("Ada", Level.EASY, rules=replace(CLASSIC, teams="on"))
    with pytest.raises(Denied) as denied:
        table.start()
    assert (denied.value.args, table.playing) == ((Reason.TEAM_COUNT,), False)
