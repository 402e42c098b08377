"""What only a network table shows. The table is in this process, and opens no port."""

import asyncio

import pytest

from engine.bots.levels import Level
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.table import commands
from engine.table.absences import OWNER_IDLE_SECONDS
from engine.table.connection import LocalConnection, ask
from engine.table.denials import Denial
from engine.table.local import seat_players
from engine.table.table import Table
from engine.table.updates import Invite
from tests.engine.game.position import PLENTY, cards
from tests.tui.home.at_home import go_to
from tests.tui.player import playing, sit_down
from tui.text.network import overridden_text


def hosted(*people, hand="red-1 red-2 red-3 red-4"):
    async def opening(app):
        app.rings = 0
        app.bell = lambda: setattr(app, "rings", app.rings + 1)
        table = app.table = Table(app.context.world(), invite=Invite(("127.0.0.1",), 1, "BCDF"))
        seat_players(table, ["Ada", *people], [Level.NORMAL])
        hands = [cards(hand)] * len(table.seating.seats)
        table.start(Deal(0, Card.RED_5, tuple(hands), cards(PLENTY)))
        sit_down(app, LocalConnection(table, table.seating.host))

    return opening


@pytest.mark.parametrize(("bell", "rings"), [(True, [1, 2]), (False, [0, 0])])
async def test_a_bell_marks_each_turn_from_the_first(bell, rings):
    async with playing(hosted(), bell=bell) as ada:
        first = ada.app.rings
        await ada.press("enter", 5)
        assert [first, ada.app.rings] == rings


@pytest.mark.parametrize(("keys", "seated"), [("enter", "Pixel"), ("down enter", "Lea")])
async def test_a_latecomer_is_asked_about_after_the_turn_and_enter_alone_admits_nobody(keys, seated):
    async with playing(hosted()) as ada:
        table = ada.app.table
        await ask(table, table.join("Lea"), commands.AskSeat())
        await ada.press(0, "enter")
        assert table.runner.match.round.moves == 1
        assert "take over from Pixel" in ada.screen
        await ada.press(0.4, keys)
        assert table.seating.seats[1].name == seated


async def test_after_a_time_out_a_key_takes_the_seat_back_without_making_a_move():
    async with playing(hosted()) as ada:
        await ada.press(60.1)
        assert "A bot plays for you" in ada.screen
        await ada.press("enter")
        assert "Your turn" in ada.screen and ada.app.table.runner.match.round.moves == 0


async def test_after_a_time_out_a_key_still_works_in_a_menu():
    async with playing(hosted()) as ada:
        await ada.press("q", 60.1, "down")
        assert "▶ Invite a friend" in ada.screen


async def test_a_removed_player_leaves_a_bot_with_a_name_of_its_own():
    async with playing(hosted("Gus")) as ada:
        table = ada.app.table
        await ask(table, table.seating.host, commands.Remove("Gus"))
        assert [seat.name for seat in table.seating.seats] == ["Ada", "Mango", "Pixel"]


async def test_whoever_leaves_is_told_the_way_back():
    async with playing(hosted()) as ada:
        await ada.press("ctrl+c")
        assert "join" in ada.screen and "BCDF" in ada.screen
        await ada.press("ctrl+c")
    assert ada.app.farewell == "To take your seat back, join again (code BCDF)."


def joined(name, deal=True):
    """Ada's table, where Gus and a bot sit too, as `name` sees it."""

    async def opening(app):
        table = app.table = Table(app.context.world(), invite=Invite(("127.0.0.1",), 1, "BCDF"))
        seat_players(table, ["Ada", "Gus"], [Level.NORMAL])
        if deal:
            table.start(Deal(0, Card.RED_5, (cards("red-1 red-2 red-3 red-4"),) * 3, cards(PLENTY)))
        members = {member.name: member for member in table.seating.members}
        for member in members.values():
            table.attach(member, lambda update: None)
        sit_down(app, LocalConnection(table, members.get(name) or table.join(name)))

    return opening


async def choose_in_menu(player, *labels):
    await player.press("q")
    for label in labels:
        await go_to(player, label)
        await player.press("enter")


async def test_the_owner_locks_the_table_and_removes_a_player_from_the_menu():
    async with playing(joined("Ada")) as ada:
        await choose_in_menu(ada, "Lock, code, remove", "Lock the table")
        await choose_in_menu(ada, "Lock, code, remove", "Remove Gus")
        info = ada.app.table.info()
    assert info.no_newcomers and "Gus" not in [seat.name for seat in info.seats]


@pytest.mark.parametrize("deal", [True, False])
async def test_the_log_says_when_the_table_is_locked_or_unlocked_and_gives_a_new_code(deal):
    async with playing(joined("Ada", deal)) as ada:
        assert "locked" not in ada.screen
        for now in "The table is locked", "The table is no longer locked":
            await choose_in_menu(ada, "Lock, code, remove", "Lock the table")
            assert now in ada.screen
        ada.app.table.invite = Invite(("127.0.0.1",), 1, "GHJK")
        await ada.type("/hi")
        await ada.press("enter")
        assert "The table's code is now GHJK" in ada.screen


def test_the_flags_that_a_resumed_table_overrides_fit_in_the_two_rows_under_a_war():
    flags = "--rules", "--set", "--bots", "--level", "--name"
    assert all(flag in overridden_text(flags)[:64] for flag in flags)


@pytest.mark.parametrize("key", ["x", "backspace", "delete"])
async def test_a_held_key_removes_one_seat(key):
    async with playing(joined("Ada", deal=False)) as ada:
        await go_to(ada, "Gus")
        await ada.hold(key)
        assert [seat.name for seat in ada.app.table.info().seats] == ["Ada", "Pixel"]


async def test_a_guest_is_not_offered_the_owners_rows():
    async with playing(joined("Gus")) as gus:
        await gus.press("q")
        assert "Invite a friend" in gus.screen and "Lock" not in gus.screen and "Take over" not in gus.screen


async def test_a_player_takes_over_a_lobby_whose_owner_is_idle():
    async with playing(joined("Gus", deal=False)) as gus:
        await gus.press(OWNER_IDLE_SECONDS + 1)
        assert "▶ Take over the table" in gus.screen
        await gus.press("enter")
        assert gus.app.table.seating.owner.name == "Gus"


async def test_a_latecomer_chooses_the_seat_of_someone_who_has_left():
    async with playing(joined("Lea")) as lea:
        table = lea.app.table
        await ask(table, table.seating.players[1], commands.Leave())
        await lea.settle()
        await choose_in_menu(lea, "Ask for a seat", "Gus")
        assert [seat.asked_by for seat in table.info().seats] == [(), ("Lea",), ()]


async def test_escape_in_a_network_lobby_asks_before_giving_up_the_seat():
    async with playing(joined("Gus", deal=False)) as gus:
        await gus.press("escape")
        assert "You will give up your seat." in gus.screen
        await gus.press("enter")
        assert gus.dialog is None and "Gus" in [seat.name for seat in gus.app.table.info().seats]


@pytest.mark.parametrize("refusal", [None, Denial.OFFLINE])
async def test_a_picker_stays_until_the_table_replies(refusal):
    async with playing(hosted(hand="wild blue-1 blue-2")) as ada:
        connection, arrived = ada.app.page.session.connection, asyncio.Event()
        send = connection.send

        async def slowly(command):
            await arrived.wait()
            return refusal or await send(command)

        connection.send = slowly
        await ada.press("enter g")
        assert "name a color" in ada.screen
        arrived.set()
        await ada.press(0)
        assert ada.dialog is None and ("cannot be reached" if refusal else "naming green") in ada.screen
