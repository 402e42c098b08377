"""The banner of the home screen: the logo, and a fan of cards."""

from functools import cache

from textual.geometry import Offset, Region, Size

from engine.game.cards import Card
from tui.drawing.canvas import Canvas
from tui.drawing.faces import LARGE, MEDIUM, TINY, draw_card
from tui.drawing.font import large
from tui.drawing.pictures import draw_pixels

# A cell is two pixels, one above the other.
_LETTERS = (
    "##   ## ##   ##  ##### ",
    "##   ## ###  ## #######",
    "##   ## #### ## ##   ##",
    "##   ## ####### ##   ##",
    "##   ## ## #### ##   ##",
    "##   ## ##  ### ##   ##",
    "####### ##   ## #######",
    " #####  ##   ##  ##### ",
)
_OVAL = Size(33, 9)  # in cells
_AMPLE = Size(130, 24)  # room for it at twice the size, with a fan beside it and space around
_TILT = 0.09
_GAP = 2
_FAN = tuple(map(Card, ("red-7", "yellow-2", "green-5", "blue-9", "red-3", "yellow-8", "wild-draw4")))


def banner_height(room: Size) -> int:
    """Of the largest banner that fits."""
    if room.width >= _AMPLE.width and room.height >= _AMPLE.height:
        return _OVAL.height * 2
    return _OVAL.height if room.height >= _OVAL.height else TINY.height


def draw_banner(canvas: Canvas, at: Region) -> None:
    scale = at.height // _OVAL.height
    word = large("UNO")
    logo = _OVAL.width * scale or len(word[0])
    size, step = ((TINY, TINY.width), (MEDIUM, 8), (LARGE, 11))[scale]
    fitting = max(0, (at.width - logo - 2 * _GAP - size.width) // step + 1)
    cards = [*_FAN[: min(fitting, len(_FAN)) - 1], _FAN[-1]] if fitting > 1 else []
    fan = _GAP + size.width + step * (len(cards) - 1) if cards else 0
    x = at.x + (at.width - logo - fan) // 2
    if scale and (canvas.look.ascii or canvas.palette.page.bgcolor is None):
        _draw_letters(canvas, x, at.y, scale)
    elif scale:
        red, yellow = canvas.palette.fills["red"], canvas.palette.fills["yellow"]
        paints = {"R": red.bgcolor, "Y": yellow.bgcolor, "#": yellow.color}
        draw_pixels(canvas, Offset(x, at.y), _pixels(scale), paints)
    else:
        canvas.write_rows(x, at.y, word, ink="accent")
    spare, middle = at.height - size.height if scale else 0, (len(cards) - 1) / 2
    drops = [min(spare, round(abs(place - middle) ** 1.3 * 0.9)) for place in range(len(cards))]
    top = at.y + (at.height - size.height - max(drops, default=0)) // 2
    for place, (card, drop) in enumerate(zip(cards, drops, strict=True)):
        draw_card(canvas, Region(x + logo + _GAP + step * place, top + drop, *size), card)


def _draw_letters(canvas: Canvas, left: int, top: int, scale: int) -> None:
    """The logo without its oval, which needs both colors and half cells."""
    rows = [row.replace(" ", " " * scale).replace("#", "█" * scale) for row in _LETTERS for _ in range(scale)]
    canvas.write_rows(left, top + 1, rows, _OVAL.width * scale, "center", "accent")


@cache
def _pixels(scale: int) -> list[str]:
    """Yellow letters with a black shadow, on a tilted red oval."""
    width, height = _OVAL.width * scale, _OVAL.height * 2 * scale
    left, top = (width - len(_LETTERS[0]) * scale) // 2, (height - len(_LETTERS) * scale) // 2
    letters = {
        (left + x, top + y)
        for y in range(len(_LETTERS) * scale)
        for x in range(len(_LETTERS[0]) * scale)
        if _LETTERS[y // scale][x // scale] == "#"
    }

    def pixel(x: int, y: int) -> str:
        if (x, y) in letters:
            return "Y"
        if (x + 1, y - 1) in letters:
            return "#"
        across, down = x + 0.5 - width / 2, y + 0.5 - height / 2
        inside = (2 * across / width) ** 2 + (2.04 * (down + across * _TILT) / height) ** 2 <= 1
        return "R" if inside else "."

    return ["".join(pixel(x, y) for x in range(width)) for y in range(height)]
