from itertools import combinations, product

from textual.geometry import Region

from tui.table.widgets.arrangement import Form, arrange, ring

SIZES = list(
    product([40, 59, 70, 77, 78, 80, 117, 118, 146, 160, 400], [14, 17, 20, 22, 27, 28, 33, 34, 48, 200])
)


def test_every_part_has_room_and_none_overlaps_another():
    for size, seats in product(SIZES, range(2, 11)):
        area = Region(0, 1, *size)
        where = arrange(area, seats)
        parts = list(where[1:])
        if where.form is Form.RING:
            parts[0:1] = ring(where.seats, seats).seats
        assert all(part.area and area.contains_region(part) for part in parts), (size, seats)
        assert not any(one.overlaps(other) for one, other in combinations(parts, 2)), (size, seats)
