"""What the pages of settings share: a menu whose changes are applied and saved at once."""

from tui.storage.settings import Settings
from tui.text.lines import Inked
from tui.widgets.menu_page import MenuPage


class SettingsForm(MenuPage):
    def show(self, settings: Settings) -> None:
        raise NotImplementedError

    def change(self, **changes: object) -> None:
        if problem := self.app.change_settings(**changes):
            self.notice = [Inked(problem, "bad")]

    def on_mount(self) -> None:
        self.show(self.app.context.settings)

    on_look_changed = on_mount
