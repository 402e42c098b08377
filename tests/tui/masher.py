"""Drives the real application with random keys, clicks, pastes and resizes, under random rules.

It fails on any exception, on a page that Esc and Enter cannot get moving again, and on a character that
--ascii should have replaced. For a long run:

    python -m tests.tui.masher --inputs 200000

Host, Join and passing a table on are included in a network namespace that has only its loopback interface:

    unshare --map-root-user --net sh -c 'ip link set lo up && python -m tests.tui.masher'
"""

import argparse
import asyncio
import logging
import signal
import sys
import traceback
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from textual import events
from textual.widgets import Input

from engine.table.pace import Pace
from tests.tui.masher_places import AT_A_TABLE, SOUGHT, Places, places
from tests.tui.player import playing
from tui.context import Folders
from tui.dialogs.choice import Choice
from tui.dialogs.question import Question
from tui.dialogs.too_small import TooSmall
from tui.drawing.palette import THEMES, Depth
from tui.home.screen import HomePage
from tui.keys import BINDINGS
from tui.learn.lesson_screen import LessonPage
from tui.table.screen import TablePage
from tui.text.lines import plain

BOUND = [key for action, binding in BINDINGS.items() if action != "quit" for key in binding.keys]
KEYS = (
    BOUND
    + ["enter"] * 25
    + ["escape", "right", "down", "space", "tab"] * 4
    + ["é", "漢", "[", "+", "-", "D", "f5", "ctrl+q", "ctrl+u"]
    + ["alt+enter", "alt+left", "alt+d", "alt+q", "alt+1", "alt+shift+u"]
)
PASTES = "[b]x[/]", "\x1b[2J\x00", "漢字" * 30, "a\nb\r\n", "../..", "👩‍👩‍👧" * 9, ""
# The two largest come less often, since each costs as much to draw as four of the others.
SIZES = [(40, 16), (41, 17), (60, 20), (78, 24), (80, 24), (100, 30), (118, 36)] * 3 + [(160, 50), (200, 60)]
TOO_SMALL = [(12, 3)] * 2
POINTER_EVENTS = events.MouseScrollDown, events.MouseScrollUp, events.MouseScrollLeft, events.MouseMove
IN_A_MOMENT = ", in mid-moment"
_INPUTS_BETWEEN_CHECKS = 100
_INPUTS_ASTRAY = 15
_FROZEN_SECONDS = 60  # real ones, in which one input has not been handled


@contextmanager
def not_spinning():
    """A loop that never awaits is out of reach of asyncio's timeouts."""

    def fail(*_):
        raise AssertionError("spinning")

    signal.signal(signal.SIGVTALRM, fail)
    signal.setitimer(signal.ITIMER_VIRTUAL, _FROZEN_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class _FailOnError(logging.Handler):
    """A server only logs its faults."""

    def __init__(self, app):
        super().__init__(logging.ERROR)
        self.app = app

    def emit(self, record):
        self.app.fail(AssertionError(self.format(record)))


def _kind_of(screen):
    """Most questions are the same class, so they are told apart by their titles."""
    kind = type(screen).__name__
    return f"{kind}: {plain(screen._title)}" if type(screen) in (Choice, Question) else kind


class Masher:
    def __init__(self, place, seed, folder, running):
        self.place, self.rng, self.folder, self.running = place, Random(f"{place} {seed}"), folder, running
        self.seen = Counter()  # the inputs that each kind of page and dialog was given

    @property
    def ended(self):
        return self.player.app._exit

    @property
    def strayed(self):
        """Most ways lead to a table, where the other pages would get no more input."""
        at_a_table = self.seen[TablePage.__name__] + self.seen[TablePage.__name__ + IN_A_MOMENT]
        return self.place not in AT_A_TABLE and at_a_table > _INPUTS_ASTRAY

    @property
    def in_a_moment(self):
        page = self.player.app.page
        return isinstance(page, TablePage) and page.moments.frame is not None

    async def opening(self, app):
        # The application passes over errors in tasks that nobody waits for. Here they count.
        asyncio.get_running_loop().set_exception_handler(
            lambda loop, report: "exception" in report and app.fail(report["exception"])
        )
        logging.root.addHandler(server_faults := _FailOnError(app))
        self.running.callback(logging.root.removeHandler, server_faults)
        self.places = Places(app, self.rng, self.folder, self.running)
        await self.places.open(self.place)
        self.opened.set()

    async def run(self, inputs):
        """Makes that many inputs, or fewer if they happen to quit or to start a game."""
        rng, self.opened = self.rng, asyncio.Event()
        settings = {
            "pace": rng.choice(list(Pace)),
            "theme": rng.choice(THEMES),
            "ascii": rng.random() < 0.3,
            "hand_order": rng.choice(("color", "number", "drawn")),
            "animation": rng.random() < 0.5,
            "depth": rng.choice(list(Depth)),
            "size": rng.choice(SIZES),
            "seed": rng.randrange(10**6),
            "watching": rng.random() < 0.7,
        }
        folders = Folders(self.folder / "config", self.folder / "data")
        async with playing(self.opening, folders=folders, **settings) as self.player:
            async with self.not_freezing():
                while not (self.opened.is_set() or self.ended):
                    await self.player.settle()
            for made in range(1, inputs + 1):
                if self.ended or self.strayed:
                    break
                async with self.not_freezing():
                    with not_spinning():
                        await self.mash()
                        if made % _INPUTS_BETWEEN_CHECKS == 0 or made == inputs:
                            await self.check_not_stuck()

    @asynccontextmanager
    async def not_freezing(self):
        try:
            async with asyncio.timeout(_FROZEN_SECONDS):
                yield
        except TimeoutError:
            app = self.player.app
            nodes = [app, *(node for screen in app.shown for node in screen.walk_children(with_self=True))]
            busy = [node for node in nodes if node.message_queue_size or not node.is_running]
            raise AssertionError(f"frozen at {app.shown}, with {busy} busy:\n{self.player.screen}") from None

    async def mash(self):
        app = self.player.app
        if self.player.watching and isinstance(app.page, TablePage) and self.rng.random() < 0.4:
            await self.wait_for_a_moment()
        if self.ended:
            return
        self.seen[_kind_of(app.top) + IN_A_MOMENT * self.in_a_moment] += 1
        weights = {
            self.press: 55,
            self.type_ahead: 10,
            self.choose_row: 6,
            self.use_menu: 3,
            self.answer: 20 if isinstance(app.focused, Input) else 1,
            self.seek: 25 * (self.place in SOUGHT),
            self.play_on: 4,
            self.hold: 3,
            self.click: 13,
            self.scroll: 5,
            self.paste: 2,
            self.resize: 15 if self.in_a_moment else 2,
        }
        if isinstance(app.top, TooSmall):
            weights[self.resize] = 50
        await self.rng.choices(list(weights), weights.values())[0]()
        await self.pass_time(self.rng.choice((0, 0, 0.1, 0.5, 2)))
        if not self.ended and app.context.settings.ascii:
            assert self.player.screen.isascii(), f"not ASCII:\n{self.player.screen}"

    async def wait_for_a_moment(self):
        """And then for some way into it."""
        for _ in range(10):
            if self.in_a_moment:
                await self.player.press(self.rng.uniform(0, 0.3))
                return
            await self.player.press(0.25)

    async def press(self):
        self.player.send("ctrl+c" if self.rng.random() < 0.002 else self.rng.choice(KEYS))

    async def type_ahead(self):
        """Keys and clicks, faster than the screen, and with the table moving on meanwhile."""
        for key in self.rng.choices(KEYS, k=self.rng.randint(2, 8)):
            self.player.send(key, after=self.rng.choice((0, 0.05, 1)))
            if self.rng.random() < 0.2:
                self.player.send_click(*self._cell())
            if self.rng.random() < 0.3:
                self.player.app.context.clock.advance(1)
                await asyncio.sleep(0)

    async def choose_row(self):
        """Single keys seldom get far down a menu."""
        for key in ["down"] * self.rng.randint(1, 12) + ["enter"]:
            self.player.send(key)

    async def use_menu(self):
        await self.player.press(self.player.app.keymap.keys["menu"][0])
        if not self.ended:
            await self.rng.choice((self.seek, self.choose_row))()

    async def answer(self):
        """With what a question might take, such as a name or the table's code."""
        for key in "ctrl+u", *self.rng.choice(self.places.answers), "enter":
            self.player.send(key)

    async def seek(self):
        screen = self.player.screen
        in_sight = [words for words in SOUGHT.get(self.place, ()) if words in screen]
        await (self.player.click(self.rng.choice(in_sight)) if in_sight else self.press())

    async def play_on(self):
        """Single keys seldom get to the end of a round."""
        for _ in range(8):
            self.player.send("enter")
            await self.pass_time(5)

    async def hold(self):
        await self.player.hold(self.rng.choice(KEYS), repeats=self.rng.randint(2, 8))

    async def click(self):
        """Mostly on something that is drawn, and sometimes twice."""
        cell = self._cell()
        for _ in range(self.rng.choice((1, 1, 2))):
            await self.player.click_at(*cell)

    async def scroll(self):
        kind, cell = self.rng.choice(POINTER_EVENTS), self._cell()
        for _ in range(self.rng.randint(1, 5)):
            self.player.send_pointer(kind, *cell)

    async def paste(self):
        self.player.app.post_message(events.Paste(self.rng.choice(PASTES)))

    async def resize(self):
        """Sometimes with a key still to be handled."""
        if self.rng.random() < 0.5:
            await self.press()
        await self.player.resize(*self.rng.choice(SIZES + TOO_SMALL))

    async def pass_time(self, seconds):
        await self.player.press(seconds)
        if self.places.friend and not self.ended:
            acting = asyncio.ensure_future(self.places.friend.act())
            self.running.callback(acting.cancel)
            await asyncio.wait([acting], timeout=0.01)  # a move can be held until the clock moves
            if acting.done():
                acting.result()
            await asyncio.sleep(0.001)
            await self.player.settle()

    async def check_not_stuck(self):
        """At a table, Enter, `u` and time must bring the next decision. Elsewhere, Esc must lead out."""
        player, app = self.player, self.player.app
        if self.ended:
            return
        await player.resize(80, 24)
        page = app.page
        at_table = isinstance(page, TablePage)
        decision = page.session.update.decision if at_table else None
        for attempt in range(300):
            if self.ended or app.page is not page or (isinstance(page, HomePage) and not player.dialog):
                return
            if at_table and page.session.update.decision != decision:
                return
            playing_on = at_table and attempt % 10 > 3
            await player.press(f"{app.keymap.keys['uno'][0]} enter" if playing_on else "escape")
            if playing_on and isinstance(page, LessonPage):  # one of them insists on it
                await player.press(app.keymap.keys["challenge"][0])
            if not at_table and player.dialog and attempt % 3 == 2:
                await player.press(f"{app.keymap.keys['last'][0]} enter")  # the row that leaves
            await self.pass_time(1)
        raise AssertionError(f"stuck:\n{player.screen}")

    def _cell(self):
        size = self.player.app.size
        lines = [] if self.ended or self.rng.random() < 0.3 else self.player.lines
        drawn = [(x, y) for y, line in enumerate(lines) for x, cell in enumerate(line) if cell != " "]
        return self.rng.choice(drawn or [(self.rng.randrange(size.width), self.rng.randrange(size.height))])


async def mash(place, seed, inputs, seen):
    """Adds to `seen` the inputs that each kind of page and dialog was given."""
    with TemporaryDirectory() as folder:
        async with AsyncExitStack() as running:
            masher = Masher(place, seed, Path(folder), running)
            running.callback(seen.update, masher.seen)
            await masher.run(inputs)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--per-run", type=int, default=300, help="the most inputs for one application")
    parser.add_argument("--seed", type=int, default=1000, help="of the first run; each run takes the next")
    parser.add_argument("--place", choices=places(), action="append", help="to start from; by default, all")
    arguments, seen, failures = parser.parse_args(), Counter(), 0
    for seed, place in zip(count(arguments.seed), cycle(arguments.place or places())):
        if seen.total() >= arguments.inputs:
            break
        print(f"{seen.total():,} inputs so far; next: --place {place} --seed {seed}", flush=True)
        try:
            asyncio.run(mash(place, seed, arguments.per_run, seen))
        except Exception:
            failures += 1
            traceback.print_exc()
    for screen, inputs in seen.most_common():
        print(f"{inputs:9,} {screen}")
    sys.exit(f"{failures} runs failed." if failures else 0)


if __name__ == "__main__":
    main()
