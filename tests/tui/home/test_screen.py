import pytest

from engine.bots.levels import Level
from engine.game.rules import CLASSIC, KORBO, OFFICIAL
from engine.records.locks import hold
from engine.records.replay import Replay
from tests.engine.history.matches import quick, store
from tests.tui.home.at_home import at_home, choose, folders_in, go_to, gone, leave_table
from tests.tui.storage.records import damage, write_record
from tui.home.screen import HomePage
from tui.storage import setup
from tui.widgets.text import Caption


def seats(player):
    return [(seat.name, seat.bot) for seat in player.app.page.session.update.table.seats]


async def test_enter_starts_one_game_and_continue_comes_back_to_it(tmp_path):
    async with at_home(tmp_path) as ada:
        await ada.until("no saved match")
        ada.send("enter")
        ada.send("enter", after=0.05)
        await ada.until("Pixel")
        await ada.press(1, "d")
        view = ada.app.page.session.update.view
        await leave_table(ada)
        await ada.until("Classic · 4 players")
        await choose(ada, "Continue", "Pixel")
        assert ada.app.page.session.update.view == view
    assert len(list(folders_in(tmp_path).records.iterdir())) == 1


async def test_the_last_set_up_is_where_the_next_run_starts(tmp_path):
    async with at_home(tmp_path) as ada:
        await choose(ada, "New game", "Start the game")
        await ada.press("down down right down x down down enter B o enter tab left left left tab home enter")
        await ada.until("first to 500")
    async with at_home(tmp_path, name="Cy") as cy:
        assert "Korbo · 2 people, 2 bots" in cy.screen
        await choose(cy, "Quick play", "first to 500")
        assert seats(cy) == [("Cy", None), ("Pixel", Level.HARD), ("Mango", Level.NORMAL), ("Bo", None)]


async def test_rules_from_flags_hold_for_one_run(tmp_path):
    async with at_home(tmp_path, rules=OFFICIAL) as ada:
        await choose(ada, "New game", "Start the game")
        await ada.press("a enter")
        await ada.until("first to 500")
        await leave_table(ada)
        assert "Official · 4 normal bots" in ada.screen
    assert setup.load(folders_in(tmp_path).setup) == setup.Setup(CLASSIC, (), (Level.NORMAL,) * 4)


async def test_each_page_opens_and_esc_comes_back_but_never_quits(tmp_path):
    async with at_home(tmp_path) as ada:
        for label in "New game", "Join", "Daily deal", "Learn", "History", "Settings":
            await choose(ada, label, f"UNO  {label}")
            await ada.press("escape")
            await ada.until("Quick play")
        await ada.press("escape escape")
        assert isinstance(ada.app.page, HomePage)
        await ada.press("enter")
        assert await gone(ada)


async def test_host_listens_where_the_context_says(tmp_path):
    async with at_home(tmp_path, rules=KORBO) as ada:
        await choose(ada, "Host", "uno join 127.0.0.1:")
        assert "Lobby · Korbo" in ada.screen


@pytest.mark.parametrize("size", [(80, 24), (80, 20), (40, 20), (100, 32)], ids=str)
async def test_the_menu_has_its_frame_and_all_its_rows(tmp_path, size):
    async with at_home(tmp_path, size=size) as ada:
        first, last = (
            next(y for y, line in enumerate(ada.lines) if row in line) for row in ("Quick play", "Quit")
        )
        assert "╭──" in ada.lines[first - 1] and "╰──" in ada.lines[last + 1]
        assert "Deal at once" in ada.lines[last + 2]


async def test_a_torn_last_line_is_dropped_and_play_goes_on(tmp_path):
    path = write_record(folders_in(tmp_path).records, 90)
    whole = path.read_bytes()
    path.write_bytes(whole + b'{"seat":0,"do":"pl')
    async with at_home(tmp_path) as ada:
        await go_to(ada, "Continue")
        await ada.until("Classic, begun 1 hour ago: Ada and Pixel.")
        await choose(ada, "Continue", "Your turn")
        await ada.press(9, "enter enter", 9)
    assert path.read_bytes().startswith(whole)
    assert len(list(Replay(path.read_bytes()))) > len(list(Replay(whole)))


async def test_a_damaged_record_is_reported_and_the_one_before_can_be_played(tmp_path):
    write_record(folders_in(tmp_path).records, 2, person="Old")
    data = damage(bad := write_record(folders_in(tmp_path).records, 1))
    async with at_home(tmp_path) as ada:
        await choose(ada, "Continue", "The one before")
        assert ada.dialog.query_one(Caption).line.startswith(f"{bad}, line 3: This line cannot be read")
        await ada.press("enter")
        await ada.until("Your turn")
        assert seats(ada)[0] == ("Old", None)
    assert bad.read_bytes() == data


async def test_a_match_in_use_is_named_and_can_be_had_once_it_is_free(tmp_path):
    with hold(write_record(folders_in(tmp_path).records, 1), "rb") as other_copy:
        async with at_home(tmp_path) as ada:
            await ada.until("open in another window")
            await choose(ada, "Continue", "Another copy of uno is playing")
            other_copy.close()
            await ada.press("enter")
            await choose(ada, "Continue", "Classic · one round")
            assert seats(ada)[0] == ("Ada", None)


@pytest.mark.parametrize("keys", ["enter", "down down enter"])
async def test_a_data_folder_that_cannot_be_written_is_shown_and_play_goes_on(tmp_path, keys):
    folders_in(tmp_path).data.touch()
    async with at_home(tmp_path) as ada:
        await ada.press(keys)
        await ada.until("Pixel")
        await ada.press("enter" if "Start the game" in ada.screen else "")
        await ada.until("Not saved")
        await ada.press(1, "d")
        assert len(ada.app.page.session.update.view.hand) == 8


async def test_quick_play_keeps_the_seats_and_the_name_of_the_rules(tmp_path):
    setup.save(folders_in(tmp_path).setup, setup.Setup(KORBO, rules_name="Mum's rules", order=(2, 0, 1, 3)))
    async with at_home(tmp_path) as ada:
        assert "Mum's rules · 3 normal bots" in ada.screen
        await choose(ada, "Quick play", "first to 500")
        assert [name for name, _ in seats(ada)] == ["Mango", "Ada", "Pixel", "Turbo"]


async def test_a_quick_game_does_not_bury_a_long_match(tmp_path):
    records = folders_in(tmp_path).records
    write_record(records, 3 * 24 * 60, 400, OFFICIAL, person="Old", bots=3, rounds=2)
    write_record(records, 5)
    async with at_home(tmp_path) as ada:
        await ada.until("Classic · 2 players · 1 more")
        await choose(ada, "Continue", "3 days ago")
        assert "▶ Classic · 2 players" in ada.screen
        await choose(ada, "Official · round 2 · 4 players", "first to 500")
        assert seats(ada)[0] == ("Old", None)


async def test_an_enter_that_is_typed_ahead_gets_the_choice_too(tmp_path):
    for minutes_ago in 5, 9:
        write_record(folders_in(tmp_path).records, minutes_ago)
    async with at_home(tmp_path) as ada:
        ada.app.page.workers.cancel_node(ada.app.page)
        ada.app.page.saved = None
        await choose(ada, "Continue", "9 minutes ago")


async def test_the_rating_is_shown_once_a_match_is_rated(tmp_path):
    async with at_home(tmp_path) as ada:
        await ada.until("new today")
        assert "rating" not in ada.screen
    store(folders_in(tmp_path).records, quick(bots=[None, "normal"]))
    async with at_home(tmp_path) as ada:
        await ada.until("rating 1527?")


@pytest.mark.parametrize("width", [40, 80, 160])
async def test_the_whole_menu_and_its_help_fit_at_any_height(tmp_path, width):
    async with at_home(tmp_path) as ada:
        for height in 16, 17, 19, 20, 22, 23, 24, 25, 26, 32, 39:
            await ada.resize(width, height)
            assert "Quit" in ada.screen and "the rules." in ada.screen, height
