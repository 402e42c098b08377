"""The note before a deal that lets a long match be continued without replaying its earlier rounds.

It has the totals so far, and a checksum of every byte of the record before it. Only the game writes one, and
only after lines that it has checked. So while the checksum holds, a replay of those lines would find no fault
and reach these totals. Once it fails, the record is replayed whole.
"""

import re
from typing import NamedTuple
from zlib import crc32

import msgspec

from engine.game.round import Totals
from engine.records.format import Bookmark

RECENT_BYTES = 12_000  # some 200 moves, which are replayed anyway for the table's log
_NOTE = re.compile(rb'\n(\{"note":"totals",.{,300}),"check":(\d{1,10})\}(?=\n\{"deal":)')


class Shortcut(NamedTuple):
    totals: Totals
    end: Bookmark  # of the note; a deal follows


def totals_note(totals: Totals, record: bytes | bytearray) -> bytes:
    """The line to add to `record`."""
    start = msgspec.json.encode({"note": "totals", **msgspec.to_builtins(totals)}).removesuffix(b"}")
    return b'%s,"check":%d}\n' % (start, crc32(start, crc32(record)))


def shortcut(record: bytes) -> Shortcut | None:
    """To the first round that began recently, or else to the last. None for a short or altered record."""
    recent = len(record) - RECENT_BYTES
    notes = list(_NOTE.finditer(record))
    if recent < 0 or not notes:
        return None
    note = next((each for each in notes if each.start() >= recent), notes[-1])
    if crc32(record[: note.end(1)]) != int(note[2]):
        return None
    try:
        totals = msgspec.json.decode(note[1] + b"}", type=Totals)
    except ValueError:
        return None
    return Shortcut(totals, Bookmark(record.count(b"\n", 0, note.end()) + 1, note.end()))
