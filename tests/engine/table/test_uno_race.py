"""The UNO race, on a clock that the test moves."""

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.events import Called, Caught, Drew, Played
from engine.game.moves import Call, Catch, Draw, Play
from engine.game.refusals import Reason
from engine.game.rules import OFFICIAL
from engine.table.denials import Denial
from engine.table.pace import Pace
from tests.engine.table.sitting import WAITING, cards, deal, fake_world, order, sit

GRACE = 1.5 + 0.3  # with the showing of the card


def ada_exposed(pace=Pace.NORMAL):
    table, clock, ada, bo, cy = sit("Ada Bo Cy", rules=OFFICIAL, world=fake_world(pace=pace))
    deal(table, "red-1 red-2", "red-3 green-3 green-4", "green-5 green-6")
    assert ada.move(Play(cards("red-1"))) is None
    return clock, ada, bo, cy


@pytest.mark.parametrize(("pace", "grace"), [(Pace.NORMAL, GRACE), (Pace.INSTANT, 1.5)])
def test_an_early_catch_lands_when_the_grace_is_up(pace, grace):
    clock, ada, bo, _ = ada_exposed(pace)
    assert bo.move(Catch(0)) is WAITING
    clock.advance(grace - 0.01)
    assert not ada.events(Caught)
    clock.advance(0.02)
    assert (bo.answers, ada.events(Caught), len(ada.view.hand)) == ([None], [Caught(0, 1)], 3)


def test_a_call_within_the_grace_beats_a_held_catch():
    clock, ada, bo, _ = ada_exposed()
    bo.move(Catch(0))
    clock.advance(1.4)
    assert ada.move(Call()) is None
    clock.advance(5)
    assert (bo.answers, len(ada.view.hand)) == ([Denial.CALLED_IN_TIME], 1)


def test_the_first_of_two_catches_wins_and_the_other_is_told_why():
    clock, ada, bo, cy = ada_exposed()
    cy.move(Catch(0))
    bo.move(Catch(0))
    clock.advance(2)
    assert (cy.answers, bo.answers, ada.events(Caught)) == ([None], [Denial.ALREADY_CAUGHT], [Caught(0, 2)])


def test_a_catch_after_the_grace_lands_at_once():
    clock, _, bo, cy = ada_exposed()
    clock.advance(GRACE + 0.01)
    assert (bo.move(Catch(0)), cy.move(Catch(0))) == (None, Reason.NOT_EXPOSED)


@pytest.mark.parametrize("window", ["open", "next-move"])
def test_a_player_who_is_exposed_again_gets_a_new_grace(window):
    table, clock, ada, bo = sit("Ada Bo", rules=replace(OFFICIAL, seven_zero=True, catch_window=window))
    deal(table, "red-1 red-2", "red-7 green-3")
    ada.move(Play(cards("red-1")))
    clock.advance(5)
    assert bo.move(Play(cards("red-7"), target=0, uno=True)) is None
    assert bo.move(Catch(0)) is WAITING
    assert (ada.move(Call()), bo.answers[-1]) == (None, Denial.CALLED_IN_TIME)


def test_a_move_that_would_close_the_window_waits_for_a_held_catch():
    clock, ada, bo, cy = ada_exposed()
    cy.move(Catch(0))
    assert bo.move(Play(cards("red-3"))) is WAITING
    clock.advance(GRACE + 0.01)
    assert bo.answers == [None]
    assert [type(event) for event in ada.events(Caught | Played)] == [Played, Caught, Played]


def test_a_held_catch_that_is_sent_twice_lands_once():
    clock, ada, bo, _ = ada_exposed()
    catch = order(Catch(0), bo.update)
    bo.send(catch)
    bo.send(catch)
    clock.advance(2)
    assert (bo.answers, len(ada.view.hand)) == ([None, None], 3)


def test_a_call_does_not_make_a_move_late():
    _, ada, bo, _ = ada_exposed()
    draw = order(Draw(), bo.update)
    ada.move(Call())
    assert bo.send(draw) is None


def test_one_seat_cannot_pile_up_held_moves():
    _, _, bo, _ = ada_exposed()
    assert [bo.move(Catch(0)) for _ in range(9)] == [WAITING] * 8 + [Denial.LATE]


def test_a_hard_bot_holds_its_move_and_catches_after_a_human_delay():
    table, clock, ada = sit("Ada", Level.HARD, rules=OFFICIAL)
    deal(table, "red-1 red-2", "red-3 green-3 green-4")
    ada.move(Play(cards("red-1")))
    clock.advance(1.5)
    assert not ada.events(Caught | Drew) and len(ada.events(Played)) == 1
    clock.advance(1.5)
    assert ada.events(Caught) == [Caught(0, 1)]


def test_easy_bots_sometimes_forget_to_call_and_hard_ones_never():
    def calls(level, seed):
        table, clock, ada = sit("Ada", level, world=fake_world(seed=seed))
        deal(table, "red-1 green-7 green-8", "red-3 red-4")
        ada.move(Play(cards("red-1")))
        clock.advance(2)
        assert ada.view.counts[1] == 1
        return bool(ada.events(Called))

    assert {calls(Level.EASY, seed) for seed in range(15)} == {True, False}
    assert all(calls(Level.HARD, seed) for seed in range(15))
