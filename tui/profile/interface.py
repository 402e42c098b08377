"""All that the screens know of where a player's settings and matches are kept."""

from datetime import date
from pathlib import Path
from typing import NamedTuple, Protocol

from engine.history.archive import Archive
from tui.storage.settings import Settings


class Unavailable(Exception):
    """A club could not do what its archive was asked. The message is a sentence for the player."""


class SavedDaily(NamedTuple):
    record: bytes
    path: Path | None = None


class Profile(Protocol):
    at_club: bool  # its matches are those played there

    def save_settings(self, old: Settings, new: Settings) -> str | None:
        """Store where they differ. Returns why that failed, if it did."""

    async def rename(self, name: str) -> str | None:
        """Asked before the name is changed in the settings. Returns why it cannot be had."""

    def archive(self) -> Archive:
        """The matches as they are now."""

    def daily(self, day: date) -> SavedDaily | None:
        """That day's deal, if it has been begun."""

    async def daily_dates(self) -> set[date]:
        """Of the daily deals that have been finished. Raises `Unavailable`."""

    def keep_daily(self, record: bytes, finished: bool) -> None:
        """Called as the record grows."""
