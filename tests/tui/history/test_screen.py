import time

import pytest
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import FLIP, NO_MERCY
from engine.history.file_archive import FileArchive, records_in
from engine.history.rating import BOT_RATINGS
from engine.records.locks import hold
from tests.engine.history.matches import LOCAL, NETWORK, TEN_PLAYERS, TWELVE_ROUNDS, UNFINISHED, quick, store
from tests.tui.player import Player, make_app, playing
from tests.tui.storage.records import TO_THE_END, as_mine, write_record
from tui.context import Folders
from tui.drawing.palette import Depth
from tui.history.screen import HistoryPage
from tui.home.screen import HomePage
from tui.widgets import background_work


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """A relative path, a fixed time zone and fixed ratings for the bots, since all are shown."""
    monkeypatch.setitem(BOT_RATINGS, Level.EASY, 1250)
    monkeypatch.setitem(BOT_RATINGS, Level.HARD, 1700)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(time, "localtime", time.gmtime)
    return Folders(tmp_path, tmp_path.relative_to(tmp_path))


async def history(app):
    app.open(HistoryPage())


def fill(folders):
    paths = TEN_PLAYERS, UNFINISHED, LOCAL, NETWORK, TWELVE_ROUNDS
    store(folders.records, b"junk\n", *(path.read_bytes() for path in paths))


def fill_with_editions(folders):
    """The newest is a match of teams, to two wins."""
    as_mine(write_record(folders.records, 9, TO_THE_END, NO_MERCY, bots=3))
    rules = replace(FLIP, teams="on", target_wins=2)
    as_mine(write_record(folders.records, 1, TO_THE_END, rules, bots=3, rounds=3))


def test_the_look_of_other_editions(snap_compare, folders):
    async def read(pilot):
        await Player(pilot).until("of 2 (")

    fill_with_editions(folders)
    assert snap_compare(make_app(history, folders), terminal_size=(80, 24), run_before=read)


async def test_enter_replays_the_chosen_match_and_esc_comes_back_to_it(folders):
    fill(folders)
    async with playing(history, folders=folders) as ada:
        await ada.until("won 1 of 4 (25%) · 1 damaged")
        await ada.press("down enter")
        await ada.until("Replay · as Ada · Korbo")
        await ada.press("escape")
        assert "▶ 2027-01-15 08:00  Lost  -25     Korbo         network: Bo, Zoë, Mango" in ada.screen


async def test_a_saved_sets_name_is_shown_here_and_in_the_replay(folders):
    as_mine(write_record(folders.records, 1, TO_THE_END, rules_name="Mum's\x1b rules"))
    async with playing(history, folders=folders) as ada:
        await ada.until("Mum's rules · one round")
        assert ada.screen.count("Mum's rules") == 2  # in its row too
        await ada.press("right")
        await ada.until("Mum's rules (Classic")
        await ada.press("left enter")
        await ada.until("Replay · as Ada · Mum's rules")


async def test_a_damaged_record_is_reported_and_left_untouched(folders):
    [path] = store(folders.records, damaged := quick().replace(b'"red-1"]}', b'"red-9"]}'))
    async with playing(history, folders=folders) as ada:
        await ada.until("Damaged, and left as it is. records/00000.jsonl, line 4")
        await ada.press("enter")
        assert "No replay" in ada.screen
    assert path.read_bytes() == damaged


async def test_a_statistic_leads_to_its_matches(folders):
    store(folders.records, quick(), quick(False, players=["Ada", "Cy"]), quick())
    async with playing(history, folders=folders) as ada:
        await ada.until("won 2 of 3")
        await ada.press("left left down")
        assert "Bo: you won 2 of 2. Winning streak: 2 now" in ada.screen
        await ada.press("enter")
        assert (ada.screen.count("Won"), "Cy" in ada.screen) == (2, False)
        await ada.press("escape")
        assert "[By opponent]" in ada.screen
        await ada.click("Matches")
        assert "Cy" in ada.screen


async def test_keys_work_before_anything_is_read_and_the_rest_fills_in(folders, monkeypatch):
    work_for = background_work._work_for
    monkeypatch.setattr(background_work, "_work_for", lambda seconds, steps: True)
    store(folders.records, *[quick()] * 40)
    async with playing(history, folders=folders) as ada:
        await ada.press("end")
        assert "reading 0 of 40" in ada.screen and "00000.jsonl" in ada.screen
        await ada.press("right")
        monkeypatch.setattr(background_work, "_work_for", work_for)
        await ada.until("you won 40 of 40")
    assert {path.name for path in folders.data.iterdir()} == {"records", "history.index"}


@pytest.mark.parametrize("guest", [False, True])
async def test_with_no_matches_every_key_is_harmless(folders, guest):
    async with playing(history, folders=None if guest else folders) as ada:
        await ada.press("down end pageup enter x v space right enter down right right enter x right")
        assert "No matches yet" in ada.screen
    assert not any(folders.data.iterdir())


async def test_a_match_with_no_deal_and_odd_names_is_drawn_at_any_size(folders):
    odd = quick(players=["\x1b[31m[b]头" * 30, ""], rules={"preset": "official"})
    store(folders.records, odd, odd.splitlines(True)[0])
    async with playing(history, folders=folders, size=(40, 16)) as ada:
        await ada.until("Unfinished")
        await ada.press("enter")
        assert "first deal" in ada.screen
        await ada.press("escape down")
        assert "[31m[b]" in ada.screen and "\x1b" not in ada.screen


def against_a_bot(*results):
    return [quick(won, bots=[None, "normal"]) for won in results]


async def test_an_unfinished_match_is_continued_from_its_row(folders):
    write_record(folders.records, 9, person="Old")
    write_record(folders.records, 5, network=True)
    write_record(folders.records, 1)

    async def over_home(app):
        app.open(HomePage())
        app.open(HistoryPage())

    async with playing(over_home, folders=folders) as ada:
        await ada.until("network: Ada")
        await ada.press("down")
        assert "continue" not in ada.lines[-1]
        await ada.press("space down")
        assert "space continue" in ada.lines[-1]
        await ada.press("space")
        assert ada.app.page.session.update.table.seats[0].name == "Old"
        assert [type(page) for page in ada.app.pages[:-1]] == [HomePage]


async def test_a_match_is_deleted_only_on_a_clear_yes_and_the_rating_forgets_it(folders):
    lost, won = store(folders.records, *against_a_bot(False, True))
    async with playing(history, folders=folders) as ada:
        await ada.until("won 1 of 2")
        await ada.press("down x enter")
        assert lost.exists()
        await ada.press("x down enter")
        await ada.until("won 1 of 1")
        assert (lost.exists(), won.exists(), "Lost" in ada.screen) == (False, True, False)
        await ada.press("x down enter")
        await ada.until("No matches yet")


async def test_a_match_that_is_being_played_is_neither_deleted_nor_continued(folders):
    with hold(path := write_record(folders.records, 1), "rb"):
        async with playing(history, folders=folders) as ada:
            await ada.until("Unfinished")
            for keys in "x down enter", "escape space":
                await ada.press(keys)
                assert "Another copy of uno is" in " ".join(ada.screen.replace("│", "").split())
    assert path.exists()


async def test_files_that_are_only_looked_at_cannot_be_deleted_or_continued(folders):
    paths = [write_record(folders.records, minutes_ago) for minutes_ago in (1, 2)]

    async def opening(app):
        app.open(HistoryPage(paths))

    async with playing(opening, folders=folders) as ada:
        await ada.until("Unfinished")
        await ada.press("x space")
        assert ada.app.top is ada.app.page and isinstance(ada.app.page, HistoryPage)


async def test_a_finished_match_is_reviewed_from_its_row(folders):
    as_mine(write_record(folders.records, 1, TO_THE_END))
    async with playing(history, folders=folders) as ada:
        await ada.until("v review")
        await ada.press("v")
        await ada.until("UNO  Review")


async def test_a_long_list_can_be_scrolled_and_jumped_to_its_end(folders):
    store(folders.records, quick(players=["Ada", "First"]), *[quick()] * 250)
    async with playing(history, folders=folders) as ada:
        await ada.until("won 251")
        await ada.press("pagedown " * 15)
        assert ada.app.focused.highlighted > 100
        await ada.press("end")
        await ada.until("First")
        assert ada.app.focused.highlighted == 250


async def test_progress_reviews_each_match_once(folders):
    as_mine(write_record(folders.records, 1, TO_THE_END))
    async with playing(history, folders=folders) as ada:
        await ada.until("of 1 (")
        assert not ada.app.page.archive.entries[0].reviewed
        await ada.press("left")
        await ada.until("% on average")
        assert "1 of 10 matches to settle" in ada.screen
    assert FileArchive(records_in(folders.records), folders.history_index).entries[0].accuracy > 0


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=["80", "40"])
def test_the_look_of_progress(snap_compare, folders, monkeypatch, size):
    store(folders.records, *against_a_bot(*(result == "w" for result in "llwlwwlwwwlwwllwwwwlww")))
    archive = FileArchive(records_in(folders.records), folders.history_index)
    list(archive.reading())
    for place, entry in enumerate(archive.entries):
        archive.keep_accuracy(entry, 98 - place - place * 7 % 11)
    archive.save()

    async def look(pilot):
        await Player(pilot).until("of 22 (")
        await Player(pilot).press("left")

    assert snap_compare(make_app(history, folders), terminal_size=size, run_before=look)


LOOKS = {
    "scores": ("", {}),
    "one_round": ("down down", {}),
    "plain": ("", {"ascii": True, "depth": Depth.NONE}),
    "ten_players_plain": ("end up", {"ascii": True, "depth": Depth.NONE}),
    "damaged": ("end", {}),
    "by_opponent": ("left left down", {}),
    "small": ("down", {"size": (40, 16)}),
    "small_by_rules": ("right", {"size": (40, 16)}),
    "large": ("", {"size": (160, 50)}),
}


@pytest.mark.parametrize("look", LOOKS)
def test_the_look(snap_compare, folders, look):
    keys, options = LOOKS[look]
    options = dict(options)
    size = options.pop("size", (80, 24))
    fill(folders)

    async def play(pilot):
        ada = Player(pilot)
        await ada.settle()
        await ada.until("won 1 of 4")
        await ada.press(keys)

    assert snap_compare(make_app(history, folders, **options), terminal_size=size, run_before=play)
