"""What a finished match has done for its player: the rating, and a daily deal's score."""

from contextlib import suppress

from engine.history.archive import ArchivedMatch
from engine.history.daily import daily_result, streak
from engine.history.rating import why_unrated
from engine.records import notes
from engine.records.format import BadRecord, parse
from tui.profile.interface import Profile, Unavailable
from tui.profile.reading import read_archive
from tui.text import daily as daily_words
from tui.text.lines import Line
from tui.text.rating import rating_line, unrated_line


async def result_lines(profile: Profile | None, record: bytes) -> list[Line]:
    """Each fits 40 columns. There are none for a match that the profile does not hold."""
    with suppress(BadRecord, Unavailable):
        return await _lines(profile, record) if profile else []
    return []


async def _lines(profile: Profile, record: bytes) -> list[Line]:
    started, day = notes.about(parse(record)[0]).started, notes.daily_date(record)
    archive = profile.archive()
    await read_archive(archive, enough=lambda: archive.entries)
    stored = (entry for entry in archive.entries if entry.summary and entry.summary.started == started)
    lines = _rating_lines(entry) if started and (entry := next(stored, None)) else []
    if day and (result := daily_result(day, record)):
        days = streak(await profile.daily_dates() | {day}, day)
        lines[:0] = daily_words.verdict(result), daily_words.in_short(result, days)
    return lines


def _rating_lines(entry: ArchivedMatch) -> list[Line]:
    if entry.after:
        return [rating_line(entry.after, entry.rating_change)]
    match = entry.summary
    reason = why_unrated(match, match.players.mine) if match and match.players.mine is not None else None
    return [line] if reason and (line := unrated_line(reason)) else []
