from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.moves import Play
from engine.game.rules import CLASSIC, KORBO, OFFICIAL, PRESETS, make_rules
from engine.table.commands import Configure, Start
from engine.table.connection import LocalConnection, ask
from engine.table.table import Table
from engine.table.updates import Invite
from tests.engine.table.sitting import cards, deal, order
from tests.tui.home.at_home import at_home, choose, folders_in, go_to
from tests.tui.player import playing, sit_down
from tui.local.games import play, play_next_game
from tui.storage import rule_sets, setup
from tui.table.screen import TablePage

TEAMS = replace(CLASSIC, teams="on")
INVITE = Invite(("192.168.1.20",), 7474, "KQZT", 2222, "SHA256:" + "abcdefghijk" * 4, ssh_switch=True)


def new_game(rules=CLASSIC, bots=3):
    async def opening(app):
        play(app, rules, ["Ada"], [Level.NORMAL] * bots, deal=False)

    return opening


def network_lobby(*people, rules=KORBO, invite=INVITE):
    """Ada's view of a table that the first of `people` owns. No socket is opened."""

    async def opening(app):
        app.table = table = Table(app.context.world(), rules, invite)
        seats = {name: LocalConnection(table, table.join(name)) for name in people}
        table.seating.add_bot(Level.HARD)
        table.join("Di", watch=True)
        sit_down(app, seats["Ada"])

    return opening


@asynccontextmanager
async def in_lobby(opening, path=None, **options):
    async with playing(opening, folders=path and folders_in(path), **options) as player:
        await player.until("Seats")
        yield player


def table(player):
    return player.app.page.session.update.table


async def save_as(player, name):
    await go_to(player, "Save these rules as")
    await player.press("enter")
    await player.type(name)
    await player.press("enter")


async def test_seats_are_added_up_to_ten_and_removed_down_to_one():
    async with in_lobby(new_game(bots=8)) as ada:
        await ada.press("a a")
        assert "The table is full" in ada.screen
        await ada.press("down x down", "x " * 9, "home enter")
        assert [seat.name for seat in table(ada).seats] == ["Ada"]
        assert "A game needs 2 players" in ada.screen


async def test_a_name_that_is_taken_can_be_mended():
    async with in_lobby(new_game()) as ada:
        await choose(ada, "+ Add a person", "Who else")
        await ada.press("a d a enter")
        assert "name is taken" in ada.screen
        await ada.press("m enter")
        assert table(ada).seats[-1].name == "adam"


async def test_options_are_stepped_or_typed():
    async with in_lobby(new_game()) as ada:
        await ada.press("right")
        await choose(ada, "Points to win", "Type")
        await ada.press("9 9 9 9 enter")
        assert "from 0 to 5000" in ada.screen
        await ada.press("backspace enter")
        await go_to(ada, "Cards dealt")
        await ada.press("left")
        await choose(ada, "Jumping in", "3 house rules")
        assert table(ada).rules == replace(CLASSIC, hand_size=6, target_score=999, jump_in=True)


async def test_stepping_through_the_presets_does_not_lose_a_mix():
    mix = replace(OFFICIAL, jump_in=True)
    async with in_lobby(new_game(mix)) as ada:
        await ada.press("tab")
        for rules in *PRESETS.values(), mix:
            await ada.press("right")
            assert table(ada).rules == rules


async def test_saved_sets_come_after_the_presets_even_one_that_equals_a_preset(tmp_path):
    mix = replace(KORBO, hand_size=3)
    rule_sets.save(folders_in(tmp_path).rule_sets, "Also Korbo", KORBO)
    async with in_lobby(new_game(mix), tmp_path) as ada:
        await ada.press("tab")
        await save_as(ada, " Friday ")
        assert rule_sets.read(folders_in(tmp_path).rule_sets / "Friday.toml") == mix
        await ada.press("home")
        for name in "Friday", "Classic", "Official", "Korbo", "No Mercy", "Flip", "Also Korbo", "Friday":
            assert f"‹ {name} ›" in ada.screen
            await ada.press("right")


async def test_enter_lists_the_sets_and_the_help_says_what_one_changes(tmp_path):
    family = make_rules([("stacking", "same"), ("jump_in", "on"), ("cards.meteor.draw", "3")])
    rule_sets.save(folders_in(tmp_path).rule_sets, "Friday", family)
    mix = replace(OFFICIAL, jump_in=True)
    async with in_lobby(new_game(mix), tmp_path) as ada:
        await ada.press("tab enter")
        assert all(name in ada.screen for name in ("No Mercy", "Friday", "▶ Official + 1", "not saved"))
        await ada.press("up enter")
        assert (table(ada).rules, table(ada).rules_name) == (family, "Friday")
        assert "Classic + 3 house rules. Stacking (same card), Jumping in, Meteor x2." in ada.screen
        await ada.press("enter down enter")
        assert table(ada).rules == mix


async def test_a_set_is_deleted_after_a_question_and_the_table_keeps_its_rules(tmp_path):
    async with in_lobby(new_game(TEAMS), tmp_path) as ada:
        await ada.press("tab end")
        assert "Delete this" not in ada.screen
        await save_as(ada, "Friday")
        for keys, left in ("enter", 1), ("down enter", 0):
            await choose(ada, "Delete this rule set", "Friday will be gone")
            await ada.press(keys)
            assert len(rule_sets.saved(folders_in(tmp_path).rule_sets)) == left
        assert (table(ada).rules, table(ada).rules_name) == (TEAMS, None)
        assert "Delete this" not in ada.screen


async def test_a_set_whose_file_is_gone_is_listed_as_not_saved(tmp_path):
    async def opening(app):
        play(app, TEAMS, ["Ada"], [Level.NORMAL] * 3, deal=False, rules_name="Friday")

    async with in_lobby(opening, tmp_path) as ada:
        await ada.press("tab enter")
        assert any("▶ Friday" in line and "not saved" in line for line in ada.lines)


async def test_a_guest_saves_the_owners_rules(tmp_path):
    async with in_lobby(network_lobby("Bo", "Ada", rules=TEAMS), tmp_path) as ada:
        await ada.press("tab end")
        await save_as(ada, "Bo's")
        assert "Saved in" in ada.screen
    assert rule_sets.load(folders_in(tmp_path).rule_sets, "Bo's") == (TEAMS, "Bo's")


async def test_the_usual_house_rules_are_in_sight_at_once():
    async with in_lobby(new_game()) as ada:
        for label in "Points to win", "Stacking", "Draw to match", "Jumping in", "Seven-zero", "The deck…":
            assert label in ada.screen


async def test_replacing_a_set_is_asked_about(tmp_path):
    path = rule_sets.save(folders_in(tmp_path).rule_sets, "Friday", KORBO)
    async with in_lobby(new_game(), tmp_path) as ada:
        await ada.press("tab")
        for keys, rules in ("enter", KORBO), ("down enter", CLASSIC):
            await save_as(ada, "friday")
            assert "You have rules called Friday." in ada.screen
            await ada.press(keys)
            assert rule_sets.read(path) == rules


async def test_a_path_or_a_reserved_name_is_refused(tmp_path):
    async with in_lobby(new_game(), tmp_path) as ada:
        await ada.press("tab")
        for name, words in ("../settings", "letters, digits"), ("CON", "Choose"), ("korbo", "Choose"):
            await save_as(ada, name)
            assert words in ada.screen
            await ada.press("escape")
    assert list(tmp_path.iterdir()) == []


async def test_a_set_with_a_mistake_is_reported_and_never_overwritten(tmp_path):
    path = rule_sets.save(folders_in(tmp_path).rule_sets, "Bad", KORBO)
    path.write_text("stacking = 'lots'")
    async with in_lobby(new_game(), tmp_path, size=(160, 24)) as ada:
        await ada.press("tab")
        await choose(ada, "1 saved set cannot be read", "'lots'")
        await ada.press("enter")
        await save_as(ada, "bad")
        await ada.press("down enter")
        assert "Not saved: stacking cannot be 'lots'; use off, same, up or all" in ada.screen
    assert path.read_text() == "stacking = 'lots'"


async def test_an_ssh_guest_has_the_presets_and_no_files():
    async with in_lobby(network_lobby("Ada"), size=(80, 40)) as ada:
        assert "Save these" not in ada.screen
        await ada.press("tab right right right")
        assert table(ada).rules == CLASSIC


async def test_only_the_owner_changes_anything():
    async with in_lobby(network_lobby("Bo", "Ada")) as ada:
        before = table(ada)
        await ada.press("enter a down x tab enter down enter")
        assert table(ada) == before
        assert "Waiting for Bo to start" in ada.screen


def names(player):
    return [seat.name for seat in table(player).seats]


async def test_every_mercy_limit_can_be_typed():
    async with in_lobby(new_game()) as ada:
        await ada.press("tab")
        await choose(ada, "Mercy limit", "0, or a whole number from 12 to 50")
        await ada.press("1 1 enter")
        assert "It must be 0, or a whole number from 12 to 50." in ada.screen
        await ada.press("backspace 3 enter")
        assert "* 13" in ada.screen and "Classic: off." in ada.screen
        await ada.press("left left")
        assert table(ada).rules == CLASSIC


async def test_an_impossible_game_is_named_before_start_and_is_not_dealt():
    async def quick_play(app):
        play(app, TEAMS, ["Ada"], [Level.NORMAL] * 2)

    async with in_lobby(quick_play) as ada:
        assert "! Teams need 4, 6, 8 or 10 players." in ada.screen and "! on" in ada.screen
        await ada.press("enter")
        assert not table(ada).playing
        await ada.press("a")
        assert "Teams need" not in ada.screen
        await ada.press("enter")
        assert table(ada).playing


async def test_partners_are_chosen_shuffled_and_remembered(tmp_path):
    async with in_lobby(new_game(TEAMS), tmp_path) as ada:
        await choose(ada, "A Ada with Mango", "Who plays with Ada?")
        await ada.press("down enter")
        assert "A Ada with Turbo" in ada.screen and "B Pixel with Mango" in ada.screen
        await ada.press("down right")
        await choose(ada, "Shuffle the seats", "Draws new partners")
        seats = table(ada).seats
        assert names(ada) != ["Ada", "Pixel", "Turbo", "Mango"]
        await ada.press("home enter")

    async def next_run(app):
        app.context.setup = setup.load(folders_in(tmp_path).setup)
        play_next_game(app, deal=False)

    async with in_lobby(next_run) as ada:
        assert (table(ada).seats, table(ada).owner) == (seats, "Ada")


async def test_a_set_is_called_by_its_name_until_a_rule_is_changed(tmp_path):
    async with in_lobby(new_game(TEAMS), tmp_path) as ada:
        await ada.press("tab")
        await save_as(ada, "Mum's rules")
        assert "New game · Mum's rules" in ada.screen
        await ada.press("home down right")
        assert "New game · Classic + 1 house rule" in ada.screen
        await ada.press("left tab home enter")
        assert table(ada).rules_name == "Mum's rules"
    assert setup.load(folders_in(tmp_path).setup).rules_name == "Mum's rules"
    async with at_home(tmp_path) as ada:
        await ada.until("Mum's rules · 4 players")  # beside Continue


@pytest.mark.parametrize(
    ("rules", "words"),
    [(CLASSIC, "a round takes about 1 min"), (replace(KORBO, korbo_once=False), "in 10 rounds do not end")],
)
async def test_the_length_of_a_round_is_estimated_and_then_all_work_stops(rules, words):
    async with in_lobby(new_game(rules)) as ada:
        await ada.until(words)
        assert not [worker for worker in ada.app.workers if worker.node is ada.app.page and worker.is_running]


async def test_a_guest_hears_of_changes_sees_the_deck_follow_and_is_brought_to_the_table():
    async with in_lobby(network_lobby("Bo", "Ada")) as ada:

        async def bo_sends(command):
            await ask(ada.app.table, ada.app.table.seating.owner, command)
            await ada.settle()

        await bo_sends(Configure(replace(KORBO, jump_in=True)))
        assert "Bo turned Jumping in on" in ada.screen
        await ada.press("tab")
        await choose(ada, "The deck…", "124 cards")
        await bo_sends(Configure(replace(KORBO, cards={"meteor": {"draw": 3}})))
        assert "126 cards" in ada.screen
        await bo_sends(Start())
        assert [type(page) for page in ada.app.pages] == [TablePage]


async def test_the_owner_changes_the_deck():
    async with in_lobby(new_game()) as ada:
        await ada.press("tab")
        await choose(ada, "The deck…", "108 cards")
        await ada.press("space escape")
        assert "* 112 cards" in ada.screen and "Changed: 0 x2 a color." in ada.screen


async def test_a_guest_who_was_reading_the_result_hears_what_was_changed_meanwhile():
    async with in_lobby(network_lobby("Bo", "Ada", rules=CLASSIC)) as ada:
        hosted, bo = ada.app.table, ada.app.table.seating.owner
        deal(hosted, "red-1", "red-2", "red-3")
        await ask(hosted, bo, order(Play(cards("red-1")), hosted.fresh_update(bo)))
        await ask(hosted, bo, Configure(replace(CLASSIC, jump_in=True)))
        await ada.until("Bo wins")
        await ada.press(5, "enter")
        assert "Bo turned Jumping in on" in ada.screen


async def test_the_cursors_row_stays_in_sight_when_the_terminal_shrinks():
    async with in_lobby(network_lobby("Ada"), size=(100, 50)) as ada:
        await ada.press("tab", "down " * 16)
        await ada.resize(80, 24)
        await ada.until("│▶ ")
        assert any(line[40:].startswith("│▶ ") for line in ada.lines)


async def test_the_owner_steps_the_timer_from_any_value_the_pace_and_tips():
    async with in_lobby(network_lobby("Ada")) as ada:
        await ask(ada.app.table, ada.app.table.seating.owner, Configure(timer=45))
        await ada.press("tab down right down right down enter")
        assert (table(ada).timer, table(ada).pace, table(ada).tips) == (60, "slow", False)


async def test_enter_on_a_row_that_an_update_has_just_outdated_still_asks():
    async with in_lobby(new_game()) as player:
        row = next(row for row in player.app.page.menu.rows if row.step)
        row.step(1)
        await player.until("hard bot")
        row.choose()
        await player.until("Who swaps seats with")
