"""Snapshots of the home screen and the settings."""

import pytest

from engine.game.rules import KORBO
from tests.tui.home.at_home import folders_in, home
from tests.tui.player import Player, make_app, snapshot
from tests.tui.storage.records import write_record
from tui.drawing.palette import Depth
from tui.settings.screen import SettingsPage

SIZES = pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 50)], ids=lambda size: str(size[0]))


async def settings(app):
    app.open(SettingsPage())


def home_snapshot(snap_compare, tmp_path, size=(80, 24), **options):
    write_record(folders_in(tmp_path).records, 150, rules=KORBO)

    async def look(pilot):
        await Player(pilot).until("round 1")
        await Player(pilot).until("new today")
        await Player(pilot).press("down")

    app = make_app(home(), folders_in(tmp_path), **options)
    return snap_compare(app, terminal_size=size, run_before=look)


@SIZES
def test_home(snap_compare, tmp_path, size):
    assert home_snapshot(snap_compare, tmp_path, size)


def test_home_in_ascii_without_color(snap_compare, tmp_path):
    assert home_snapshot(snap_compare, tmp_path, ascii=True, depth=Depth.NONE)


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80", "40"])
def test_settings_in_the_light_theme(snap_compare, size):
    assert snapshot(snap_compare, settings, "down down right", size=size)


def test_a_key_that_is_taken(snap_compare):
    assert snapshot(snap_compare, settings, "end enter enter z down enter t")
