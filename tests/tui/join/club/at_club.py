"""The club's screens over a real server on loopback."""

from contextlib import asynccontextmanager

from tests.net.club.visiting import client_of, fingerprint
from tests.net.lan import until
from tests.tui.player import playing
from tui.context import Folders
from tui.join.arrival import open_server
from tui.join.connecting_page import Wishes


def arriving(client, **wishes):
    async def opening(app):
        app.context.remote = client.ticket is not None
        await open_server(app, client, await client.listing(), Wishes(**wishes))

    return opening


@asynccontextmanager
async def visiting(client, folders=None, size=(80, 24), **wishes):
    async with playing(arriving(client, **wishes), size, folders=folders) as player:
        await until(lambda: player.app.page and player.app.page.is_mounted)
        await player.settle()
        yield player


@asynccontextmanager
async def over_ssh(lan, user, key=None, **options):
    with lan.registry.tickets.issue("192.0.2.1", user, key and fingerprint(key)) as ticket:
        async with visiting(client_of(lan, user, ticket=ticket), **options) as player:
            yield player


def joining(lan, name, computer=None, **options):
    folder = lan.folder / "computers" / (computer or name)
    return visiting(client_of(lan, name, computer), Folders(folder, folder), **options)


async def choose(player, *rows):
    for row in rows:
        await player.until(row)
        await player.press(1)  # a dialog that opened by itself is deaf for a moment
        await player.click(row)


async def seated(player):
    try:
        await until(lambda: hasattr(player.app.page, "session") and player.app.page.is_mounted)
    except TimeoutError:
        raise AssertionError(player.screen) from None
    await player.settle()
    return player.app.page.session.update
