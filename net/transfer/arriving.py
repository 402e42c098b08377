"""A table's copy on the new host's disk, from when it is received until it may run.

The home screen's Host asks for it, so this imports no network library.
"""

from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.records.disk_sync import sync_now
from engine.records.locks import Held
from engine.records.safe_write import write_private
from net.address import Address
from net.hosting.waiting import ARRIVING_FILE, discard_arriving, hosted_files
from net.server.table_store import ENDING, TableStore
from net.transfer.messages import Attempt, TableCopy


class Arriving(Struct, frozen=True):
    copy: TableCopy
    attempt: Attempt
    old_host: Address
    token: str  # this player's, there

    def write(self, folder: Path) -> None:
        write_private(folder / ARRIVING_FILE, msgspec.json.encode(self))
        sync_now()


def last_arriving(state: Path, table: str | None = None) -> tuple[Path, Arriving] | None:
    """With its folder. Without a `table`'s id, only one that is newer than every table hosted here."""
    with suppress(OSError, ValueError, RecursionError):
        for path in hosted_files(state, ARRIVING_FILE, f"*{ENDING}"):
            if path.name == ARRIVING_FILE and not any(path.parent.glob(f"*{ENDING}")):
                arriving = msgspec.json.decode(path.read_bytes(), type=Arriving)
                if table in (None, arriving.copy.stored.id):
                    return path.parent, arriving
            elif table is None:
                break
    return None


def discard_unused_copy(state: Path, table: str, name: str) -> None:
    """For a player who finds the table running elsewhere, after their game was stopped half-way."""
    if (found := last_arriving(state, table)) and found[1].copy.stored.table.host == name:
        with suppress(Held), closing(TableStore(found[0])):
            discard_arriving(found[0])
