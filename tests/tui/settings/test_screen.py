from tests.tui.home.at_home import at_home, choose, folders_in, go_to
from tui.storage.settings_file import load


def stored(tmp_path):
    return folders_in(tmp_path).settings.read_text().splitlines()[1:]


async def test_each_change_holds_at_once_and_is_saved(tmp_path):
    async with at_home(tmp_path) as ada:
        await choose(ada, "Settings", "Hand order")
        await ada.press("enter enter")
        assert ada.app.context.settings.name == "Ada"
        await ada.press("enter space enter")
        assert "A name needs at least one visible character." in ada.screen
        await ada.press("B o enter down left down right down enter down enter down enter down left")
        assert ada.screen.isascii()
        assert ada.app.context.settings == load(folders_in(tmp_path).settings)
        await ada.press("escape")
        assert "Welcome, Bo" in ada.screen
    assert stored(tmp_path) == [
        *('name = "Bo"', 'pace = "fast"', 'theme = "light"', "ascii = true"),
        *("animation = true", "bell = false", 'hand_order = "drawn"'),
    ]


async def test_the_tables_menu_saves_its_change_and_not_the_flags(tmp_path):
    async with at_home(tmp_path, name="Flagged", pace="slow") as ada:
        await choose(ada, "Quick play", "Pixel")
        await ada.press("q")
        await choose(ada, "Theme", "light")
    assert stored(tmp_path) == ['theme = "light"']


async def test_a_file_spoilt_meanwhile_is_left_alone_and_the_change_holds_for_now(tmp_path):
    path = folders_in(tmp_path).settings
    async with at_home(tmp_path) as ada:
        await choose(ada, "Settings", "Hand order")
        path.parent.mkdir()
        path.write_text("pace = 'warp'")
        await choose(ada, "Bell", "Not saved: pace cannot be 'warp'; use instant, fast, normal or slow")
        assert not ada.app.context.settings.bell
    assert path.read_text() == "pace = 'warp'"


async def test_a_key_is_rebound_by_pressing_it_and_then_plays(tmp_path):
    async with at_home(tmp_path) as ada:
        await choose(ada, "Settings", "Hand order")
        await choose(ada, "Keys", "move left")
        await choose(ada, "draw, take", "Press a key")
        for key, refusal in ("t", "The t key is taken"), ("enter", "cannot be changed"), ("7", "cannot be"):
            await ada.press(key)
            assert refusal in ada.screen
        await ada.press("; escape escape")
        await choose(ada, "Quick play", "; draw")
        await ada.press(1, "d")
        assert len(ada.app.page.session.update.view.hand) == 7
        await ada.press(1, ";")
        assert len(ada.app.page.session.update.view.hand) == 8
    assert load(folders_in(tmp_path).settings).keys == {"draw": ("semicolon",)}


async def test_one_key_or_all_can_be_reset(tmp_path):
    async with at_home(tmp_path) as ada:
        await choose(ada, "Settings", "Hand order")
        await choose(ada, "Keys", "move left")
        await ada.press("enter f2 down enter f3 down enter escape up x")
        assert load(folders_in(tmp_path).settings).keys == {"left": ("f2", "left")}
        await ada.press("end")
        await go_to(ada, "Reset all keys")
        await ada.press("enter enter")
        assert ada.app.context.settings.keys == load(folders_in(tmp_path).settings).keys == {}


async def test_a_dark_color_whose_key_was_given_away_says_that_it_has_none(tmp_path):
    async with at_home(tmp_path, keys={"draw": ("p",)}) as ada:
        await choose(ada, "Settings", "Hand order")
        await ada.press("end enter end")
        assert [line.split()[2] for line in ada.lines if "no key" in line] == ["purple"]
