"""A player's stored matches, wherever they are kept: listed at once, and read a little at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from engine.history.rating import Rating
from engine.history.summary import Summary


@dataclass(eq=False, slots=True)
class ArchivedMatch:
    file: str | None = None  # None if it is not on this computer. Thousands of `Path`s are slow to make
    summary: Summary | None = None
    damage: Exception | None = None
    before: Rating | None = None  # the player's rating; both are None unless the match is rated
    after: Rating | None = None
    reviewed: bool = False
    accuracy: float | None = None  # None also if the review found no real choice

    @property
    def path(self) -> Path | None:
        return None if self.file is None else Path(self.file)

    @property
    def read(self) -> bool:
        return self.summary is not None or self.damage is not None

    @property
    def rating_change(self) -> int | None:
        return self.after.points - self.before.points if self.before and self.after else None


class Archive(ABC):
    """To fill it, go through `reading`, and again after each `list_more` that lists more."""

    def __init__(self) -> None:
        self.entries: list[ArchivedMatch] = []  # the newest first
        self.in_sight: Sequence[ArchivedMatch] = ()  # read before the rest
        self.unread = 0
        self.listed = True  # `entries` has every match
        self.whole = False  # every match is listed, read and rated

    def finished(self) -> list[ArchivedMatch]:
        """Those that the player played to their end, in the order in which they ended."""
        return [entry for entry in reversed(self.entries) if entry.summary and entry.summary.played_out]

    def rating(self) -> Rating | None:
        """None until a match is rated."""
        return next((entry.after for entry in reversed(self.finished()) if entry.after), None)

    def daily_dates(self) -> set[date]:
        """Of the daily deals that the player has finished."""
        summaries = (entry.summary for entry in self.entries if entry.summary)
        return {match.daily for match in summaries if match.daily and match.played_out}

    @abstractmethod
    def reading(self) -> Iterator[None]:
        """Fills the entries in, a little at each step."""

    @abstractmethod
    async def list_more(self) -> bool:
        """Adds older entries. False if there were none to add."""

    @abstractmethod
    async def record(self, entry: ArchivedMatch) -> bytes: ...

    @abstractmethod
    async def delete(self, entry: ArchivedMatch) -> None:
        """The archive must be read again afterwards, since later ratings may depend on the match."""

    @abstractmethod
    def keep_accuracy(self, entry: ArchivedMatch, accuracy: float | None) -> None: ...

    @abstractmethod
    def save(self) -> None:
        """Keep what has been learned so far."""
