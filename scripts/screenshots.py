"""Makes the pictures in docs/ by playing the real application: `make screenshots`."""

import asyncio
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.terminal_theme import DEFAULT_TERMINAL_THEME

from engine.bots.levels import Level
from engine.game.rules import KORBO
from tests.tui.player import playing
from tui.context import Folders
from tui.drawing.cells import cells
from tui.home.screen import HomePage
from tui.local_games import play
from tui.terminal.app import screen_rows

PICTURES = Path(__file__).parents[1] / "docs/pictures"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
# Drawn as rectangles (left, top, width, height, in cells), since fonts leave gaps between them.
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 0.5), "▌": (0, 0, 0.5, 1)}


def rectangle(x, y, width, height, color):
    return (
        f'<rect x="{x * CELL_WIDTH:g}" y="{y * CELL_HEIGHT:g}" width="{width * CELL_WIDTH:g}" '
        f'height="{height * CELL_HEIGHT:g}" fill="{color}"/>'
    )


def picture(app):
    shapes, letters = [], []
    for y, strip in enumerate(screen_rows(app.screen)):
        x = 0
        for text, own, _ in strip:
            style = app.look.palette.page + own
            ink, paper = (
                color.get_truecolor(DEFAULT_TERMINAL_THEME).hex for color in (style.color, style.bgcolor)
            )
            row = list(enumerate(cells(text), x))
            shapes.append(rectangle(x, y, len(row), 1, paper))
            x += len(row)
            for column, cell in row:
                if cell in BLOCKS:
                    left, top, width, height = BLOCKS[cell]
                    shapes.append(rectangle(column + left, y + top, width, height, ink))
            bold = ' font-weight="bold"' if style.bold else ""
            spans = "".join(
                f'<tspan x="{column * CELL_WIDTH}">{escape(cell)}</tspan>'
                for column, cell in row
                if cell.strip() and cell not in BLOCKS
            )
            if spans:
                letters.append(f'<text y="{y * CELL_HEIGHT + 14}" fill="{ink}"{bold}>{spans}</text>')
    width, height = app.size.width * CELL_WIDTH + 2 * MARGIN, app.size.height * CELL_HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-MARGIN} {-MARGIN} {width} {height}" '
            f'width="{width}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
            f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" rx="8" fill="#121212"/>',
            '<g shape-rendering="crispEdges">',
            *shapes,
            "</g>",
            *letters,
            "</svg>\n",
        ]
    )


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
    pictures = {"table": korbo_table((80, 24), 3, 4), "large": korbo_table((150, 44), 5, 2), "home": home()}
    for name, making in pictures.items():
        (PICTURES / f"{name}.svg").write_text(await making, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
