"""Where the parts of the table go, for a terminal's size and a number of players."""

from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Region

from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY

_SEATS_IN_A_ROW = 5
_PILES_WIDTH = 40
_WIDEST = 180
_TALLEST = 56


class Form(Enum):
    LIST = auto()  # a line for each player, down to 40x16
    ROWS = auto()  # boxes along the top
    RING = auto()  # boxes around the piles


class Arrangement(NamedTuple):
    form: Form
    seats: Region
    piles: Region
    log: Region
    prompt: Region
    hand: Region
    hint: Region


class Ring(NamedTuple):
    top: Region  # of the table
    seats: list[Region]  # clockwise from the bottom
    piles: Region


def arrange(area: Region, seats: int) -> Arrangement:
    spare_x, spare_y = max(0, area.width - _WIDEST) // 2, max(0, area.height - _TALLEST) // 2
    area = area.shrink((spare_y, spare_x, spare_y, spare_x))
    if area.width < 78 or area.height < 22:
        return _compact(area, seats)
    roomy = area.height >= 28
    above, prompt, hand, hint = _from_bottom(area, 1, (MEDIUM if roomy else SMALL).height + 2, 1 + roomy)
    if area.width >= 118 and area.height >= 34:
        table, log = above.shrink((1, 1, 1, 1)).split_vertical(-max(38, area.width // 4))
        return Arrangement(Form.RING, table, ring(table, seats).piles, log, prompt, hand, hint)
    height = 4 if seats <= max(_SEATS_IN_A_ROW, area.width // 19) else 8 if above.height >= 17 else 6
    top, middle = above.split_horizontal(height)
    gap = int(middle.height > MEDIUM.height + 1)
    piles, log = middle.shrink((gap, 1, gap, 1)).split_vertical(max(_PILES_WIDTH, area.width // 2))
    return Arrangement(Form.ROWS, top, piles, log, prompt, hand, hint)


def _compact(area: Region, seats: int) -> Arrangement:
    rows = -(-seats // max(2, area.width // 20))
    hand_height = (SMALL if area.height >= 20 else TINY).height + 2
    spare = area.height - rows - hand_height - 4  # a row each for piles, log, prompt and hint
    text = 1 + (spare >= 2 and area.width < 70)
    spare -= 2 * (text - 1)
    above, prompt, hand, hint = _from_bottom(area, text, hand_height, text)
    top, middle = above.split_horizontal(rows)
    piles, log = middle.split_horizontal(TINY.height if spare >= 3 else 1)
    return Arrangement(Form.LIST, top, piles, log, prompt, hand, hint)


def _from_bottom(area: Region, *heights: int) -> list[Region]:
    """What is left above, and then a band for each height."""
    bands: list[Region] = []
    for height in reversed(heights):
        area, band = area.split_horizontal(area.height - height)
        bands.insert(0, band)
    return [area, *bands]


def ring(area: Region, seats: int) -> Ring:
    width, height = (22 if area.width >= 104 else 18), 4
    spare = max(0, area.height - 31) // 2
    area = area.shrink((spare, 2, spare, 2))
    others = seats - 1
    side = 0 if others < 3 else 1 if others < 6 else 2 if others < 9 else 3
    along = others - 2 * side
    top = area.shrink((height // 2, width // 2, height // 2 - 1, width // 2))

    def spread(start: int, length: int, size: int, number: int) -> list[int]:
        return [start + length * (2 * index + 1) // (2 * number) - size // 2 for index in range(number)]

    downward = spread(area.y + height, area.height - 2 * height, height, side)
    inset = width // 2 if along * (width + 1) <= top.width else 0
    corners = [
        (area.x + (area.width - width) // 2, area.bottom - height),
        *((area.x, y) for y in reversed(downward)),
        *((x, area.y) for x in spread(area.x + inset, area.width - 2 * inset, width, along)),
        *((area.right - width, y) for y in downward),
    ]
    middle = area.shrink((height, width, height, width))
    tall = min(middle.height, LARGE.height + 2)
    piles = Region(middle.x, middle.y + (middle.height - tall + 1) // 2, middle.width, tall)
    return Ring(top, [Region(x, y, width, height) for x, y in corners], piles)
