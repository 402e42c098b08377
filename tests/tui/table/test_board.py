from itertools import combinations

import pytest

from engine.table.commands import Configure
from tests.tui.player import at_table, playing
from tests.tui.table.positions import flip
from tui.table.widgets.seat import BOX_HEIGHT, TALL_BOX_HEIGHT
from tui.table.widgets.seats import Form

WIDTHS = 40, 59, 77, 78, 117, 118, 146, 400
HEIGHTS = 16, 19, 22, 24, 29, 30, 34, 35, 200


def classic(seats):
    return at_table(" | ".join(["red-1 red-2"] * seats))


@pytest.mark.parametrize(
    ("table", "seats"), [*((classic, seats) for seats in (2, 5, 6, 7, 10)), (flip, 4), (flip, 10)]
)
async def test_every_part_has_room_and_none_overlaps_another(table, seats):
    async with playing(table(seats)) as ada:
        board = ada.app.page.board
        await ada.press("right")  # to a card whose advice fits one row
        for size in zip(WIDTHS * len(HEIGHTS), HEIGHTS * len(WIDTHS), strict=True):
            if size[0] * size[1] > 20_000:
                continue
            await ada.resize(*size)
            parts = [
                part.region for part in (board.piles, board.log_pane, board.prompt, board.hand, board.advice)
            ]
            parts += (
                board.seats.ring(board.seats.region).seats
                if board.seats.form is Form.RING
                else [board.seats.region]
            )
            area = ada.app.size.region.shrink((1, 0, 1, 0))
            assert all(part.area and area.contains_region(part) for part in parts), size
            assert not any(one.overlaps(other) for one, other in combinations(parts, 2)), size


async def test_long_advice_takes_another_row_rather_than_being_cut_off():
    async with playing(flip(10), size=(40, 16)) as ada:
        assert "hand over." in ada.screen and "Your turn" in ada.screen


async def test_the_table_is_round_from_120x35():
    async with playing(classic(4), size=(120, 35)) as ada:
        assert ada.app.page.board.seats.form is Form.RING


async def test_a_cursor_key_lays_nothing_out():
    async with playing(at_table("red-1 blue-2 green-3 | red-1 red-2")) as ada:
        layouts = []
        ada.app.page.screen_layout_refresh_signal.subscribe(ada.app.page, layouts.append, immediate=True)
        await ada.press("right right")
        assert "Blue 2" in ada.screen and not layouts


async def test_the_seats_grow_when_the_hands_are_opened_in_mid_game():
    async with playing(at_table("red-1 red-2 | red-3 red-4", people=("Ada", "Bo"))) as ada:
        seats = ada.app.page.board.seats
        for open_hands, height in (True, TALL_BOX_HEIGHT), (False, BOX_HEIGHT):
            ada.app.page.session.send(Configure(open_hands=open_hands))
            await ada.settle()
            assert seats.size.height == height
