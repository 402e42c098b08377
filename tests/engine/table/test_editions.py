"""Whole matches at a table, under the rules that change who plays and who wins."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.bots.levels import Level, make_bot
from engine.game.moves import Action, Play
from engine.game.phases import RoundOver
from engine.game.refusals import Reason
from engine.game.rules import CLASSIC, FLIP, NO_MERCY
from engine.table.commands import Admit, AskSeat, Configure, HandOver, Ready, SkipToResult, Start
from engine.table.denials import Denial, Denied
from engine.table.local import continued_table, new_table
from engine.table.saved import SavedTable
from tests.engine.table.sitting import Person, cards, deal, fake_world, sit
from tests.engine.table.test_hot_seat import Screen
from tests.engine.table.test_saved import back, stopped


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


OWN_CARDS = replace(
    CLASSIC, cards={"meteor": {"copies": 20, "others_draw": 1, "again": True}, "swap-hands": 4, "roulette": 4}
)
EDITIONS = pytest.mark.parametrize(
    "rules",
    [
        NO_MERCY,
        replace(FLIP, target_score=0, target_wins=2, teams="open"),
        replace(OWN_CARDS, play_on=True, jump_in=True),
    ],
    ids=["no-mercy", "flip-teams", "own-cards"],
)


@EDITIONS
async def test_a_match_and_a_rematch_are_played_at_one_keyboard(rules):
    screen, bot = Screen("Ada Bo Cy", Level.NORMAL, rules=rules), make_bot(Level.NORMAL, Random(1))
    for _ in range(2):
        assert await screen.send(Start()) is None
        for _ in range(5000):
            update = screen.update
            if not update.table.playing:
                break
            if update.hand_over is not None:
                assert await screen.send(HandOver(update.hand_over if update.seat is None else None)) is None
            elif isinstance(update.view.phase, RoundOver):
                assert await screen.send(Ready()) is None
            elif update.view.may:
                assert await screen.move(bot.choose(update.view)) is None
            await screen.wait(2)
    assert sum(seat.wins for seat in screen.update.table.seats) == 2 * len(rules.team(0, 4))


async def test_the_keyboard_goes_to_whoever_must_name_a_roulettes_color():
    screen = Screen("Ada Bo", rules=NO_MERCY)
    await screen.deal("roulette red-1 red-2", "green-1 green-2")
    await screen.move(Play(cards("roulette")))
    await screen.hand_over()
    assert (screen.update.name, screen.view.may) == ("Bo", (Action.COLOR,))


async def test_the_screen_between_turns_shows_nobody_the_backs_of_their_own_cards():
    screen = Screen("Ada Bo", Level.NORMAL, rules=FLIP)
    await screen.send(Start())
    assert screen.update.seat is None
    assert [bool(backs) for backs in screen.view.backs] == [False, False, True]


async def test_people_who_are_knocked_out_with_their_hands_hidden_can_skip():
    screen = Screen("Ada Bo", Level.HARD, Level.HARD, rules=replace(CLASSIC, mercy=12))
    screen.table.seating.swap("Ada", "Pixel")
    screen.table.seating.swap("Ada", "Mango")  # Pixel, Bo, Mango, Ada
    eleven = "green-1 " * 11
    deal(screen.table, "red-draw2 yellow-3 yellow-4", eleven, "red-draw2 yellow-6 yellow-7", eleven)
    for _ in range(100):
        await screen.wait(0.1)
        if len(screen.view.out) == 2:
            break
    assert (screen.update.name, screen.view.out) == ("Ada", (1, 3))
    assert await screen.send(SkipToResult()) is None
    await screen.wait(0)
    assert not screen.table.playing


@EDITIONS
def test_a_hosted_match_comes_back_in_mid_round_and_a_latecomer_can_finish_it(rules, tmp_path):
    table, clock, ada = sit("Ada", *Level, world=fake_world(tmp_path))
    ada.send(Configure(rules, timer=1, rules_name="Mum's rules"))
    ada.send(Start())
    clock.advance(15)
    saved = msgspec.json.decode(msgspec.json.encode(stopped(table)), type=SavedTable)
    again = back(saved, tmp_path)
    assert (again.view, again.update.table.rules_name) == (ada.view, "Mum's rules")
    bo = Person(again.table, again.table.join("Bo"))
    assert [bo.send(AskSeat("Mango")), again.send(Admit("Bo", True))] == [None, None]
    assert len(bo.view.hand) == again.view.counts[2]
    again.table.world.clock.advance(20_000)
    assert not bo.update.table.playing


@EDITIONS
def test_a_local_match_is_continued_by_its_owner_in_any_seat(rules, tmp_path):
    table = new_table(fake_world(tmp_path), rules, ["Ada", "Bo"], [Level.NORMAL] * 2)
    table.seating.swap("Ada", "Mango")
    ada = Person(table, table.seating.owner)
    ada.send(Configure(rules, timer=1, rules_name="Mum's rules"))
    ada.send(Start())
    table.world.clock.advance(15)
    table.close()
    table = continued_table(fake_world(), next(tmp_path.glob("*.jsonl")))
    assert Person(table, table.seating.owner).view == ada.view
    assert table.rules_name == "Mum's rules"
    table.close()
