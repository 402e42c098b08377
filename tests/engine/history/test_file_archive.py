import os

import pytest

from engine.history import file_archive
from engine.history.file_archive import FileArchive, records_in
from engine.records.locks import Held, hold
from tests.engine.history.matches import LOCAL, NETWORK, quick, store


@pytest.fixture
def opened(monkeypatch):
    """The names of the records that were read."""
    names, read = [], file_archive.read_record
    monkeypatch.setattr(file_archive, "read_record", lambda path: names.append(path.name) or read(path))
    return names


def look(folder, index=None):
    archive = FileArchive(records_in(folder), index or folder / "index")
    list(archive.reading())
    return archive


def summaries(archive):
    return [entry.summary for entry in archive.entries]


def test_the_list_is_there_before_any_record_is_read_and_rows_in_sight_come_first(tmp_path, opened):
    store(tmp_path, *[quick()] * 4)
    archive = FileArchive(records_in(tmp_path))
    assert ([entry.path.stem[-1] for entry in archive.entries], opened) == (list("3210"), [])
    archive.in_sight = archive.entries[2:3]
    list(archive.reading())
    assert ([name[4] for name in opened], archive.unread) == (list("1320"), 0)


def test_a_second_look_reads_only_what_has_changed(tmp_path, opened):
    paths = store(tmp_path, LOCAL.read_bytes(), NETWORK.read_bytes(), quick()[:-10])
    first = summaries(look(tmp_path))
    opened.clear()
    assert (summaries(look(tmp_path)), opened) == (first, [])
    paths[2].write_bytes(quick())
    paths[0].unlink()
    assert ([each.won for each in summaries(look(tmp_path))], opened) == ([True, False], [paths[2].name])


def test_a_look_that_is_cut_short_keeps_what_it_and_earlier_ones_learned(tmp_path, opened):
    store(tmp_path, quick())
    look(tmp_path)
    for name in "ab":
        (tmp_path / f"{name}.jsonl").write_bytes(quick())
    archive = FileArchive(records_in(tmp_path), tmp_path / "index")
    next(step for step in archive.reading() if archive.unread == 1)
    archive.save()
    opened.clear()
    look(tmp_path)
    assert opened == ["a.jsonl"]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-3], lambda data: data.replace(b"Ada", b"Eve"), lambda data: b""]
)
def test_a_spoiled_index_is_made_again(tmp_path, spoil):
    store(tmp_path, quick())
    first, index = summaries(look(tmp_path)), tmp_path / "index"
    sound = index.read_bytes()
    index.write_bytes(spoil(sound))
    assert (summaries(look(tmp_path)), index.read_bytes()) == (first, sound)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["00000.jsonl", "index"]


def test_an_index_that_cannot_be_written_is_done_without(tmp_path):
    [record] = store(tmp_path, quick())
    assert summaries(look(tmp_path, record / "index"))[0].won


def test_whatever_is_no_record_is_damage_and_is_left_untouched(tmp_path):
    bad = [b"", b"\xff\xfe", quick().replace(b'"seat": 0, "do"', b'"seat": 1, "do"')]
    paths = store(tmp_path, *bad, quick())
    (tmp_path / "0-folder.jsonl").mkdir()
    (tmp_path / "0-link.jsonl").symlink_to("nowhere")
    os.mkfifo(tmp_path / "0-pipe.jsonl")
    assert [entry.damage is None for entry in look(tmp_path).entries] == [True] + [False] * 6
    assert [path.read_bytes() for path in paths[:3]] == bad


def test_there_may_be_no_folder(tmp_path):
    assert look(tmp_path / "none").entries == []


def rated(won, ended=None):
    finished = b'{"note": "finished", "at": %d}\n' % ended if ended else b""
    return quick(won, bots=[None, "normal"]) + finished


def changes(archive):
    return [entry.rating_change for entry in archive.entries]


def test_the_rating_is_rebuilt_from_the_records_in_the_order_in_which_they_ended(tmp_path):
    tipped = rated(True) + b'{"note": "tip", "seat": 0}\n'
    store(tmp_path / "a", rated(True, 2), rated(False, 1), tipped, rated(True)[:-20], b"junk")
    store(tmp_path / "b", rated(False, 1), rated(True, 2))
    mixed, plain = look(tmp_path / "a"), look(tmp_path / "b")
    assert changes(mixed) == [None, None, None, *reversed(changes(plain))]
    assert mixed.rating() == plain.rating() and plain.rating().matches == 2


def test_a_second_look_rates_only_what_is_new(tmp_path, monkeypatch):
    store(tmp_path, rated(True), rated(False))
    look(tmp_path)
    calls, rate = [], file_archive.rate
    monkeypatch.setattr(file_archive, "rate", lambda *arguments: calls.append(1) or rate(*arguments))
    (tmp_path / "later.jsonl").write_bytes(rated(True))
    rating = look(tmp_path).rating()
    assert len(calls) == 1 and rating == look(tmp_path, tmp_path / "other-index").rating()


async def test_the_rating_forgets_a_deleted_match(tmp_path):
    paths = store(tmp_path / "a", rated(False), rated(True))
    store(tmp_path / "b", rated(True))
    archive = look(tmp_path / "a")
    await archive.delete(archive.entries[1])
    list(archive.reading())
    assert archive.rating() == look(tmp_path / "a").rating() == look(tmp_path / "b").rating()
    assert [path.exists() for path in paths] == [False, True]


async def test_a_match_that_is_being_played_is_not_deleted(tmp_path):
    [path] = store(tmp_path, quick()[:-20])
    archive = look(tmp_path)
    with hold(path, "rb"), pytest.raises(Held):
        await archive.delete(archive.entries[0])
    assert path.exists() and archive.entries


def test_an_accuracy_is_kept_for_the_next_look(tmp_path):
    store(tmp_path, quick(), quick())
    archive = look(tmp_path)
    archive.keep_accuracy(archive.entries[1], 91.5)
    archive.save()
    assert [(entry.reviewed, entry.accuracy) for entry in look(tmp_path).entries] == [
        (False, None),
        (True, 91.5),
    ]
