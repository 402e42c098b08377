import os

import pytest

from engine.history import archive as archive_module
from engine.history.archive import Archive, records_in
from tests.engine.history.matches import LOCAL, NETWORK, quick, store


@pytest.fixture
def opened(monkeypatch):
    """The names of the records that were read."""
    names, read = [], archive_module.read_record
    monkeypatch.setattr(archive_module, "read_record", lambda path: names.append(path.name) or read(path))
    return names


def look(folder, index=None):
    archive = Archive(records_in(folder), index or folder / "index")
    list(archive.reading())
    return archive


def summaries(archive):
    return [entry.summary for entry in archive.entries]


def test_the_list_is_there_before_any_record_is_read_and_rows_in_sight_come_first(tmp_path, opened):
    store(tmp_path, *[quick()] * 4)
    archive = Archive(records_in(tmp_path))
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
    archive = Archive(records_in(tmp_path), tmp_path / "index")
    next(step for step in archive.reading() if archive.unread == 2)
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
