"""Where on the screen each sprite is, given how the table is laid out."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from tui.drawing.faces import LARGE, MEDIUM, SMALL, TINY
from tui.table.widgets.hand import Hand
from tui.table.widgets.log import Log
from tui.table.widgets.piles import Piles
from tui.table.widgets.seats import Form, Seats
from tui.table.widgets.sprites import Near, Sprite, Waypoint, WordBanner


class Places(NamedTuple):
    seats: Seats
    piles: Piles
    log: Log
    hand: Hand
    table_top: Region

    def of(self, sprite: Sprite) -> Region:
        if isinstance(sprite.start, Near):
            return self._near(sprite, sprite.start)
        assert sprite.end is not None
        # A card slows as it lands on the pile.
        way = sprite.progress * (2 - sprite.progress) if sprite.end == "discard" else sprite.progress
        start = self.hand.departure() if sprite.start == "hand" else self._region(sprite.start)
        middle = _middle(start).blend(_middle(self._region(sprite.end)), way)
        return _around(
            middle,
            sprite.picture.size(self._card_size(sprite.progress)),
            self.table_top.union(self.hand.region),
        )

    def _card_size(self, progress: float) -> Size:
        """It grows on its way to the discard pile."""
        landed = self._region("discard").size
        sizes = [size for size in (TINY, SMALL, MEDIUM, LARGE) if size.height <= landed.height] or [landed]
        return sizes[min(int(progress * len(sizes)), len(sizes) - 1)]

    def _region(self, spot: Waypoint) -> Region:
        if isinstance(spot, int):
            return self.seats.places()[spot].translate(self.seats.region.offset)
        if spot == "hand":
            return self.hand.arrival()
        pile, discard = self.piles.places()
        return (pile if spot == "pile" else discard).translate(self.piles.region.offset)

    def _near(self, sprite: Sprite, place: Near) -> Region:
        """A banner leaves the discard and the hand in sight, since the player may be deciding meanwhile."""
        if self.seats.form is Form.RING:
            near = self.piles.region if place.seat is None else self._region(place.seat)
            between_seats = self.seats.size.with_width(self.piles.size.width)
            return _around(_middle(near), sprite.picture.size(between_seats), self.seats.region)
        room = self.log.region.shrink((0, 0, 0, self.log.ruled))
        if self.seats.form is Form.LIST and not isinstance(sprite.picture, WordBanner):
            room = self.table_top
        # As wide as the log, and as high as a low one, so that no ends of its lines stick out.
        height = sprite.picture.size(room.size).height
        return Region(room.x, room.y, room.width, room.height if 1 < height == room.height - 1 else height)


def _middle(region: Region) -> Offset:
    return Offset(region.x + region.width // 2, region.y + region.height // 2)


def _around(middle: Offset, size: Size, within: Region) -> Region:
    return Region(middle.x - size.width // 2, middle.y - size.height // 2, *size).translate_inside(within)
