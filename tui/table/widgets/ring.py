"""Where the seats and the piles go on a round table."""

from typing import NamedTuple

from textual.geometry import Region

from tui.drawing.faces import LARGE


class Ring(NamedTuple):
    top: Region  # of the table
    seats: list[Region]  # clockwise from the bottom
    piles: Region


def ring(area: Region, seats: int, height: int) -> Ring:
    """`height` is that of a seat, if there is room for it."""
    width = 22 if area.width >= 104 else 18
    spare = max(0, area.height - 31) // 2
    area = area.shrink((spare, 2, spare, 2))
    others = seats - 1
    side = 0 if others < 3 else 1 if others < 6 else 2 if others < 9 else 3
    height = min(height, area.height // (side + 2), (area.height - LARGE.height) // 2)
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
