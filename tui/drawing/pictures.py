"""The pictures on large cards, nine pixels by eight. Two pixels make a cell."""

from collections.abc import Mapping, Sequence
from functools import cache

from rich.color import Color
from rich.style import Style
from textual.geometry import Offset, Size

from tui.drawing.canvas import Canvas

PICTURE = Size(9, 4)

# `#` is the card's own ink, and R, Y, G and B are the four colors. Where there are no colors, a capital is
# drawn in ink and a small letter is left out. A card's letter and dots lie over the top two rows.
_SHEET = """
skip       reverse    reverse4   again      discard    flip       roulette
.........  .........  .........  .........  .........  .........  .........
.........  ..###....  .........  .........  ....#....  .........  .........
..####...  ...##....  ..###.#.#  ..####.#.  ....#....  .#######.  ...###...
.#...##..  ..#.#...#  ...##.#.#  .#....##.  ..#.#.#..  .#....##.  ..#...#..
.#..#.#..  .#.....#.  #.#.#.###  .#...###.  ...###...  .#...###.  .....#...
.#.#..#..  #...#.#..  ##......#  .#.......  ....#....  .#..####.  ....#....
.##...#..  ....##...  ###.....#  .#.....#.  .#.....#.  .#.#####.  .........
..####...  ....###..  .........  ..#####..  .#######.  .#######.  ....#....

wheel      to-color   swap       shuffle    rotate     star
.........  .........  .........  .........  .........  .........
.........  .........  ..#......  .........  .........  .........
..RR.BB..  .........  .##......  ##....###  .....#...  ....#....
.RRR.BBB.  .#..RR.BB  ########.  ..#..#.##  ......#..  ...###...
.RRR.BBB.  ###.RR.BB  .........  ...##....  .#######.  .#######.
.YYY.GGG.  .#..YY.GG  .########  ...##....  ......#..  ..#####..
.YYY.GGG.  ....YY.GG  ......##.  ..#..#.##  .....#...  ..##.##..
..YY.GG..  .........  ......#..  ##....###  .........  .##...##.

match      trade      draw-next  lottery    rainbow    explosive  war        override
.........  ..R......  ....#####  .........  .........  ......Y.Y  #.......#  .........
.........  .R.......  ....#yyy#  .#######.  ..RRRRR..  .....#.R.  .#.....#.  ....#....
GG.....GG  RRRRRR...  .G...#y#.  .#.###.#.  .RyyyyyR.  ....#.Y.Y  ..#...#..  ..RR#RR..
GG.###.GG  .R....Y..  GGG...#..  .#######.  RyyGGGyyR  ..BBB....  ...#.#...  .R.....R.
GG.....GG  ..R....Y.  .G...#.#.  .###r###.  RyGbbbGyR  .B#BBB...  .Y..#..Y.  ##..Y..##
GG.###.GG  ...YYYYYY  ....#.y.#  .#######.  RyGb.bGyR  .BBBBB...  ..Y#.#Y..  .R.....R.
GG.....GG  .......Y.  ....#yyy#  .#.###.#.  RyGb.bGyR  .BBBBB...  .RRY.YRR.  ..RR#RR..
.........  ......Y..  ....#####  .#######.  .........  ..BBB....  RR.....RR  ....#....
"""

Paints = Mapping[str, Color | None]  # by the letter of a pixel


@cache
def pictures() -> dict[str, list[str]]:
    """The rows of each, by name."""
    blocks = (map(str.split, block.splitlines()) for block in _SHEET.strip().split("\n\n"))
    return {name: rows for block in blocks for name, *rows in zip(*block, strict=True)}


def is_in_color(name: str) -> bool:
    return any(pixel.isalpha() for row in pictures().get(name, ()) for pixel in row)


def draw_pixels(canvas: Canvas, at: Offset, rows: Sequence[str], paints: Paints) -> None:
    """What is underneath shows where a pixel has no paint."""
    for y, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=True), at.y):
        for x, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), at.x):
            top, bottom = paints.get(upper), paints.get(lower)
            if upper in paints and lower in paints:
                # A background leaves no gap between rows, but needs a color.
                glyph = "█" if bottom is None else " " if top == bottom else "▀"
                canvas.put(x, y, glyph, Style(color=top, bgcolor=bottom))
            elif upper in paints or lower in paints:
                canvas.put(x, y, "▀" if upper in paints else "▄", Style(color=top or bottom))
