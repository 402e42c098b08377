"""The Join page and a server's page, with a fake discovery and servers on loopback."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest

from engine.bots.levels import Level
from engine.table.commands import AddBot
from engine.table.connection import until_ended
from net.address import Address
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.discovery import watching
from net.failures import Failure, Problem
from net.hosting.one_table import host
from net.protocol import Create, Join, Listing, TableListing
from net.server.listening import listen
from tests.engine.table.clock import FakeClock
from tests.net.lan import LOOPBACK, FakeDiscovery, Lan, until
from tests.tui.home.at_home import home
from tests.tui.player import Player
from tui.app import UnoApp
from tui.context import Context, Folders
from tui.context import Lan as Network
from tui.drawing.palette import Depth
from tui.home.screen import HomePage
from tui.join.screen import JoinPage
from tui.join.server_screen import ServerPage
from tui.navigation import OpenPage
from tui.storage.settings import Settings


@pytest.fixture
async def lan(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "REFRESH_SECONDS", 0.05)
    async with Lan(tmp_path) as lan:
        yield lan


class Seen(Player):
    async def see(self, words):
        await self.until(words)

    def press(self, *keys):
        self.app.context.clock.advance(1)
        for key in keys:
            self.send(key)

    async def seated(self):
        await until(lambda: hasattr(self.app.page, "session"))
        return self.app.page.session.update


def join_page(discovery, **options):
    async def opening(app):
        app.context.lan = lambda: Network(discovery, "127.0.0.1", 0)
        app.open(JoinPage(**options))

    return opening


def hosting(port):
    async def opening(app):
        app.context.lan = lambda: Network(FakeDiscovery(), "127.0.0.1", port)
        app.open(HomePage())
        app.post_message(OpenPage("host"))

    return opening


@asynccontextmanager
async def running(lan, opening, name="Bo"):
    app = UnoApp(Context(Settings(name), Folders(lan.folder, lan.folder), Depth.FULL, FakeClock()), opening)
    async with app.run_test(size=(80, 24)) as pilot:
        yield Seen(pilot)
    assert app.failure is None


async def ada_hosts(lan):
    hosting = host(lan.world, lan.state, LOOPBACK, Create("Ada"))
    await lan.start(hosting.service)
    return await lan.follow(hosting)


async def test_a_table_that_turns_up_is_joined_after_a_wrong_code_and_a_taken_name(lan):
    ada, discovery = await ada_hosts(lan), FakeDiscovery()
    async with running(lan, join_page(discovery), "Ada") as screen:
        await screen.see("Looking for tables")
        screen.press("enter")
        discovery.servers["ada"] = (lan.address,)
        await screen.see("▶ Ada's table")
        screen.press("enter")
        await screen.see("Type the code")
        screen.press(*"aaaa", "enter")
        await screen.see("Wrong code")
        screen.press(*ada.code.lower(), "enter")
        await screen.see("name is taken")
        screen.press("enter")
        assert (await screen.seated()).name == "Ada 2"


async def test_a_typed_address_can_be_mended_and_a_full_table_watched(lan):
    ada = await ada_hosts(lan)
    for _ in range(9):
        await ada.send(AddBot())
    with listen("127.0.0.1", 0) as closed:
        nobody = Address(*closed.getsockname())
    async with running(lan, join_page(FakeDiscovery(), code=ada.code)) as screen:
        await screen.see("Address")
        screen.press(*"q:j", "enter")
        await screen.see("'q:j' is not an address")
        screen.press("ctrl+u", *str(nobody), "enter")
        await screen.see(f"Cannot connect to {nobody}")
        screen.press("escape", "ctrl+u", *str(lan.address), "enter")
        await screen.see("▶ Watch instead")
        screen.press("enter")
        assert (await screen.seated()).table.watching == ("Bo",)


async def test_a_servers_page_deals_against_bots_and_leads_back_to_that_seat(lan):
    await lan.serve()
    with lan.registry.tickets.issue("192.0.2.1", "bo", "SHA256:bo") as ticket:
        client = lan.client("Bo", ticket)

        async def opening(app):
            app.open(ServerPage(client, await client.listing()))

        async with running(lan, opening) as screen:
            await screen.see("▶ Create a table")
            screen.press("down", "enter")
            dealt = await screen.seated()
        async with running(lan, opening) as screen:
            assert (await screen.seated()).view.hand == dealt.view.hand
    assert [seat.bot for seat in dealt.table.seats] == [None, *[Level.NORMAL] * 3]


async def test_escape_gives_up_on_a_server_that_does_not_answer(lan):
    with listen("127.0.0.1", 0) as silent:
        async with running(lan, join_page(FakeDiscovery())) as screen:
            await screen.see("Address")
            screen.press(*str(Address(*silent.getsockname())), "enter")
            await screen.see("Connecting")
            screen.press("escape")
            await screen.see("Type an address and press Enter")


async def test_escape_also_ends_a_visit_whose_first_update_is_late(lan):
    connection = AsyncMock(news=lambda: until_ended(asyncio.Queue()))
    async with running(lan, join_page(FakeDiscovery())) as screen:
        await screen.see("Address")
        screen.app.page.attempts.enter(AsyncMock(join=AsyncMock(return_value=connection)), Join("Bo"))
        await asyncio.sleep(0.03)
        screen.press("escape")
        await until(lambda: connection.close.await_count == 1)


async def test_hosting_from_the_home_page_steps_round_a_busy_port(lan):
    await ada_hosts(lan)
    async with running(lan, hosting(lan.address.port)) as screen:
        invite = (await screen.seated()).table.invite
        lan.address = Address(invite.hosts[0], invite.port)
        assert (await lan.join("Cy", invite.code)).update.table.owner == "Bo"


TABLES = (
    TableListing("a", "Ada", "korbo", 2, 1, playing=False, locked=True),
    TableListing("b", "[b]世界[/] 🎉", "classic", 4, 0, playing=True, locked=False),
)
ANSWERS = {
    Address("192.0.2.1"): Listing(False, TABLES[:1]),
    Address("192.0.2.2"): Listing(False, TABLES[1:]),
    Address("192.0.2.3", 7000): Listing(True, TABLES),
    Address("192.0.2.4"): Failure(Problem.NO_ANSWER, "192.0.2.4:7474"),
}


@pytest.fixture
def pictured(monkeypatch, tmp_path):
    """An app whose clients reach no network: each is given its answer."""

    async def listing(client):
        if isinstance(answer := ANSWERS[client.address], Failure):
            raise answer
        return answer

    monkeypatch.setattr(Client, "listing", listing)
    return lambda opening: UnoApp(Context(Settings("Bo"), Folders(tmp_path, tmp_path), Depth.FULL), opening)


def shown(words):
    return lambda pilot: Seen(pilot).see(words)


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80x24", "40x16"])
def test_the_look_of_the_join_page(snap_compare, pictured, size):
    discovery = FakeDiscovery()
    discovery.servers = {str(address): (address,) for address in ANSWERS}

    opening = join_page(discovery)
    assert snap_compare(pictured(opening), terminal_size=size, run_before=shown("192.0.2.4"))


def test_the_look_of_a_servers_page(snap_compare, pictured):
    async def opening(app):
        client = Client(Address("192.0.2.3", 7000), "Bo", TokenStore(None))
        app.open(ServerPage(client, await client.listing(), where=client.address.short))

    assert snap_compare(pictured(opening), run_before=shown("Create a table"))


async def test_an_ssh_guest_whose_name_is_taken_at_an_open_table_can_give_their_rejoin_code(lan):
    await lan.start(host(lan.world, lan.state, LOOPBACK, Create("Ada"), open=True).service)
    with lan.registry.tickets.issue("127.0.0.1", "Bo", None) as ticket:
        rejoin = (await lan.join("Bo", ticket=ticket)).update.rejoin

        async def opening(app):
            client = lan.client("Bo", ticket)
            app.open(ServerPage(client, await client.listing()))

        async with running(lan, opening) as bo:
            await until(lambda: bo.app.page)
            await bo.see("That seat is mine")
            bo.press("down", "enter", *rejoin, "enter")
            update = await bo.seated()
    assert update.name == "Bo" and len(update.table.seats) == 2


async def test_host_offers_to_reopen_an_unfinished_match(lan):
    lan.world.records = lan.folder / "records"
    first = host(lan.world, lan.folder / "network", LOOPBACK, Create("Bo", bots=(Level.EASY,), start=True))
    hand = first.hosted.table.runner.match.view(0).hand
    await first.close()

    async with running(lan, hosting(0)) as screen:
        await screen.see("Your match is unfinished: Bo and Pixel.")
        screen.press("enter")
        assert (await screen.seated()).view.hand == hand


async def test_the_home_page_shows_that_a_hosted_match_is_waiting(lan):
    lan.world.records = lan.folder / "records"
    first = host(lan.world, lan.folder / "network", LOOPBACK, Create("Bo", bots=(Level.EASY,), start=True))
    await first.close()

    async with running(lan, home()) as screen:
        await screen.see("your match is waiting")
        assert any("Host" in line and "waiting" in line for line in screen.lines)


@pytest.mark.parametrize("key", ["q", "escape"])
async def test_a_guests_first_page_opens_the_menu_and_does_not_disconnect(lan, key):
    await lan.serve()
    client = lan.client("Bo")

    async def opening(app):
        app.open(ServerPage(client, await client.listing()))

    async with running(lan, opening) as screen:
        await screen.see("▶ Create a table")
        screen.press(key)
        await screen.see("▶ Go back")
        assert "Quit" in screen.screen and screen.app.is_running


async def test_the_menus_key_is_offered_only_where_it_does_not_type_an_address(lan):
    async with running(lan, join_page(FakeDiscovery())) as screen:
        screen.press("q")
        await screen.see("Address q")
        assert "q menu" not in screen.screen and "esc menu" in screen.screen
        screen.press("down")
        await screen.see("q menu")
        screen.press("q")
        await screen.see("▶ Go back")


async def test_a_held_backspace_goes_on_deleting_an_address(lan):
    async with running(lan, join_page(FakeDiscovery())) as screen:
        await screen.see("Address")
        await screen.type("10.0.0.123")
        await screen.hold("backspace", repeats=4)
        assert screen.app.focused.value == "10.0."


async def test_a_club_is_entered_by_its_address_and_left_with_escape(lan):
    await lan.serve()
    async with running(lan, join_page(FakeDiscovery())) as screen:
        await screen.see("Address")
        screen.press(*str(lan.address), "enter")
        await screen.see("Who is on")
        await until(lambda: any(lan.club.visits))
        screen.press("escape")
        await screen.see("Join a game")
        await until(lambda: not any(lan.club.visits))
