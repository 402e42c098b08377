"""Whole matches at a table, under the rules that change who plays and who wins."""

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Play
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, FLIP, NO_MERCY
from engine.table.commands import Configure, SkipToResult, Start
from engine.table.denials import Denial, Denied
from tests.engine.table.sitting import cards, deal, sit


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


def out_at_once(names, *hands):
    """Two bots play on after the people, each of whom goes out with their first card."""
    table, clock, *people = sit(names, Level.HARD, Level.HARD, rules=replace(CLASSIC, play_on=True))
    deal(table, *hands, "red-3 green-4 yellow-6 green-8", "red-4 green-3 yellow-7 green-9")
    return table, clock, *people


def test_the_bots_finish_without_pauses_once_everyone_present_has_asked():
    _, clock, ada, bo = out_at_once("Ada Bo", "red-1", "red-2")
    ada.move(Play(cards("red-1")))
    assert (ada.send(SkipToResult()), bo.send(SkipToResult())) == (None, Denial.STILL_IN_ROUND)
    bo.move(Play(cards("red-2")))
    clock.advance(0)
    assert ada.view.turn == 2
    assert [seat.skipping for seat in bo.update.table.seats] == [True, False, False, False]
    bo.send(SkipToResult())
    clock.advance(0)
    assert (ada.update.table.playing, ada.send(SkipToResult())) == (False, Denial.LATE)


@pytest.mark.parametrize(("hand", "finished"), [("red-2", True), ("red-2 red-9", False)])
def test_someone_who_is_away_stops_a_skip_only_while_still_in_the_round(hand, finished):
    table, clock, ada, bo = out_at_once("Ada Bo", "red-1", hand)
    ada.move(Play(cards("red-1")))
    bo.move(Play(cards("red-2")))
    bo.drop()
    ada.send(SkipToResult())
    clock.advance(0)
    assert (not table.playing, ada.view.turn == 2 and table.playing) == (finished, not finished)


def test_rules_keep_their_name_until_they_are_changed():
    _, _, ada, bo = sit("Ada Bo")
    ada.send(Configure(FLIP, rules_name=" Mum's\x1b\n rules "))
    ada.send(Configure(timer=10))
    assert bo.update.table.rules_name == "Mum's rules"
    ada.send(Configure(replace(FLIP, jump_in=True)))
    assert bo.update.table.rules_name is None
