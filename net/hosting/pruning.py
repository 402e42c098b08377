"""Deletes a server's old records, for `--keep-days`."""

from contextlib import suppress
from pathlib import Path

from net.failures import Failure
from net.server.table_store import ENDING, read_table


def prune_records(finished: Path, state: Path, before: float) -> int:
    """Delete the records that were last written `before` a date. Returns how many."""
    in_play, deleted = set(), 0  # version 1.0 kept these here too, and they move when their server starts
    for path in state.glob(f"served/*/*{ENDING}"):
        with suppress(Failure):
            in_play.add(read_table(path).table.record_in_play)
    for path in finished.glob("*.jsonl"):
        with suppress(OSError):
            if path.name not in in_play and path.stat().st_mtime < before:
                path.unlink()
                deleted += 1
    return deleted
