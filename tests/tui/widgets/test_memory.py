"""What has been closed is freed, however long the game runs."""

import gc
import weakref

import pytest

from tests.engine.table.sitting import deal
from tests.net.club.visiting import arrive, finish, table_of
from tests.net.lan import Lan, caught_up, until
from tests.tui.home.at_home import at_home, choose
from tests.tui.join.club.at_club import over_ssh, seated
from tests.tui.player import at_table, playing


@pytest.fixture(autouse=True)
def older_objects_frozen():
    """A collection would otherwise go through all that earlier tests left."""
    gc.freeze()


def watched(screen):
    """Weak references to a screen's widgets, and to what they drew."""
    widgets = screen.walk_children(with_self=True)
    return [weakref.ref(each) for widget in widgets for each in (widget, widget._styles_cache)]


def alive(references):
    gc.collect()
    return [reference() for reference in references if reference() is not None]


@pytest.mark.parametrize("keys", ["q", "?", "s", "i", "right right enter"])
async def test_a_closed_dialog_is_freed_once_another_has_taken_its_place(keys):
    async with playing(at_table("wild red-1 red-3 | blue-2 blue-3")) as ada:
        await ada.press(keys)
        references = watched(ada.dialog)
        await ada.press("escape", keys.split()[-1], "escape q escape")
        assert alive(references) == []


@pytest.mark.parametrize("row", ["New game", "Settings", "History", "Learn"])
async def test_a_page_that_was_left_is_freed_once_another_has_taken_its_place(tmp_path, row):
    async with at_home(tmp_path) as ada:
        await choose(ada, row, "esc")
        references = watched(ada.app.page)
        await ada.press("escape")
        await until(lambda: all(session.ended for session in ada.app._sessions))
        await ada.until("Quick play")
        await choose(ada, row, "esc")
        await ada.press("q escape")
        await until(lambda: not alive(references))
        assert alive(references) == []


async def test_a_table_that_was_left_is_freed_though_its_session_is_kept(tmp_path):
    async with at_home(tmp_path) as ada:
        await choose(ada, "Quick play", "Pixel")
        session, references = ada.app.page.session, watched(ada.app.page)
        session.leave()
        await ada.until("Quick play")
        await ada.press("q escape")
        await until(lambda: not alive(references))
        assert session.ended and alive(references) == []


async def test_a_picker_is_freed_once_its_move_is_made():
    async with playing(at_table("wild red-1 red-3 | blue-2 blue-3")) as ada:
        await ada.press("right right enter")
        references = watched(ada.dialog)
        await ada.press("b q escape")
        assert alive(references) == []


async def test_an_ssh_guests_table_is_freed_in_the_lobby_after_the_match(tmp_path):
    async with Lan(tmp_path) as lan:
        await lan.serve()
        bo = await (await arrive(lan, "Bo")).create()
        async with over_ssh(lan, "ada") as ada:
            await ada.until("Bo's table")
            await ada.click("Bo's table")
            await ada.press("enter")
            await seated(ada)
            deal(table_of(lan, bo), "red-1", "blue-2")
            await caught_up(table_of(lan, bo), bo)
            await finish(bo)
            await ada.until("v review")
            references = watched(ada.app.page) + watched(ada.dialog)
            await ada.press(1, "enter")
            await ada.until("Lobby")
            await ada.press("q escape")
            await until(lambda: not alive(references), 5)
            assert alive(references) == []
