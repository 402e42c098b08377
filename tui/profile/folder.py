"""The profile of a player on their own computer."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from engine.history.archive import Archive
from engine.history.file_archive import FileArchive, record_names, records_in
from engine.records import notes
from engine.records.journal import RECORD_ERRORS, read_record
from tui.profile.interface import SavedDaily
from tui.profile.reading import read_archive
from tui.storage import settings_file
from tui.storage.settings import Settings
from tui.storage.toml_file import BadFile
from tui.text.files import not_saved


@dataclass
class FolderProfile:
    settings: Path
    records: Path
    index: Path
    at_club = False

    def save_settings(self, old: Settings, new: Settings) -> str | None:
        try:
            settings_file.save(self.settings, old, new)
        except BadFile as error:
            return not_saved(error)
        return None

    async def rename(self, name: str) -> str | None:
        return None

    def archive(self) -> Archive:
        return FileArchive(records_in(self.records), self.index)

    def daily(self, day: date) -> SavedDaily | None:
        """Records are named by their date in UTC, which can be a day away from the player's."""
        near = tuple(f"{day + timedelta(days):%Y%m%d}" for days in (-1, 0, 1))
        for path in (self.records / name for name in record_names(self.records) if name.startswith(near)):
            with suppress(*RECORD_ERRORS):
                if path.is_file() and notes.daily_date(record := read_record(path)) == day:
                    return SavedDaily(record, path)
        return None

    async def daily_dates(self) -> set[date]:
        await read_archive(archive := self.archive())
        return archive.daily_dates()

    def keep_daily(self, record: bytes, finished: bool) -> None:
        """The table writes its record into the folder, as for any match."""
