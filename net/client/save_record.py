"""Puts a network match's record, once it is over, into the history of someone who played in it."""

from contextlib import suppress
from pathlib import Path

from engine.records import notes
from engine.records.format import BadRecord, Note
from engine.records.journal import new_record_path
from engine.records.replay import Replay
from engine.records.safe_write import write_private


def save_record(data: bytes, name: str, folder: Path | None) -> bytes | None:
    """Returns `name`'s own copy, or None for a record that does not replay to its end, or lacks that name.

    Nothing is written without a `folder`, or if the copy is there already.
    """
    try:
        replay = Replay(data)
        seats = {player: seat for seat, player in enumerate(replay.header.players)}
        for line, _ in replay:
            if isinstance(line, Note) and isinstance(remark := notes.remark_in(line), notes.TookOver):
                seats[remark.name] = remark.seat
    except BadRecord:
        return None
    if not replay.match.over or seats.get(name) not in range(replay.match.seats):
        return None
    mine = notes.own_copy(data, seats[name])
    if folder:
        with suppress(OSError):
            path = new_record_path(folder, notes.about(replay.header).started or 0)
            begun_together = folder.glob(path.name.rpartition("-")[0] + "-*.jsonl")
            if not any(other.read_bytes() == mine for other in begun_together):
                write_private(path, mine)
    return mine
