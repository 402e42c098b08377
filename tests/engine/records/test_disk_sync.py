import errno
import os
import sys
import threading
from types import SimpleNamespace

import pytest

from engine.records import disk_sync
from engine.records.journal import Journal
from engine.table.saved import save
from net.server.table_store import StoredTable, TableStore
from tests.engine.table.sitting import sit
from tests.net.lan import LOOPBACK, until


async def test_every_kind_of_save_is_flushed_soon_and_off_the_event_loop(tmp_path, monkeypatch):
    disk_sync.sync_now()
    flushed = {}
    monkeypatch.setattr(disk_sync, "DELAY_SECONDS", 0.01)
    monkeypatch.setattr(
        os, "fsync", lambda file: flushed.update({os.fstat(file).st_ino: threading.get_ident()})
    )
    journal, store = Journal(tmp_path / "match.jsonl"), TableStore(tmp_path / "tables")
    for _ in "new file", "another line":
        journal.append(b"{}\n")
        store.save(StoredTable("id", None, False, LOOPBACK, (), save(sit("Ada")[0])))
        wanted = {
            path.stat().st_ino for path in (journal.path, tmp_path, *store.files(), tmp_path / "tables")
        }
        await until(lambda wanted=wanted: wanted <= flushed.keys())
        assert threading.get_ident() not in flushed.values()
        flushed.clear()
    journal.close()
    store.close()


@pytest.mark.parametrize(("offered", "wanted"), [(True, ["full"] * 2), (False, ["fsync"] * 2)])
def test_macos_flushes_the_drives_cache_where_the_volume_can(offered, wanted, tmp_path, monkeypatch):
    def control(handle, request):
        if not offered:
            raise OSError(errno.ENOTSUP, "not supported")
        calls.append(request)

    disk_sync.sync_now()
    calls = []
    (path := tmp_path / "file").touch()
    monkeypatch.setattr(disk_sync, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda handle: calls.append("fsync"))
    disk_sync.sync_soon(path)
    disk_sync.sync_now()
    assert calls == wanted
