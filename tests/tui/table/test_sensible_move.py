from engine.game.rules import KORBO
from tests.tui.player import at_table, playing

OTHER = "blue-1 blue-2 green-3 yellow-4 yellow-7"


def cursor(player):
    return player.app.page.selection.cursor.card


async def test_under_a_draw_next_the_cursor_avoids_a_high_number():
    opening = at_table(f"red-8 red-9 red-skip blue-1 | draw-next {OTHER}", KORBO, first=1)
    async with playing(opening) as ada:
        await ada.press(3)
        assert ada.app.page.scene.view.draw_next and cursor(ada) == "red-skip"


async def test_it_keeps_to_the_longest_color_and_of_equals_takes_the_leftmost():
    async with playing(at_table(f"red-1 blue-5 blue-7 blue-8 wild | {OTHER}")) as ada:
        assert cursor(ada) == "blue-5"
    async with playing(at_table(f"red-9 red-1 red-3 | {OTHER}")) as ada:
        assert cursor(ada) == "red-1"


async def test_a_swap_starts_on_the_smallest_hand():
    async with playing(
        at_table(f"red-7 blue-1 blue-3 blue-4 | {OTHER} | red-1 red-2", seven_zero=True)
    ) as ada:
        await ada.press("enter enter")
        assert ada.app.page.scene.view.hand == ("red-1", "red-2")


async def test_a_click_clears_a_tip():
    async with playing(at_table(f"red-1 red-skip blue-9 | {OTHER}")) as ada:
        await ada.press("t")
        assert "Tip" in ada.lines[-2]
        await ada.click("Draw")
        assert "Tip" not in ada.lines[-2]
