"""Members' ratings and ranks, for all time and for each month."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from engine.history.rating import Rating
from engine.history.summary import Summary
from engine.table.world import Clock
from net.club.database import Database
from net.club.rating_rules import NEWCOMERS, excess_gain, rate_at_club
from net.club_protocol import STANDINGS_SHOWN, Period, Standing, Standings

_RANKED = "period = ? AND profile NOT IN (SELECT CAST(subject AS INTEGER) FROM bans WHERE kind = 'member')"
_COUNT = f"SELECT count(*) FROM standings WHERE {_RANKED}"
_ROWS = f"""
    SELECT name, skill, doubt, matches, won, provisional
    FROM standings JOIN profiles ON id = profile WHERE {_RANKED}
"""


class Ratings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def of(self, profile: int, period: Period = Period.ALL) -> Rating | None:
        query = "SELECT skill, doubt, matches FROM standings WHERE profile = ? AND period = ?"
        return next((Rating(*row) for row in self._database.rows(query, profile, self._key(period))), None)

    def count(
        self, match: Summary, profiles: Mapping[int, int], gave_up: Collection[int], period: Period
    ) -> dict[int, Rating]:
        """Rates the `profiles`, by seat. Returns the new ratings."""
        before = {seat: self.of(id, period) or Rating() for seat, id in profiles.items()}
        settled = {seat: id for seat, id in profiles.items() if not (self.of(id) or Rating()).provisional}
        after = {}
        for seat, rating in rate_at_club(match, before, gave_up).items():
            with self._points_taken(profiles[seat], period, settled.values()) as taken:
                excess = excess_gain(match, seat, rating.skill - before[seat].skill, settled, taken)
            after[seat] = replace(rating, skill=rating.skill - excess)
            self.store(profiles[seat], period, after[seat], match.seen_from(seat).won)
        return after

    def store(self, profile: int, period: Period, rating: Rating, won: bool) -> None:
        """After one more match."""
        self._database.change(
            """
            INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (profile, period) DO UPDATE SET
                skill = excluded.skill, doubt = excluded.doubt, matches = excluded.matches,
                won = won + excluded.won, provisional = excluded.provisional
            """,
            profile,
            self._key(period),
            rating.skill,
            rating.doubt,
            rating.matches,
            won,
            rating.provisional,
        )

    def standings(self, period: Period, reader: int | None = None, most: int = STANDINGS_SHOWN) -> Standings:
        """Provisional ratings rank below the rest, so that two lucky matches do not lead the club."""
        key = self._key(period)
        rows = self._database.rows(f"{_ROWS} ORDER BY provisional, skill DESC, profile LIMIT ?", key, most)
        return Standings(
            tuple(_standing(rank, row) for rank, row in enumerate(rows, 1)),
            self._database.value(_COUNT, key),
            self._standing_of(reader, key),
            key if period is Period.MONTH else None,
        )

    @contextmanager
    def _points_taken(
        self, profile: int, period: Period, rivals: Iterable[int]
    ) -> Iterator[dict[int, float]]:
        """From each of them, and from newcomers. Changes are stored."""
        query = "SELECT points FROM points_taken WHERE profile = ? AND period = ? AND rival = ?"
        key = profile, self._key(period)
        before = {rival: self._database.value(query, *key, rival) or 0.0 for rival in (NEWCOMERS, *rivals)}
        yield (taken := dict(before))
        for rival, points in taken.items() - before.items():
            self._database.change(
                "INSERT OR REPLACE INTO points_taken VALUES (?, ?, ?, ?)", *key, rival, points
            )

    def _standing_of(self, profile: int | None, key: str) -> Standing | None:
        for row in self._database.rows(f"{_ROWS} AND profile = ?", key, profile):
            _, skill, *_, provisional = row
            ahead = f"{_COUNT} AND (provisional, -skill, profile) < (?, ?, ?)"
            return _standing(self._database.value(ahead, key, provisional, -skill, profile) + 1, row)
        return None

    def _key(self, period: Period) -> str:
        return time.strftime("%Y-%m", time.gmtime(self._clock.date())) if period is Period.MONTH else period


def _standing(rank: int, row: Any) -> Standing:
    name, skill, doubt, matches, won, _ = row
    return Standing(rank, name, Rating(skill, doubt, matches), won)
