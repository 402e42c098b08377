import sqlite3
import stat
from contextlib import closing

import pytest

from net.club import database
from net.club.database import MIGRATIONS, open_database
from net.failures import Failure, Problem


def test_the_file_is_private_and_keeps_its_id(tmp_path):
    with closing(open_database(path := tmp_path / "network" / "club")) as first:
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}
    with closing(open_database(path)) as again:
        assert (again.id, again.value("PRAGMA user_version")) == (first.id, len(MIGRATIONS))


def test_a_migration_is_made_whole_or_not_at_all(tmp_path, monkeypatch):
    open_database(tmp_path / "club").close()
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE more (x); nonsense"))
    with pytest.raises(Failure):
        open_database(tmp_path / "club")
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE more (x)"))
    with closing(open_database(tmp_path / "club")) as opened:
        assert opened.rows("SELECT * FROM more") == []


@pytest.mark.parametrize("cause", [Problem.NEWER_CLUB_FILE, Problem.BAD_CLUB_FILE])
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(tmp_path, cause):
    path = tmp_path / "club"
    if cause is Problem.NEWER_CLUB_FILE:
        with closing(sqlite3.connect(path)) as newer:
            newer.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    else:
        path.write_text("not a database, but long enough to be looked at" * 5)
    before = path.read_bytes()
    with pytest.raises(Failure) as failure:
        open_database(path)
    assert failure.value.cause is cause and str(path) in failure.value.about and path.read_bytes() == before


def test_with_no_disk_the_club_is_in_memory(tmp_path):
    (tmp_path / "file").touch()
    with closing(open_database(tmp_path / "file" / "club")) as opened:
        assert opened.path is None and opened.rows("SELECT * FROM profiles") == []


def test_it_opens_without_the_file_that_sharing_it_takes(tmp_path):
    with closing(open_database(tmp_path / "club")) as first:
        id = first.id
    (tmp_path / "club-shm").mkdir()
    with closing(open_database(tmp_path / "club")) as opened:
        opened.change("INSERT INTO counted_records VALUES ('one')")
        assert (opened.path, opened.id) == (tmp_path / "club", id)
