"""Where a server's records are: those of matches in play apart from those that are over."""

from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from engine.records.journal import Journal, move_record
from engine.table.saved import SavedTable


class RecordFolders:
    def __init__(self, live: Path, finished: Path) -> None:
        """A host has one folder for both: their own history."""
        self.live = live
        self.finished = finished
        self.unwritten: list[Journal] = []  # of tables that closed while the disk was failing

    def find(self, saved: SavedTable) -> Path | None:
        """None if the table needs no record. That of a match which is over, or has moved, may be gone."""
        if not (name := saved.record_name):
            return None
        if (path := self.path_of(name)).exists():
            return path
        return self.live / name if saved.playing and not saved.moved else None

    def path_of(self, name: str) -> Path:
        """In `finished` if it is in neither."""
        return self.live / name if (self.live / name).exists() else self.finished / name

    def sort(self, in_play: Container[str | None]) -> None:
        """Move each record to the right folder. A crash, or version 1.0, can leave one in the other."""
        with suppress(OSError):
            for path in [*self.live.glob("*.jsonl"), *self.finished.glob("*.jsonl")]:
                folder = self.live if path.name in in_play else self.finished
                if path.parent != folder and not (folder / path.name).exists():
                    move_record(path, folder)

    def archive(self, journals: Iterable[Journal] = ()) -> None:
        """Move closed tables' records to `finished`. One that cannot be written is tried at each call."""
        pending = [*self.unwritten, *journals]
        for journal in pending:
            journal.flush()
            journal.move_to(self.finished)
            journal.close()
        self.unwritten = [journal for journal in pending if journal.problem]

    def archive_unfinished(self, saved: SavedTable) -> None:
        """For a match whose record is not open."""
        if saved.record_in_play and self.live != self.finished:
            move_record(self.live / saved.record_in_play, self.finished)
