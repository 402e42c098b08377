"""Makes the pictures in docs/ by playing the real application: `make screenshots`."""

import asyncio
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import KORBO
from scripts.svg import animation, picture, shapes
from tests.tui.player import playing
from tui.context import Folders
from tui.home.screen import HomePage
from tui.local.games import play

PICTURES = Path(__file__).parents[1] / "docs/pictures"
FRAME_SECONDS = 0.05
LOOK_SECONDS = 0.9  # that Ada takes over each decision


async def end_of_a_round(seed, seconds):
    """The last seconds of a round of Korbo's UNO, with Ada pressing Enter, and then its result."""

    async def opening(app):
        play(app, replace(KORBO, hand_size=5), ["Ada"], [Level.NORMAL] * 3)

    frames, waited = deque(maxlen=round(seconds / FRAME_SECONDS)), 0
    async with playing(opening, seed=seed, watching=True, animation=True) as ada:
        while "Round over" not in ada.screen or waited < 3:
            frames.append(list(shapes(ada.app)))
            waited = waited + FRAME_SECONDS if ada.dialog or "Your turn" in ada.screen else 0
            if "call UNO!" in ada.screen:
                await ada.press("u")
            elif waited > LOOK_SECONDS and "Round over" not in ada.screen:
                waited = 0
                await ada.press("enter")
            await ada.press(FRAME_SECONDS)
        return animation(ada.app.size, [(frame, FRAME_SECONDS) for frame in frames])


async def korbo_table(size, bots, seed):
    """Plays until there is a stack to answer, with cards to do it."""

    async def opening(app):
        play(app, KORBO, ["Ada"], [Level.NORMAL] * bots)

    async with playing(opening, size, seed=seed) as ada:
        for _ in range(500):
            view = ada.app.page.scene.view
            if view.moves > 8 and view.stacks[0] and len(set(view.leads)) > 1 and 6 <= len(view.hand) <= 10:
                return picture(ada.app)
            await ada.press("enter", 0.4)
    raise SystemExit("no such moment came: try another seed")


async def home():
    async def opening(app):
        app.open(HomePage())

    with TemporaryDirectory() as folder:
        async with playing(opening, folders=Folders(Path(folder), Path(folder))) as ada:
            ada.app.context.lan = lambda: None  # shows Host and Join, which are never opened here
            await ada.until("no saved match")
            await ada.press("down up")
            return picture(ada.app)


async def main():
    PICTURES.mkdir(exist_ok=True)
    pictures = {"play": end_of_a_round(3, 28), "large": korbo_table((150, 44), 5, 2), "home": home()}
    for name, making in pictures.items():
        (PICTURES / f"{name}.svg").write_text(await making, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
