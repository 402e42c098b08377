from engine.game.cards import Card, Color
from engine.game.events import (
    Cause,
    Drew,
    Marked,
    Passed,
    Played,
    RainbowRan,
    Received,
    Skipped,
    Stacked,
    seen_by,
)
from engine.game.stack import Stack
from engine.table.moments import moments_of, seconds_for_all

CARD = Card("red-5")
PLAYED = Played(0, (CARD,))
RAINBOW = [Drew(1, 1, Cause.RAINBOW), Received(1, (CARD,)), RainbowRan(1, Color.BLUE, 1, Card("blue-2"))]


def shown(*happened):
    return [(type(moment.event), len(moment.events)) for moment in moments_of(happened, ())]


def test_stacks_that_one_card_lays_are_one_moment():
    stacks = [Stacked(seat, Stack(4, "explosive")) for seat in range(1, 10)]
    assert shown(PLAYED, *stacks) == [(Played, 1), (Stacked, 9)]


def test_a_skip_that_lands_at_once_is_one_moment():
    assert shown(PLAYED, Marked(1, 0), Skipped(1)) == [(Played, 1), (Skipped, 2)]


def test_a_rainbows_cards_belong_to_its_run_and_not_to_the_draw_before():
    assert shown(Drew(1, 1, Cause.STACK), Received(1, (CARD,)), *RAINBOW) == [(Drew, 2), (RainbowRan, 3)]


def test_every_seat_waits_as_long_whatever_secrets_it_sees():
    assert seconds_for_all(seen_by(0, RAINBOW), ()) == seconds_for_all(RAINBOW, ()) > 0


def test_what_hits_a_person_takes_longer_and_a_pass_no_time():
    assert seconds_for_all([Skipped(1)], [1]) > seconds_for_all([Skipped(1)], [0])
    assert seconds_for_all([Drew(1, 1, Cause.TURN)], [1]) == seconds_for_all([Drew(1, 1, Cause.TURN)], [0])
    assert seconds_for_all([Passed(1)], [1]) == 0
