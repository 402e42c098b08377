import time

import pytest

from engine.records.format import BadRecord
from engine.records.locks import Held, hold
from tests.engine.records.test_format import header, line, play
from tests.engine.table.clock import FakeClock
from tests.tui.storage.records import TO_THE_END, damage, write_record
from tui.storage import saved_games
from tui.storage.play_order import mark_played, simulated_record_name
from tui.storage.saved_games import Search, search


@pytest.fixture(autouse=True)
def the_records_own_clock(monkeypatch):
    monkeypatch.setattr(time, "time", FakeClock().date)


async def found(folder):
    result = await search(folder)
    return result.game and result.game.path, [(path, type(error)) for path, error in result.passed]


async def test_a_folder_that_is_missing_or_is_a_file_has_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert await search(tmp_path / "none") == await search(tmp_path / "file") == Search()


async def test_the_newest_unfinished_local_match_is_found(tmp_path):
    write_record(tmp_path, 9)
    wanted = write_record(tmp_path, 8)
    write_record(tmp_path, 7, TO_THE_END)
    write_record(tmp_path, 6, network=True)
    (tmp_path / "zz-empty.jsonl").touch()
    (tmp_path / "zz-folder.jsonl").mkdir()
    assert await found(tmp_path) == (wanted, [])


async def test_a_match_is_over_even_if_a_crash_lost_the_line_that_says_so(tmp_path):
    path = write_record(tmp_path, 1, TO_THE_END)
    *lines, finished = path.read_bytes().splitlines(keepends=True)
    assert b"finished" in finished
    path.write_bytes(b"".join(lines))
    assert await found(tmp_path) == (None, [])


async def test_a_finished_match_is_known_by_its_tail_alone(tmp_path, monkeypatch):
    write_record(tmp_path, 1, TO_THE_END)
    monkeypatch.setattr(saved_games, "read_record", lambda path: pytest.fail("read whole"))
    assert await found(tmp_path) == (None, [])


async def test_a_torn_last_line_is_no_damage(tmp_path):
    path = write_record(tmp_path, 1)
    path.write_bytes(path.read_bytes()[:-9])
    assert await found(tmp_path) == (path, [])


async def test_a_record_in_format_1_may_have_shuffled_korbos_cards_back_in(tmp_path):
    hands = [["lottery", "red-1", "red-2"], ["red-3", "green-1", "green-2"]]
    path = tmp_path / "released.jsonl"
    path.write_bytes(
        header(format="uno-record/1")
        + line(deal={"first": 0, "top": "red-5", "hands": hands, "draw": []})
        + play("lottery", roll=10)
        + line(seat=1, do="play", cards=["red-3"])
        + line(seat=0, do="draw", shuffles=[["lottery", "red-5"]])
    )
    assert await found(tmp_path) == (path, [])


async def test_a_damaged_record_is_reported_and_blocks_no_other(tmp_path):
    older, bad = write_record(tmp_path, 3), write_record(tmp_path, 2)
    data = damage(bad)
    assert await found(tmp_path) == (older, [(bad, BadRecord)])
    newer = write_record(tmp_path, 1)
    assert await found(tmp_path) == (newer, [])
    assert bad.read_bytes() == data


@pytest.mark.parametrize("moves", [0, 6])
async def test_a_match_that_another_copy_holds_is_named(tmp_path, moves):
    path = write_record(tmp_path, 1, moves)
    with hold(path, "rb"):
        assert await found(tmp_path) == (None, [(path, Held)])
    assert await found(tmp_path) == (path, [])


async def test_a_match_that_nobody_moved_in_buries_no_other(tmp_path):
    untouched = write_record(tmp_path, 2, moves=0)
    assert await found(tmp_path) == (untouched, [])
    real = write_record(tmp_path, 3)
    assert await found(tmp_path) == (real, [])


async def test_a_match_that_nobody_moved_in_is_forgotten_after_the_next(tmp_path):
    write_record(tmp_path, 2, moves=0)
    write_record(tmp_path, 1, TO_THE_END)
    assert await found(tmp_path) == (None, [])


async def test_the_match_played_last_is_found_whatever_the_clock_said(tmp_path):
    paths = [write_record(tmp_path, minutes_ago) for minutes_ago in (-10_000, 5, 60)]
    for path in [*paths, *paths]:
        mark_played(path)
        assert await found(tmp_path) == (path, [])
    paths[2].unlink()
    assert await found(tmp_path) == (paths[1], [])


@pytest.mark.parametrize("order", [None, b"", b"[1]", b'["\xff"]', b'["../elsewhere.jsonl"]'])
async def test_with_no_list_of_plays_a_date_in_the_future_comes_last(order, tmp_path):
    folder = tmp_path / "records"
    ahead, real = write_record(folder, -10_000), write_record(folder, 5)
    write_record(folder, 1).rename(tmp_path / "elsewhere.jsonl")
    if order is not None:
        (tmp_path / "records-order.json").write_bytes(order)
    assert await found(folder) == (real, [])
    real.unlink()
    assert await found(folder) == (ahead, [])


async def test_simulated_records_are_not_even_opened(tmp_path):
    (tmp_path / simulated_record_name(1)).write_text("would be reported as damaged\n")
    assert await found(tmp_path) == (None, [])


async def test_a_quick_search_leaves_the_later_moves_to_its_caller(tmp_path):
    write_record(tmp_path, 2)
    path = write_record(tmp_path, 1)
    newest = (await search(tmp_path)).game
    path.write_bytes(path.read_bytes() + line(seat=0, do="challenge"))
    assert await search(tmp_path, quick=True) == Search([newest])
    assert (await found(tmp_path))[1] == [(path, BadRecord)]


async def test_several_are_listed_without_older_ones_that_are_damaged_or_untouched(tmp_path, monkeypatch):
    oldest, bad, _, middle, newest = (write_record(tmp_path, 9 - n, moves=6 * (n != 2)) for n in range(5))
    damage(bad)
    result = await search(tmp_path)
    assert ([game.path for game in result.games], result.passed) == ([newest, middle, oldest], [])
    monkeypatch.setattr(saved_games, "MOST_OFFERED", 2)
    assert len((await search(tmp_path)).games) == 2
