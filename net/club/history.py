"""Each member's finished matches. Every method is given the member, and reaches nobody else's."""

import asyncio
import zlib
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from msgspec import Raw

from engine.history import summary
from engine.history.rating import Rating
from engine.history.summary import Summarizer, Summary
from engine.records.format import BadRecord
from engine.records.journal import RECORD_ERRORS, read_record
from engine.records.notes import own_copy
from engine.table.world import Clock
from net.club.database import Database
from net.club_protocol import MATCHES_ON_FIRST_PAGE, MATCHES_PER_PAGE, MAX_DOCUMENT_BYTES, MatchPage
from net.failures import Failure, Problem
from net.server.record_folders import RecordFolders

_LINES_PER_STEP = 20
_DAILY_DAYS = 2  # how far a daily deal's date can be from the server's, with time zones and a long game
_NEWEST = 2**62


class History:
    def __init__(self, database: Database, records: RecordFolders, clock: Clock) -> None:
        self._database = database
        self._records = records
        self._clock = clock

    def add(self, profile: int, seat: int, match: Summary, rating: Rating | None, record: str) -> None:
        self._database.change(
            "INSERT INTO history (profile, seat, version, summary, rating, record) VALUES (?, ?, ?, ?, ?, ?)",
            profile,
            seat,
            *_stored(match, seat),
            rating and msgspec.json.encode(rating),
            record,
        )

    async def add_daily_deal(self, profile: int, record: bytes) -> None:
        """Only the first for each date is kept."""
        if len(compressed := zlib.compress(record)) > MAX_DOCUMENT_BYTES:
            raise Failure(Problem.TOO_MUCH_TO_STORE)
        try:
            match = await summary_in_steps(record)
        except BadRecord as bad:
            raise Failure(Problem.BAD_REQUEST, f"line {bad.line} of the record is wrong") from None
        today, seat = datetime.fromtimestamp(self._clock.date(), UTC).date(), match.players.mine
        if (
            seat is None
            or match.winner is None
            or not match.daily
            or abs(match.daily - today).days > _DAILY_DAYS
        ):
            raise Failure(Problem.BAD_REQUEST, "the record is not of a recent daily deal that you finished")
        self._database.change(
            """
            INSERT OR IGNORE INTO history (profile, seat, version, summary, daily, daily_record)
            SELECT id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?
            """,
            seat,
            *_stored(match, seat),
            match.daily.isoformat(),
            compressed,
            profile,
        )

    async def page(self, profile: int, before: int | None) -> MatchPage:
        """Its matches are JSON already, so that a long history costs the server little."""
        size = min(MATCHES_PER_PAGE, MATCHES_ON_FIRST_PAGE) if before is None else MATCHES_PER_PAGE
        rows = self._database.rows(
            """
            SELECT id, version, summary, rating FROM history
            WHERE profile = ? AND id < ? ORDER BY id DESC LIMIT ?
            """,
            profile,
            _NEWEST if before is None else before,
            size + 1,
        )
        matches = []
        for id, version, stored, rating in rows[:size]:
            if current := stored if version == summary.VERSION else await self._summarize_again(profile, id):
                matches.append(Raw(b'{"id":%d,"summary":%b,"rating":%b}' % (id, current, rating or b"null")))
        last = rows[size - 1][0] if len(rows) > size else None
        return MatchPage(summary.VERSION, tuple(matches), last)  # type: ignore[arg-type]

    async def record(self, profile: int, id: int) -> bytes:
        """Marked as this member's."""
        query = "SELECT seat, record, daily_record FROM history WHERE profile = ? AND id = ?"
        for seat, name, daily_record in self._database.rows(query, profile, id):
            if daily_record:
                return own_copy(zlib.decompress(daily_record), seat)
            with suppress(*RECORD_ERRORS):
                return own_copy(await asyncio.to_thread(read_record, self._records.path_of(name)), seat)
        raise Failure(Problem.NO_SUCH_MATCH)

    def delete(self, profile: int, id: int) -> None:
        """The ratings stay as they are, and so does the record, which is the other players' too."""
        self._database.change("DELETE FROM history WHERE profile = ? AND id = ?", profile, id)

    async def _summarize_again(self, profile: int, id: int) -> bytes | None:
        """For a summary that another release made. None if its record is gone."""
        try:
            match = await summary_in_steps(await self.record(profile, id))
        except (Failure, BadRecord):
            return None
        version, stored = _stored(match, match.players.mine or 0)
        self._database.change("UPDATE history SET version = ?, summary = ? WHERE id = ?", version, stored, id)
        return stored


async def summary_in_steps(record: bytes) -> Summary:
    """Lets the tables play on meanwhile. Raises `BadRecord`."""
    summarizer = Summarizer(record)
    for line, _ in enumerate(summarizer.reading(), 1):
        if line % _LINES_PER_STEP == 0:
            await asyncio.sleep(0)
    return summarizer.summary()


def _stored(match: Summary, seat: int) -> tuple[int, bytes]:
    return summary.VERSION, msgspec.json.encode(match.seen_from(seat))
