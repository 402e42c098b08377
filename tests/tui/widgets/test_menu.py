from rich.style import Style
from textual import events

from tests.tui.player import playing
from tui.widgets.menu import Menu, Row
from tui.widgets.menu_page import MenuPage


async def empty_page(app):
    app.open(MenuPage())


async def test_rows_that_look_the_same_are_not_drawn_again_but_do_their_new_work():
    chosen = []
    async with playing(empty_page) as player:
        menu = player.app.page.menu
        menu.rows = [Row("Deal", lambda: chosen.append("old"))]
        drawn = list(menu.options)
        menu.rows = [Row("Deal", lambda: chosen.append("new"))]
        await player.press("enter")
        assert chosen == ["new"] and list(menu.options) == drawn


async def test_a_row_shows_its_new_value_and_help():
    async with playing(empty_page) as player:
        for value, help in ("slow", "For children."), ("fast", "For children."), ("fast", "For experts."):
            player.app.page.menu.rows = [Row("Pace", value=value, help=help)]
            await player.settle()
            assert value in player.screen and help in player.screen


async def test_a_page_key_that_comes_before_the_rows_are_laid_out_leaves_the_cursor():
    async with playing(empty_page) as player:
        menu = Menu([Row("One"), Row("Two")])
        await player.app.page.mount(menu)
        menu.display, menu.rows = False, [Row("One"), Row("Two"), Row("Three")]
        await player.settle()
        for action in "page_down", "page_up":
            await menu.run_action(action)
        assert menu.highlighted == 0


async def test_a_click_on_a_row_that_has_just_gone_does_nothing():
    chosen = []
    async with playing(empty_page) as player:
        menu = player.app.page.menu
        menu.rows = [Row("One", lambda: chosen.append("One"))]
        for place in 1, 0:
            on_row = Style.from_meta({"option": place})
            menu.post_message(events.Click(menu, 0, 0, 0, 0, 1, False, False, False, style=on_row))
            await player.settle()
            assert chosen == ["One"] * (place == 0)
