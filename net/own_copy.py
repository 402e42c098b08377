"""A player's own copy of a network match's record."""

from engine.records import notes
from engine.records.format import encode, whole_lines


def own_copy(record: bytes, seat: int) -> bytes:
    """With a last line that says whose history it belongs in."""
    return whole_lines(record).rstrip(b"\n") + b"\n" + encode(notes.note(notes.Mine(seat)))
