"""Drives the real application with keys, on a clock that the test moves.

async with playing(at_table("red-1 wild | blue-2 blue-3")) as ada:
    await ada.press("right enter g", 2)    # keys, and seconds to let pass
    assert "Your turn" in ada.screen
"""

import asyncio
from contextlib import asynccontextmanager

from msgspec.structs import replace
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from engine.bots.levels import Level
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.rules import CLASSIC
from engine.table.hot_seat import HotSeat
from engine.table.local import new_table
from tests.engine.game.position import PLENTY, cards
from tests.engine.table.clock import FakeClock
from tui.app import UnoApp
from tui.context import Context
from tui.drawing.palette import Depth
from tui.navigation import SitDown
from tui.storage.settings import Settings
from tui.table.screen import TablePage
from tui.table.session import TableSession
from tui.terminal.app import screen_rows
from tui.terminal.parsed_styles import share_parsed_styles

_CHARACTERS = {"space": " ", "enter": "\r", "tab": "\t"}

share_parsed_styles()


def make_app(opening, folders=None, depth=Depth.FULL, seed=1, **settings):
    chosen = Settings(**{"name": "Ada", "animation": False, **settings})
    return UnoApp(Context(chosen, folders, depth, FakeClock(), seed), opening)


def sit_down(app, connection, **options):
    app.post_message(SitDown(TableSession(app, connection, **options)))


def at_table(hands, rules=CLASSIC, top="red-5", draw=PLENTY, first=0, people=("Ada",), **options):
    """An opening for a local table at a position. Hands are parted by `|`; the rest of the seats are bots."""
    deal = Deal(first, Card(top), tuple(cards(hand) for hand in hands.split("|")), cards(draw))

    async def opening(app):
        bots = [Level.NORMAL] * (len(deal.hands) - len(people))
        app.table = new_table(app.context.world(), replace(rules, **options), people, bots)
        app.table.start(deal)
        sit_down(app, HotSeat(app.table))

    return opening


class Player:
    def __init__(self, pilot, watching=False):
        """Unless it is `watching`, the player skips every moment, and sees only how each move ends."""
        self.watching = watching
        self.pilot = pilot
        self.app = pilot.app
        self.key_time = 0

    @property
    def lines(self):
        return [strip.text for strip in screen_rows(self.app.screen)]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def dialog(self):
        return self.app.top if self.app.top.is_modal else None

    async def settle(self):
        """Until nothing is left to handle or to lay out."""
        calm = 0
        while calm < 8 and self.app.is_running and not self.app._exit:
            await asyncio.sleep(0)
            if isinstance(self.app.page, TablePage) and not self.watching:
                self.app.page.moments.skip()
            app, screens = (
                self.app,
                self.app.shown[self.app.shown.index(self.app.page) :] if self.app.page else [],
            )
            widgets = [widget for screen in screens for widget in screen.walk_children(with_self=True)]
            busy = app.handling_key or app.message_queue_size
            busy = busy or any(each.message_queue_size or not each.is_mounted for each in widgets)
            for screen in () if busy else screens:
                if screen._layout_required or screen._scroll_required or screen._dirty_widgets:
                    screen._on_timer_update()
                    busy = busy or screen.is_active  # one underneath stays dirty while it is hidden
            calm = 0 if busy else calm + 1
        if self.app.failure:
            raise self.app.failure

    async def press(self, *steps):
        """Each step is key names parted by spaces, or a number of seconds."""
        for step in steps:
            if isinstance(step, str):
                for key in step.split():
                    self.send(key)
                    await self.settle()
            else:
                self.app.context.clock.advance(step)
                await self.settle()

    def send(self, key, after=1):
        """`after` is the seconds since the key before, which is how a held key is told."""
        character = key if len(key) == 1 else _CHARACTERS.get(key)
        event = events.Key(_character_to_key(key) if len(key) == 1 else key, character)
        event.time = self.key_time = self.key_time + after
        self.app.post_message(event)

    async def hold(self, key, delay=0.5, rate=0.03, repeats=20):
        """Each repeat is sent as soon as the one before has had its effect, or is waiting for the next."""
        for after in 1, delay, *[rate] * (repeats - 1):
            self.send(key, after)
            await self.settle()

    async def type(self, text):
        for character in text:
            self.send(character)
        await self.settle()

    async def click(self, text):
        """On the first cell of `text`, wherever it is on screen."""
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.click_at(line.index(text), y)

    async def click_at(self, x, y):
        self.send_click(x, y)
        await self.settle()

    def send_click(self, x, y):
        for kind in events.MouseDown, events.MouseUp:
            self.send_pointer(kind, x, y, button=1)

    def send_pointer(self, kind, x, y, button=0):
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))

    async def resize(self, width, height):
        size = self.app._driver._size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        while self.app.screen.outer_size != size and not self.app._exit:
            await asyncio.sleep(0.005)
        await self.settle()

    async def until(self, text):
        """For what takes real time, such as a thread or a socket."""
        async with asyncio.timeout(30):
            while text not in self.screen:
                await asyncio.sleep(0.005)
                await self.settle()


@asynccontextmanager
async def playing(opening, size=(80, 24), watching=False, **options):
    """`options` are those of `make_app`."""
    async with make_app(opening, **options).run_test(size=size) as pilot:
        player = Player(pilot, watching)
        await player.settle()
        yield player
    if pilot.app.failure:
        raise pilot.app.failure


def snapshot(snap_compare, opening, *steps, size=(80, 24), watching=False, **options):
    """Whether the screen after `steps` is the stored one."""

    async def play(pilot):
        player = Player(pilot, watching)
        await player.settle()
        await player.press(*steps)

    return snap_compare(make_app(opening, **options), terminal_size=size, run_before=play)
