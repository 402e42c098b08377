"""Pacing, the turn timer, and the bots that cover for people."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level, make_bot
from engine.game.events import Passed, Played
from engine.game.moves import Draw, Pick, Play
from engine.game.rules import KORBO, OFFICIAL
from engine.records.replay import Replay
from engine.table.commands import Configure, Leave, Ready, Return, Say, Start
from engine.table.denials import Denial
from engine.table.pace import Pace
from engine.table.updates import Presence
from tests.engine.table.sitting import Person, cards, deal, fake_world, order, sit

HANDS = "red-1 red-2 green-7", "red-3 red-4 green-3"


@pytest.mark.parametrize(
    ("pace", "least", "most"), [(Pace.FAST, 0.29, 0.5), (Pace.NORMAL, 0.74, 1.25), (Pace.SLOW, 1.49, 2.5)]
)
def test_a_bot_takes_its_time(pace, least, most):
    table, clock, ada = sit("Ada", Level.NORMAL, world=fake_world(pace=pace))
    deal(table, *HANDS)
    ada.move(Play(cards("red-1")))
    clock.advance(least)
    assert ada.view.turn == 1
    clock.advance(most - least)
    assert ada.view.turn == 0


def test_an_unplayable_drawn_card_is_passed_after_a_look():
    table, clock, ada, _ = sit("Ada Bo")
    deal(table, *HANDS)
    ada.move(Draw())
    clock.advance(0.7)
    assert not ada.events(Passed)
    clock.advance(0.6)
    assert ada.events(Passed) == [Passed(0)]


def test_a_retry_applies_once_and_a_late_move_is_refused():
    table, _, ada, bo = sit("Ada Bo")
    deal(table, *HANDS)
    first, late = order(Play(cards("red-1")), ada.update), order(Play(cards("red-2")), ada.update)
    bo.send(Say("chat makes nothing late"))
    assert ada.send(first) is None
    bo.move(Play(cards("red-3")))
    assert (ada.send(first), ada.send(late), ada.view.hand) == (None, Denial.LATE, cards("red-2 green-7"))


def test_both_picks_of_a_war_answer_one_decision_and_the_first_is_a_secret():
    table, _, ada, bo, cy = sit("Ada Bo Cy", rules=KORBO)
    deal(table, "war red-1 red-2 red-3", "red-4 red-6 red-7", "green-1")
    ada.move(Play(cards("war")))
    pick, told = order(Pick(*cards("red-4")), bo.update), (len(bo.news), len(cy.news))
    assert ada.move(Pick(*cards("red-1"))) is None
    assert (len(bo.news), len(cy.news)) == told
    assert bo.send(pick) is None


def test_a_bot_plays_once_the_timer_runs_out_until_the_player_returns():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, *HANDS)
    assert bo.update.seconds_left == 60
    clock.advance(59)
    bo.send(Say("chat does not restart the timer"))
    assert bo.update.seconds_left == 1
    clock.advance(3.5)
    assert (bo.presence("Ada"), bo.view.turn) == (Presence.TIMED_OUT, 1)
    ada.send(Return())
    bo.move(Play(cards("red-3")))
    clock.advance(50)
    assert (bo.presence("Ada"), bo.view.turn) == (Presence.HERE, 0)


def test_a_changed_timer_takes_effect_at_once():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, *HANDS)
    ada.send(Configure(timer=10))
    assert bo.update.seconds_left == 10
    ada.send(Configure(timer=0))
    clock.advance(1000)
    assert (bo.update.seconds_left, bo.presence("Ada")) == (None, Presence.HERE)


def test_a_bot_covers_after_thirty_seconds_away():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, *HANDS)
    ada.drop()
    clock.advance(29.9)
    assert (bo.presence("Ada"), bo.view.turn) == (Presence.AWAY, 0)
    clock.advance(3)
    assert (bo.presence("Ada"), bo.view.turn) == (Presence.GONE, 1)
    ada.connect()
    assert (ada.update.fresh, len(ada.view.hand), bo.presence("Ada")) == (True, 2, Presence.HERE)


def test_a_bot_covers_at_once_for_a_player_who_leaves():
    table, clock, ada, bo = sit("Ada Bo")
    deal(table, *HANDS)
    ada.send(Leave())
    clock.advance(2.5)
    assert [event.seat for event in bo.events(Played)] == [0]


def test_a_table_with_nobody_at_it_pauses():
    table, clock, ada = sit("Ada", Level.NORMAL)
    deal(table, *HANDS)
    watcher = Person(table, table.join("Wes"))
    ada.drop()
    clock.advance(3600)
    assert watcher.view.moves == 0 and clock.idle


def test_the_next_deal_waits_for_everyone_or_for_the_timer():
    def round_over():
        table, clock, ada, bo = sit("Ada Bo", rules=OFFICIAL)
        deal(table, "red-1", "red-3")
        ada.move(Play(cards("red-1")))
        ada.send(Ready())
        clock.advance(59)
        assert bo.view.round == 1 and [seat.ready for seat in bo.update.table.seats] == [True, False]
        return clock, bo

    clock, bo = round_over()
    bo.send(Ready())
    clock.advance(0)
    assert bo.view.round == 2
    clock, bo = round_over()
    clock.advance(3)  # the timer began once the winning card had been shown
    assert bo.view.round == 1
    clock.advance(0.2)
    assert bo.view.round == 2


@pytest.mark.parametrize("seed", range(6))
def test_everyone_always_holds_the_current_view_and_the_record_replays(seed):
    rules = replace(KORBO, target_score=150, move_limit=120, jump_in=True, seven_zero=seed % 2 == 0)
    table, clock, *people = sit("Ada Bo", Level.EASY, Level.NORMAL, rules=rules, world=fake_world(seed=seed))
    people[0].send(Start())
    chance = Random(seed)
    mind = make_bot(Level.EASY, chance)
    while table.playing:
        person = chance.choice(people)
        if table.runner.match.result:
            person.send(Ready())
        elif person.view.may:
            person.move(mind.choose(person.view))
        clock.advance(chance.choice((0, 0.3, 2)))
        assert clock.time < 10_000
        for seat, one in enumerate(people):
            assert one.view == table.runner.match.view(seat)
    assert Replay(table.record).to_end().scores == people[0].view.scores
