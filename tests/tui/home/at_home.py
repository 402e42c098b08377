"""The home screen as a player's computer shows it, with a fake LAN on loopback."""

import asyncio
from contextlib import asynccontextmanager

from tests.net.lan import FakeDiscovery
from tests.tui.player import playing
from tui.context import Folders, Lan
from tui.home.screen import HomePage
from tui.storage import setup


def folders_in(path):
    return Folders(path / "config", path / "data")


def home(rules=None):
    async def opening(app):
        context = app.context
        context.lan, context.rules = lambda: Lan(FakeDiscovery(), "127.0.0.1", 0), rules
        context.setup = setup.load(context.folders.setup)
        app.open(HomePage())

    return opening


@asynccontextmanager
async def at_home(path, rules=None, **options):
    async with playing(home(rules), folders=folders_in(path), **options) as player:
        await player.until("Quick play")
        yield player


async def go_to(player, label):
    """Moves the cursor down to the row of that label."""
    for _ in range(60):
        if f"▶ {label}" in player.screen:
            return
        await player.press("down")
    raise AssertionError(player.screen)


async def choose(player, label, then):
    """Enter on that row; then waits for those words."""
    await go_to(player, label)
    await player.press("enter")
    await player.until(then)


async def leave_table(player):
    await player.press(1, "q")
    await choose(player, "Leave the table", "Quick play")


async def gone(player):
    async with asyncio.timeout(30):
        while not player.app._exit:
            await asyncio.sleep(0.005)
    return True
