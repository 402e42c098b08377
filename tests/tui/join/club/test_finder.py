"""Getting from the club's page to a table."""

import asyncio

import pytest

from engine.bots.levels import Level
from net.club_protocol import Activity
from net.failures import Problem
from net.protocol import Access
from tests.engine.table.sitting import deal
from tests.net.club.visiting import arrive, table_of
from tests.net.lan import cause_of, until
from tests.tui.join.club.at_club import choose, joining, over_ssh, seated


def waiting(lan):
    return [visit.name for visit in lan.club.visits if visit.activity is Activity.WAITING]


async def test_enter_alone_gets_a_newcomer_bots_after_twenty_seconds_and_no_sooner(lan):
    async with over_ssh(lan, "ada", "ada") as ada:
        await ada.press("enter")
        await until(lambda: waiting(lan))
        await ada.press("enter", 19, "enter")
        assert "Bots in 1 s" in ada.screen and waiting(lan) == ["ada"]
        await ada.press(1, 1, "enter")
        update = await seated(ada)
        assert [seat.bot for seat in update.table.seats] == [None, *[Level.NORMAL] * 3]
        assert update.table.playing and not waiting(lan) and len(ada.app.shown) == 2
        assert [stored.access for stored in lan.registry.stored.values()] == [Access.PUBLIC]


async def test_someone_who_comes_while_bots_are_offered_gets_the_game(lan):
    async with over_ssh(lan, "ada") as ada:
        await ada.press("enter", 21, "down enter")
        assert "Bots in 20 s" in ada.screen
        await ada.press(20)
        assert "Play three bots" in ada.screen
        await lan.follow(await (await arrive(lan, "Bo")).club.play_anyone())
        assert {seat.name for seat in (await seated(ada)).table.seats} == {"ada", "Bo"}
        assert len(ada.app.shown) == 2


async def test_escape_stops_the_wait(lan):
    async with joining(lan, "Ada") as ada:
        await ada.press("enter")
        await until(lambda: waiting(lan))
        await ada.press("escape", 30)
        await until(lambda: not waiting(lan))
        assert ada.dialog is None and "Connecting" not in ada.screen


@pytest.mark.parametrize(("row", "has_code"), [("Private", True), ("Public", False)])
async def test_a_new_table_is_private_or_public(lan, row, has_code):
    async with joining(lan, "Ada") as ada:
        await choose(ada, "Create a table", row)
        assert bool((await seated(ada)).table.invite.code) == has_code


@pytest.mark.parametrize(("keys", "seat"), [("enter", 1), ("down enter", None)])
async def test_a_public_table_is_walked_into_to_play_or_watch(lan, keys, seat):
    await (await arrive(lan, "Bo")).create()
    async with over_ssh(lan, "ada", "ada") as ada:
        await ada.press("right enter", keys)
        assert (await seated(ada)).seat == seat


async def test_a_person_leads_to_their_table(lan):
    await (await arrive(lan, "Bo")).create()
    async with over_ssh(lan, "ada", "ada") as ada:
        await ada.press("left enter enter")
        assert (await seated(ada)).table.owner == "Bo"


async def test_someone_who_is_turned_down_is_told_and_can_still_give_the_code(lan):
    bo = await arrive(lan, "Bo")
    table = await bo.create(Access.PRIVATE)
    async with over_ssh(lan, "ada", "ada") as ada:
        await ada.press("right enter enter")
        await ada.until("Waiting for Bo to answer")
        await until(lambda: bo.requests)
        await bo.club.answer(bo.requests[0].id, False)
        await ada.until("owner said no")
        await ada.press(1, "enter enter down enter")
        await ada.until("Table code")
        await ada.press(*table.code.lower(), "enter")
        assert (await seated(ada)).seat == 1


async def test_an_owner_is_asked_about_each_in_turn_and_enter_alone_lets_nobody_in(lan):
    async with over_ssh(lan, "ada", "ada") as ada:
        await choose(ada, "Create a table", "Private")
        await seated(ada)
        (table,) = lan.registry.stored
        asking = {}
        for name in "Bo", "Cy", "Di":
            asking[name] = asyncio.create_task((await arrive(lan, name)).club.ask_to_join(table))
            await ada.until("Bo, a member, asks")
        await ada.press(1, "enter")
        assert await cause_of(asking["Bo"]) is Problem.DECLINED
        await ada.until("Cy, a member, asks")
        asking["Cy"].cancel()
        await ada.until("Di, a member, asks")
        await choose(ada, "Let them in")
        assert (await lan.follow(await asking["Di"])).update.seat == 1


async def test_an_owner_is_not_asked_in_mid_turn(lan):
    async with over_ssh(lan, "ada", "ada") as ada:
        await choose(ada, "Create a table", "Private")
        code = (await seated(ada)).table.invite.code
        bo = await (await arrive(lan, "Bo")).join(code=code)
        deal(table_of(lan, bo), "red-1 red-2 red-3", "blue-2 blue-3")
        await ada.until("Your turn")
        asking = asyncio.create_task((await arrive(lan, "Cy")).club.ask_to_join(bo.connection.admitted.table))
        await until(lambda: ada.app.pages[0]._requests._unanswered)
        await ada.press(5)
        assert ada.dialog is None
        await ada.press("enter")
        await until(lambda: not ada.app.page.session.update.view.may)
        await ada.press(1)
        assert "Cy, a member, asks" in ada.screen
        asking.cancel()


async def test_a_member_goes_straight_back_to_their_seat_under_any_user_name(lan):
    async with over_ssh(lan, "ada", "ada") as ada:
        await choose(ada, "Play bots now")
        hand = (await seated(ada)).view.hand
    await until(lambda: not any(lan.club.visits))
    async with over_ssh(lan, "root", "ada") as ada:
        assert (await seated(ada)).view.hand == hand


async def test_a_code_on_the_command_line_leads_straight_to_its_table(lan):
    code = (await lan.create("Bo")).code
    async with joining(lan, "Ada", code=code) as ada:
        assert (await seated(ada)).table.owner == "Bo"
