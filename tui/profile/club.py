"""The profile of someone at a club, which keeps their matches. It keeps an SSH guest's settings too."""

import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from datetime import date

import msgspec
from msgspec.structs import asdict, replace

from engine.game.options import OptionError
from engine.history.archive import Archive
from engine.records import notes
from engine.records.format import BadRecord
from net.client.club import ClubClient
from net.club_protocol import MAX_UPLOAD_BYTES
from net.failures import Failure
from tui.profile.club_archive import ClubArchive
from tui.profile.documents import Documents
from tui.profile.interface import Profile, SavedDaily, Unavailable
from tui.profile.reading import read_archive
from tui.storage.settings import Settings
from tui.storage.settings_file import chosen_in
from tui.text.network import failure_text


class ClubProfile:
    at_club = True

    def __init__(self, club: ClubClient, documents: dict[str, str], home: Profile | None = None) -> None:
        """`home` is that of the player's own computer. Its settings hold, and its daily deals count."""
        self._club = club
        self._documents = Documents(club, documents)
        self._home = home
        self._listed: ClubArchive | None = None  # for the next caller of `archive`

    def settings_over(self, usual: Settings) -> Settings:
        """With what the member has chosen, if that can be read, and their name at the club."""
        with suppress(OptionError):
            usual = replace(usual, **chosen_in(self._chosen()))
        return replace(usual, name=self._club.you.name)

    def save_settings(self, old: Settings, new: Settings) -> str | None:
        """The club is told in the background, so a failure is reported with the next change."""
        if self._home:
            return self._home.save_settings(old, new)
        changes = {name: value for name, value in asdict(new).items() if value != getattr(old, name)}
        changes.pop("name", None)  # the club keeps that itself
        self._documents.put("settings", msgspec.json.encode(self._chosen() | changes).decode())
        failure = self._documents.failure
        return f"Not saved yet: {failure_text(failure)}" if failure else None

    async def rename(self, name: str) -> str | None:
        try:
            await self._club.rename(name)
        except Failure as failure:
            return failure_text(failure)
        return None

    async def list_latest(self) -> None:
        """So that History has rows in its first frame, and is drawn once. It reports any failure itself."""
        archive = ClubArchive(self._club, self._documents)
        with suppress(Unavailable):
            await archive.list_more()
        self._listed = archive

    def archive(self) -> Archive:
        listed, self._listed = self._listed, None
        return listed or ClubArchive(self._club, self._documents)

    def daily(self, day: date) -> SavedDaily | None:
        """If it was begun in two places, the one that has got further."""
        begun = self._home.daily(day) if self._home else None, self._stored_daily(day)
        return max(filter(None, begun), key=lambda saved: len(saved.record), default=None)

    async def daily_dates(self) -> set[date]:
        await read_archive(archive := self.archive())
        return archive.daily_dates() | (await self._home.daily_dates() if self._home else set())

    def keep_daily(self, record: bytes, finished: bool) -> None:
        """The latest is a document, so that it can be carried on. A finished one also joins the matches."""
        if finished:
            self._documents.upload(record)
        self._documents.put("daily", b64encode(zlib.compress(record)).decode())

    async def flush(self) -> None:
        await self._documents.flush()

    def _stored_daily(self, day: date) -> SavedDaily | None:
        with suppress(ValueError, zlib.error, BadRecord):
            record = zlib.decompressobj().decompress(
                b64decode(self._documents.get("daily")), MAX_UPLOAD_BYTES
            )
            if notes.daily_date(record) == day:
                return SavedDaily(record)
        return None

    def _chosen(self) -> dict[str, object]:
        return self._documents.decoded("settings", dict[str, object]) or {}
