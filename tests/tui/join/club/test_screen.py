"""The club's page: what it shows, and what it hears of the server."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from engine.history.rating import Rating
from net.club.moderation import Moderation
from net.club_protocol import Activity, Notice, Overview, Person, Standing, Standings, Welcome, You
from net.protocol import Access, TableListing
from tests.net.club.visiting import arrive, sit_together, win
from tests.net.lan import until
from tests.tui.join.club.at_club import choose, joining, over_ssh, seated
from tests.tui.player import snapshot
from tui.drawing.palette import Depth
from tui.join.club.screen import ClubPage
from tui.join.connecting_page import Wishes


async def test_people_and_tables_come_and_go_and_the_cursor_stays_on_its_row(lan):
    cy = await arrive(lan, "Cy")
    await cy.create(Access.PRIVATE)
    async with over_ssh(lan, "ada", "ada") as ada:
        await ada.press("right")
        bo = await arrive(lan, "[b]Bo")
        await bo.create()
        await ada.until("[b]Bo's table")
        assert "▶ Cy's table" in ada.screen and "Who is on · 3" in ada.screen
        await cy.leave()
        await ada.until("Who is on · 2")


async def test_the_standings_have_both_periods_and_mark_the_reader(lan):
    people = await arrive(lan, "Bo"), await arrive(lan, "Ada")
    await win(lan, *await sit_together(*people))
    await until(lambda: lan.club.ratings.standings("all").top)
    for id in list(lan.registry.tables):
        lan.registry.drop(id)
    async with joining(lan, "Ada") as ada:
        await choose(ada, "Standings")
        await ada.until("You are number 2 of 2.")
        await ada.press("right")
        assert "[All time]" in ada.screen and "▶ 2 Ada" in ada.screen and "1 of 1" in ada.screen


@pytest.mark.parametrize("row", ["Learn", "Play bots now"])
async def test_an_announcement_is_shown_as_text_on_any_page_and_waits_on_the_clubs(lan, row):
    async with over_ssh(lan, "ada") as ada:
        await choose(ada, row)
        await until(lambda: len(ada.app.pages) == 2 and any(visit.stream for visit in lan.club.visits))
        await ada.press("q")
        lan.club.announce(Notice("[b]Pizza[/] is here"))
        await ada.until("SERVER  [b]Pizza[/] is here")
        await ada.press("escape", 8)
        assert "SERVER" not in ada.screen
        ada.app.page.leave()
        await ada.until("SERVER  [b]Pizza[/] is here")


async def test_a_restart_is_shown_and_sat_out(lan):
    async with joining(lan, "Ada") as ada:
        await until(lambda: any(lan.club.visits))
        lan.club.announce(Notice("Back in a minute"))
        await ada.until("Back in a minute")
        await lan.service.stop(tell=False)
        await ada.until("Reconnecting")
        await lan.serve(lan.address.port)
        await arrive(lan, "Bo")
        await ada.until("Who is on · 2")
        await ada.settle()
        assert "Reconnecting" not in ada.screen and "Back in a minute" not in ada.screen


async def test_a_seat_that_was_given_up_is_no_longer_shown_as_ones_own(lan):
    await (await arrive(lan, "Bo")).create()
    async with over_ssh(lan, "ada") as ada:
        await ada.press("right enter enter")
        await seated(ada)
        ada.app.page.session.leave()
        await ada.until("public · 1 seated")


async def test_someone_who_is_kicked_is_told_in_their_terminal(lan):
    async with joining(lan, "Ada") as ada:
        await until(lambda: any(lan.club.visits))
        await Moderation(lan.club).kick("Ada")
        await until(lambda: ada.app.farewell)
        assert "sent you away" in ada.app.farewell


YOU = You("ada", True, Rating(1523, 60, 14), keys=2)
PEOPLE = (
    Person("ada", Activity.HERE, True, YOU.rating),
    Person("Bo", Activity.IN_LOBBY, True, Rating(1710, 50, 140), "a"),
    Person("Cy", Activity.WAITING, True, Rating(1480, 150, 3)),
    Person("[b]世界[/] 🎉", Activity.PLAYING, table="b"),
    Person("Maximiliana Wolfgang", Activity.WATCHING, True, Rating(1234, 150, 1), "b"),
)
TABLES = (
    TableListing("a", "Bo", "korbo", 1, 1, playing=False, locked=False, access=Access.PUBLIC),
    TableListing("b", PEOPLE[3].name, "no-mercy", 3, 0, playing=True, locked=True, access=Access.PRIVATE),
)
TOP = tuple(Standing(rank, PEOPLE[at].name, PEOPLE[at].rating, 1) for rank, at in enumerate((1, 2, 4), 1))


async def busy_club(app):
    async def news():
        yield await asyncio.Future()

    async def standings(period):
        return Standings(
            TOP, 340, Standing(112, "ada", YOU.rating, 5), "2027-03" if period == "month" else None
        )

    club = AsyncMock(you=YOU, news=news, standings=standings, play_anyone=asyncio.Future)
    club.client.marked = tuple
    app.context.remote = True
    app.open(ClubPage(club, Welcome("club", Overview(YOU, PEOPLE, TABLES)), Wishes(), "", ""))


LOOKS = {
    "80x24": ((), {}),
    "160x50": (("left",), {"size": (160, 50)}),
    "40x16": ((), {"size": (40, 16)}),
    "40x16-lists": (("right",), {"size": (40, 16)}),
    "40x16-standings": (("down " * 5 + "enter",), {"size": (40, 16)}),
    "private-table-plain": (("right down enter",), {"depth": Depth.NONE}),
    "bots-offered": (("enter", 20), {}),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, look):
    steps, options = LOOKS[look]
    assert snapshot(snap_compare, busy_club, *steps, **options)
