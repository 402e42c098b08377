import pytest

from engine.bots.levels import Level
from engine.history.daily import played_by_hard
from engine.history.summary import summary_of
from engine.records.format import Moved
from engine.records.locks import hold
from engine.records.replay import Replay
from tests.tui.daily.playing_daily import daily, play_to_the_end
from tests.tui.home.at_home import at_home, choose, folders_in
from tests.tui.player import Player, make_app, playing
from tui.profile.result_lines import result_lines
from tui.text.lines import plain


def moves(record):
    return [(line.seat, line.move) for line, _ in Replay(record) if isinstance(line, Moved)]


def records(tmp_path):
    return sorted(folders_in(tmp_path).records.iterdir())


async def test_to_play_as_hard_does_is_to_play_hards_game(tmp_path):
    async with playing(daily(), folders=folders_in(tmp_path), pace="instant") as ada:
        today = ada.app.context.today()
        record = await play_to_the_end(ada, Level.HARD)
        lines = list(map(plain, await result_lines(ada.app.context.profile, record)))
    assert moves(record) == moves(played_by_hard(today))
    assert lines[0] == "Level with hard." and lines[1].endswith("streak 1") and "Your rating" in lines[2]
    assert ada.app.farewell.startswith(f"UNO daily {today}: me ")
    assert ada.app.farewell.endswith("Level with hard. Streak: 1")


async def test_there_is_one_attempt_which_can_be_left_and_carried_on(tmp_path):
    async with at_home(tmp_path, pace="instant") as ada:
        await ada.until("new today")
        await choose(ada, "Daily deal", "Finish it to start a streak")
        await choose(ada, "Deal", "Your turn")
        assert "Daily deal" in ada.lines[0] and not ada.app.page.session.update.table.tips
        await ada.press(1, "d")
        view = ada.app.page.session.update.view
        await ada.press("q")
        await choose(ada, "Leave the table", "▶ Continue")
        await ada.press("escape")
        await ada.until("Daily deal · 4 players")
    async with playing(daily(), folders=folders_in(tmp_path), pace="instant") as ada:
        await ada.until("Daily deal · one round")
        assert ada.app.page.session.update.view == view
        await play_to_the_end(ada)
    async with playing(daily(), folders=folders_in(tmp_path)) as ada:
        await ada.until("Streak: 1 day")
        await choose(ada, "Copy a line", "Copied")
        assert ada.app.clipboard.startswith("UNO daily") and ada.app.clipboard.isascii()
        await choose(ada, "Watch hard", "Replay · as Hard")
    assert len(records(tmp_path)) == 1


async def test_the_streak_grows_day_by_day_and_shows_at_home(tmp_path):
    for day in -2, -1:
        async with playing(daily(day), folders=folders_in(tmp_path), pace="instant") as ada:
            await play_to_the_end(ada)
    async with at_home(tmp_path) as ada:
        await ada.until("new today · streak 2")
        await choose(ada, "Daily deal", "Streak: 2 days. Today makes 3.")


async def test_a_rematch_is_an_ordinary_game(tmp_path):
    async with playing(daily(), folders=folders_in(tmp_path), pace="instant") as ada:
        await play_to_the_end(ada)
        assert plain(ada.app.page.heading()).startswith("Daily deal")
        session = ada.app.page.session
        session.finish_match()
        await ada.press(1)
        assert plain(ada.app.page.heading()).startswith("Classic")
        assert session.update.table.playing and session.update.table.tips
    again = summary_of(records(tmp_path)[1].read_bytes())
    assert (again.daily, again.rules_name) == (None, None)


async def test_a_deal_that_is_open_in_another_window_is_not_dealt_again(tmp_path):
    async with playing(daily(), folders=folders_in(tmp_path)) as ada:
        await ada.until("Your turn")
    [path] = records(tmp_path)
    with hold(path, "rb"):
        async with playing(daily(), folders=folders_in(tmp_path)) as ada:
            await ada.until("Another copy of uno is playing this match.")
    assert records(tmp_path) == [path]


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80", "40"])
def test_the_look_before_it_is_played(snap_compare, tmp_path, size):
    async def read(pilot):
        await Player(pilot).until("start a streak")

    assert snap_compare(
        make_app(daily(deal=False), folders_in(tmp_path)), terminal_size=size, run_before=read
    )
