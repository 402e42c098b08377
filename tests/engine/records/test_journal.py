import errno
import os

import pytest

from engine.game.moves import Play
from engine.records.journal import MAX_RECORD_BYTES, Journal, RecordTooLarge, read_record
from engine.records.locks import Held
from engine.records.replay import Replay
from tests.engine.table.sitting import cards, deal, fake_world, sit


def test_a_record_is_private_and_held_by_one_journal(tmp_path):
    journal = Journal(tmp_path / "match.jsonl")
    journal.append(b"{}\n")
    assert journal.path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(Held):
        Journal.reopen(journal.path)
    journal.close()
    Journal.reopen(journal.path).close()


def test_a_torn_line_is_dropped_only_once_there_is_more_to_write(tmp_path):
    path = tmp_path / "match.jsonl"
    path.write_bytes(b'{"a":1}\n{"b"')
    journal = Journal.reopen(path)
    assert path.read_bytes() == b'{"a":1}\n{"b"'
    journal.append(b'{"c":3}\n')
    journal.close()
    assert path.read_bytes() == b'{"a":1}\n{"c":3}\n'


def test_a_disk_that_fills_in_mid_line_loses_and_repeats_nothing(tmp_path):
    journal = Journal(tmp_path / "match.jsonl")
    journal.append(b'{"a":1}\n')
    file, space = journal._file, [3]

    def write(data):
        if not space:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return type(file).write(file, data[: space.pop()])

    file.write = write
    journal.append(b'{"b":2}\n')
    journal.append(b'{"c":3}\n')
    assert journal.problem == os.strerror(errno.ENOSPC)
    del file.write
    journal.flush()
    journal.close()
    assert (journal.problem, journal.path.read_bytes()) == (None, b'{"a":1}\n{"b":2}\n{"c":3}\n')


def test_play_goes_on_without_a_disk_and_the_record_catches_up(tmp_path):
    in_the_way = tmp_path / "data"
    in_the_way.touch()
    table, clock, ada, _ = sit("Ada Bo", world=fake_world(in_the_way / "records"))
    deal(table, "red-1 red-2 red-3", "red-4")
    assert ada.move(Play(cards("red-1"))) is None
    assert ada.update.table.unsaved
    in_the_way.unlink()
    clock.advance(5)
    (record,) = tmp_path.rglob("*.jsonl")
    assert ada.update.table.unsaved is None
    assert Replay(record.read_bytes()).to_end().view(0) == ada.view
    table.close()


def test_an_oversized_record_is_refused(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_RECORD_BYTES + 1)
    with pytest.raises(RecordTooLarge):
        read_record(tmp_path / "large")
