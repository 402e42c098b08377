"""Snapshots of the lobby."""

import pytest
from msgspec.structs import replace

from engine.game.rules import FLIP, KORBO, NO_MERCY
from tests.tui.home.at_home import folders_in
from tests.tui.lobby.test_screen import INVITE, network_lobby, new_game
from tests.tui.player import Player, make_app
from tui.drawing.palette import Depth

SIZES = pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 50)], ids=lambda size: str(size[0]))


def lobby_snapshot(snap_compare, opening, keys="", size=(80, 24), wait_for="a round takes", **options):
    async def look(pilot):
        await Player(pilot).until(wait_for)
        await Player(pilot).press(keys)

    return snap_compare(make_app(opening, **options), terminal_size=size, run_before=look)


@SIZES
def test_new_game(snap_compare, tmp_path, size):
    opening = new_game(replace(KORBO, jump_in=True, teams="on", play_on=True))
    assert lobby_snapshot(snap_compare, opening, "tab down", size, folders=folders_in(tmp_path))


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80", "40"])
def test_network_lobby(snap_compare, size):
    opening = network_lobby("Ada", "Bo", invite=replace(INVITE, code="KQZTBCDF"))
    assert lobby_snapshot(snap_compare, opening, "/ h i enter", size)


def test_network_lobby_of_a_guest(snap_compare):
    assert lobby_snapshot(snap_compare, network_lobby("Bo", "Ada", rules=FLIP), size=(120, 44))


def test_an_impossible_game_in_ascii_without_color(snap_compare):
    opening = new_game(replace(NO_MERCY, mercy=0))
    assert lobby_snapshot(snap_compare, opening, "tab end", wait_for="Seats", ascii=True, depth=Depth.NONE)
