"""The profile of an SSH guest, which a club keeps. The guest's process opens no file."""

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
from net.failures import Failure
from tui.profile.club_archive import ClubArchive
from tui.profile.documents import Documents
from tui.profile.interface import SavedDaily
from tui.storage.settings import Settings
from tui.storage.settings_file import chosen_in
from tui.text.network import failure_text


class ClubProfile:
    def __init__(self, club: ClubClient, documents: dict[str, str]) -> None:
        self._club = club
        self._documents = Documents(club, documents)

    def settings_over(self, usual: Settings) -> Settings:
        """With what the member has chosen, if that can be read, and their name at the club."""
        with suppress(OptionError):
            usual = replace(usual, **chosen_in(self._chosen()))
        return replace(usual, name=self._club.you.name)

    def save_settings(self, old: Settings, new: Settings) -> str | None:
        """The club is told in the background, so a failure is reported with the next change."""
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

    def archive(self) -> Archive:
        return ClubArchive(self._club, self._documents)

    def daily(self, day: date) -> SavedDaily | None:
        with suppress(ValueError, zlib.error, BadRecord):
            record = zlib.decompress(b64decode(self._documents.get("daily")))
            if notes.daily_date(record) == day:
                return SavedDaily(record)
        return None

    def keep_daily(self, record: bytes, finished: bool) -> None:
        """The latest is a document, so that it can be carried on. A finished one also joins the matches."""
        if finished:
            self._documents.upload(record)
        self._documents.put("daily", b64encode(zlib.compress(record)).decode())

    async def flush(self) -> None:
        await self._documents.flush()

    def _chosen(self) -> dict[str, object]:
        return self._documents.decoded("settings", dict[str, object]) or {}
