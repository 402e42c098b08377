from contextlib import asynccontextmanager

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import CLASSIC, KORBO, OFFICIAL, PRESETS
from engine.table.connection import LocalConnection
from engine.table.table import Table
from engine.table.updates import Invite
from tests.tui.home.at_home import choose, folders_in, go_to
from tests.tui.player import playing, sit_down
from tui.local_games import play
from tui.storage import rule_sets

INVITE = Invite(("192.168.1.20",), 7474, "KQZT", 2222, "SHA256:" + "abcdefghijk" * 4, ssh_switch=True)


def new_game(rules=CLASSIC, bots=3):
    async def opening(app):
        play(app, rules, ["Ada"], [Level.NORMAL] * bots, deal=False)

    return opening


def network_lobby(*people):
    """Ada's view of a table that the first of `people` owns. No socket is opened."""

    async def opening(app):
        app.table = table = Table(app.context.world(), KORBO, INVITE)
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
        await ada.press("right down left down enter 9 9 9 9 enter")
        assert "from 0 to 5000" in ada.screen
        await ada.press("backspace enter")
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
        for name in "Friday", "Classic", "Official", "Korbo", "No-Mercy", "Flip", "Also Korbo", "Friday":
            assert f"‹ {name} ›" in ada.screen
            await ada.press("right")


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
