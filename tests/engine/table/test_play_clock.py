"""No wait at a table runs while moments are being shown, or during a pause."""

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.events import Caught, Played
from engine.game.moves import Accept, Call, Catch, Draw, Play
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, OFFICIAL
from engine.table.commands import Claim, Configure, Start
from engine.table.denials import Denial
from engine.table.moments import seconds_for_all
from engine.table.pace import PACES, Pace
from engine.table.updates import Presence
from tests.engine.table.sitting import WAITING, cards, deal, fake_world, order, sit

PACED = pytest.mark.parametrize("pace", [Pace.FAST, Pace.NORMAL, Pace.SLOW])


def showing(person):
    """How long a screen takes over the latest update."""
    table = person.update.table
    people = [place for place, seat in enumerate(table.seats) if not seat.bot]
    return seconds_for_all(person.update.events, people) * PACES[table.pace].moments


@PACED
def test_a_bot_moves_only_after_the_moments(pace):
    table, clock, ada = sit("Ada", Level.NORMAL, Level.NORMAL, world=fake_world(pace=pace))
    deal(table, "red-reverse red-2 red-3", "red-4 red-6 red-7", "red-8 red-9 red-1")
    ada.move(Play(cards("red-reverse")))
    clock.advance(showing(ada) + PACES[pace].think / 2)
    assert len(ada.events(Played)) == 1
    clock.advance(PACES[pace].think * 0.4)
    assert len(ada.events(Played)) == 2


def test_the_timer_starts_after_the_deal_has_been_shown():
    _, _, ada, _ = sit("Ada Bo")
    ada.send(Start())
    assert ada.update.seconds_left == pytest.approx(60 + showing(ada)) and showing(ada) >= 1


def test_a_call_in_mid_turn_takes_nothing_from_the_timer():
    table, clock, ada, bo = sit("Ada Bo", rules=OFFICIAL)
    deal(table, "red-1 red-2", "red-3 red-4")
    ada.move(Play(cards("red-1")))
    clock.advance(10.3)
    ada.move(Call())
    assert bo.update.seconds_left == pytest.approx(50 + showing(bo)) and showing(bo)
    clock.advance(bo.update.seconds_left - 0.01)
    assert bo.presence("Bo") is Presence.HERE
    clock.advance(0.02)
    assert bo.presence("Bo") is Presence.TIMED_OUT


def test_a_turn_made_early_drops_the_moments_before_it():
    table, _, ada, bo = sit("Ada Bo", rules=replace(CLASSIC, stacking="same"))
    deal(table, "red-draw2 red-2 red-3", "blue-draw2 red-4 red-6")
    ada.move(Play(cards("red-draw2")))
    bo.move(Accept())
    assert ada.update.seconds_left == pytest.approx(60 + showing(ada))


def test_the_time_to_call_starts_once_a_swap_has_been_shown():
    table, clock, ada, bo = sit("Ada Bo", rules=replace(OFFICIAL, seven_zero=True))
    deal(table, "red-7 red-2", "red-3 red-4 red-6")
    ada.move(Play(cards("red-7"), target=1))
    seconds = showing(bo)
    assert ada.move(Catch(1)) is WAITING and seconds > 1.5
    clock.advance(seconds + 1.49)
    assert (bo.move(Call()), ada.answers[-1]) == (None, Denial.CALLED_IN_TIME)


@PACED
def test_a_person_has_time_to_jump_in(pace):
    rules, world = replace(CLASSIC, jump_in=True), fake_world(pace=pace)
    table, clock, ada, bo = sit("Ada Bo", Level.NORMAL, Level.NORMAL, rules=rules, world=world)
    deal(table, "red-1 red-3 green-7", "red-3 red-4 red-6", "red-8 red-9", "red-3 green-1")
    ada.move(Play(cards("red-1")))
    bo.move(Play(cards("red-3")))
    clock.advance(showing(ada) + 2.49)
    assert ada.move(Play(cards("red-3"))) is None


def test_a_changed_pace_holds_for_that_table_alone():
    world = fake_world()
    table, clock, ada = sit("Ada", Level.NORMAL, world=world)
    deal(table, "red-1 red-2 red-3", "red-4 red-6 red-7")
    ada.send(Configure(pace=Pace.INSTANT))
    ada.move(Play(cards("red-1")))
    clock.advance(0)
    assert (ada.view.turn, ada.update.table.pace, world.timings.pace) == (0, Pace.INSTANT, Pace.NORMAL)


def test_a_pause_stops_the_timer_and_refuses_moves():
    table, clock, ada, bo = sit("Ada Bo")
    assert ada.send(Configure(timer=10, paused=True)) is Reason.NO_ROUND and table.timer == 60
    deal(table, "red-1 red-2 red-3", "red-4 red-6 red-7")
    first = order(Play(cards("red-1")), ada.update)
    ada.send(first)
    clock.advance(20.3)
    ada.send(Configure(paused=True))
    clock.advance(100)
    assert (bo.update.table.paused, bo.update.seconds_left) == (True, None)
    assert (bo.move(Draw()), ada.send(first)) == (Denial.PAUSED, None)
    ada.send(Configure(paused=False))
    assert (bo.update.seconds_left, bo.move(Draw())) == (pytest.approx(40), None)


def test_a_pause_stops_the_bots_and_the_race():
    table, clock, ada, bo = sit("Ada Bo", Level.HARD, rules=OFFICIAL)
    deal(table, "red-1 red-2", "red-4 red-6 red-7", "red-8 red-9")
    ada.move(Play(cards("red-1")))
    bo.move(Catch(0))
    ada.send(Configure(paused=True))
    clock.advance(100)
    assert bo.answers == [Denial.LATE]
    ada.send(Configure(paused=False))
    clock.advance(1.4)
    assert (ada.move(Call()), ada.events(Caught)) == (None, [])


def test_an_owner_who_pauses_and_walks_off_can_be_replaced():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, "red-1 red-2", "red-4 red-6")
    ada.send(Configure(paused=True))
    assert bo.send(Claim()) is Denial.OWNER_ACTIVE
    clock.advance(120)
    assert (bo.send(Claim()), bo.send(Configure(paused=False)), table.paused) == (None, None, False)
