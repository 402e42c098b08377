"""What the pages of settings share: a menu whose changes are applied and saved at once."""

from collections.abc import Sequence

from msgspec.structs import replace

from tui.storage.settings import Settings
from tui.text.lines import Inked, Line
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys, Row
from tui.widgets.page import Page


class SettingsForm(MenuKeys, Page):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()
        self.notice: Line = ""  # until the next key

    @property
    def settings(self) -> Settings:
        return self.uno.context.settings

    @property
    def help(self) -> Line:
        return self.notice or self.menu.rows[self.menu.cursor].help

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def title_hints(self) -> Sequence[Hint]:
        return []

    def change(self, **changes: object) -> None:
        if problem := self.uno.apply_settings(replace(self.settings, **changes)):
            self.notice = [Inked(problem, "bad")]

    def update_parts(self) -> None:
        self.menu.set_rows(self.rows())
        super().update_parts()

    def press(self, key: str, character: str | None) -> None:
        self.notice = ""
        super().press(key, character)
