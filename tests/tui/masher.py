"""Drives the real application with random keys, clicks, pastes and resizes, under random rules.

It fails on any exception, and on a screen that Esc and Enter cannot get moving again. For a long run:

    python -m tests.tui.masher --inputs 200000
"""

import argparse
import asyncio
from contextlib import AsyncExitStack
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from textual import events

from engine.bots.levels import Level
from engine.bots.random_bot import RandomBot
from engine.game.phases import RoundOver
from engine.table import commands
from engine.table.pace import Pace
from net.protocol import Create, Join
from tests.engine.game.explorer import random_rules
from tests.net.lan import Lan
from tests.tui.player import playing, sit_down
from tui.context import Folders
from tui.drawing.palette import THEMES, Depth
from tui.home.screen import HomePage
from tui.keys import BINDINGS
from tui.local_games import play
from tui.table.screen import TablePage

PLACES = "table", "home", "owner", "guest"
BOUND = [key for action, binding in BINDINGS.items() if action != "quit" for key in binding.keys]
KEYS = (
    BOUND
    + ["enter"] * 25
    + ["escape", "right", "down", "space", "tab"] * 4
    + ["é", "漢", "[", "f5", "ctrl+q"]
)
PASTES = "[b]x[/]", "\x1b[2J\x00", "漢字" * 30, "a\nb\r\n", "../..", "👩‍👩‍👧" * 9, ""
SIZES = (40, 16), (41, 17), (60, 20), (78, 24), (80, 24), (100, 30), (118, 36), (160, 50), (200, 60), (12, 3)


class Friend:
    """The other person at a network table: plays at random, and starts matches if the table is theirs."""

    def __init__(self, player, rng):
        self.player, self.bot = player, RandomBot(rng)

    async def act(self):
        update = self.player.update
        if self.player.reader.done():
            return
        if not update.table.playing:
            await self.player.send(commands.Start())
        elif isinstance(update.view.phase, RoundOver):
            await self.player.send(commands.Ready())
        elif update.view.may:
            await self.player.move(self.bot.choose(update.view))


class Masher:
    def __init__(self, place, seed, folder, running):
        self.place, self.rng, self.folder, self.running = place, Random(f"{place} {seed}"), folder, running
        self.friend = None
        self.moves = 0

    async def opening(self, app):
        rng = self.rng
        rules, bots = random_rules(rng), [rng.choice(list(Level)) for _ in range(rng.randint(1, 7))]
        if self.place == "home":  # with no LAN in its context, so that nothing typed is ever an address
            app.open(HomePage())
        elif self.place == "table":
            play(app, rules, ["Ada", "Bo", "漢字"][: rng.choice((1, 1, 2, 3))], bots)
        else:
            lan = await self.running.enter_async_context(Lan(self.folder))
            lan.world.clock = app.context.clock
            await lan.serve()
            if self.place == "owner":
                mine = await lan.client("Ada").create(Create("Ada", rules, tuple(bots)))
                friend = await lan.join("Bo", mine.admitted.code)
            else:
                friend = await lan.create("Bo", rules=rules, bots=tuple(bots))
                mine = await lan.client("Ada").join(Join("Ada", code=friend.code, watch=rng.random() < 0.2))
            self.friend = Friend(friend, rng)
            sit_down(app, mine)

    async def run(self, inputs):
        """Returns how many inputs were made: fewer, if they happened to quit."""
        rng = self.rng
        settings = {
            "pace": rng.choice(list(Pace)),
            "theme": rng.choice(THEMES),
            "ascii": rng.random() < 0.3,
            "hand_order": rng.choice(("color", "number", "drawn")),
            "animation": rng.random() < 0.5,
        }
        folders = Folders(self.folder / "config", self.folder / "data")
        async with playing(
            self.opening, folders=folders, depth=rng.choice(list(Depth)), **settings
        ) as player:
            self.player = player
            while player.app.page is None:
                await self.pass_time(0)
            for made in range(1, inputs + 1):
                await self.mash()
                if made % 100 == 0:
                    await self.check_not_stuck()
                if player.app._exit:
                    break
        return made

    async def mash(self):
        rng, player, app = self.rng, self.player, self.player.app
        choice = rng.random()
        if choice < 0.82:
            for _ in range(rng.choice((1, 1, 1, 3))):  # sometimes faster than the screen
                player.send(rng.choice(KEYS))
        elif choice < 0.96:
            await player.click_at(rng.randrange(app.size.width), rng.randrange(app.size.height))
        elif choice < 0.98:
            app.post_message(events.Paste(rng.choice(PASTES)))
        else:
            await player.resize(*rng.choice(SIZES))
        await self.pass_time(rng.choice((0, 0, 0.1, 0.5, 2)))
        if not app._exit and app.context.settings.ascii:
            assert player.screen.isascii(), player.screen

    async def pass_time(self, seconds):
        await self.player.press(seconds)
        if self.friend and not self.player.app._exit:
            acting = asyncio.ensure_future(self.friend.act())
            self.running.callback(acting.cancel)
            await asyncio.wait([acting], timeout=0.01)  # a move can be held until the clock moves
            await asyncio.sleep(0.001)
            await self.player.settle()

    async def check_not_stuck(self):
        """At a table, Enter, `u` and time must bring the next decision. Elsewhere, Esc must lead out."""
        player, app = self.player, self.player.app
        if app._exit:
            return
        await player.resize(80, 24)
        await player.until("UNO")
        page = app.page
        at_table = isinstance(page, TablePage)
        decision = page.session.update.decision if at_table else None
        for attempt in range(300):
            if app._exit or app.page is not page or isinstance(page, HomePage):
                return
            if at_table and page.session.update.decision != decision:
                return
            await player.press("u enter" if at_table and attempt % 10 > 3 else "escape")
            if not at_table and player.dialog and attempt % 4 == 3:
                await player.press("down enter")  # "Leave?"
            await self.pass_time(1)
        raise AssertionError(f"stuck:\n{player.screen}")


async def mash(place, seed, inputs):
    with TemporaryDirectory() as folder:
        async with AsyncExitStack() as running:
            return await Masher(place, seed, Path(folder), running).run(inputs)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1000, help="of the first run; each run takes the next")
    arguments, made = parser.parse_args(), 0
    for seed, place in zip(count(arguments.seed), cycle(PLACES)):
        print(f"{made:,} inputs so far; next: {place}, seed {seed}", flush=True)
        if made >= arguments.inputs:
            return
        made += await mash(place, seed, 1000)


if __name__ == "__main__":
    asyncio.run(main())
