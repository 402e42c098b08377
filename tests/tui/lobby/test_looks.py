"""Snapshots of the lobby."""

import pytest
from msgspec.structs import replace

from engine.game.rules import KORBO
from tests.tui.home.at_home import folders_in
from tests.tui.lobby.test_screen import network_lobby, new_game
from tests.tui.player import snapshot

SIZES = pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 50)], ids=lambda size: str(size[0]))


@SIZES
def test_new_game(snap_compare, tmp_path, size):
    opening = new_game(replace(KORBO, jump_in=True))
    assert snapshot(snap_compare, opening, "tab down down", size=size, folders=folders_in(tmp_path))


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80", "40"])
def test_network_lobby(snap_compare, size):
    assert snapshot(snap_compare, network_lobby("Ada", "Bo"), "/ h i enter", size=size)


def test_network_lobby_of_a_guest(snap_compare):
    assert snapshot(snap_compare, network_lobby("Bo", "Ada"), size=(120, 44))
