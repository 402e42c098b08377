"""The Settings screen, with a hand of cards that shows each change."""

from functools import partial

from textual.app import ComposeResult

from engine.game.cards import Card
from tui.dialogs.question import ask_name
from tui.drawing.faces import MEDIUM
from tui.settings.form import SettingsForm
from tui.settings.keys_screen import KeysPage
from tui.storage.settings import Settings
from tui.table.hand_selection import sorted_hand
from tui.text.lines import Inked, strong
from tui.text.settings import SETTING_HELP
from tui.widgets.bars import Hint
from tui.widgets.card_row import CardRow
from tui.widgets.menu import Row
from tui.widgets.setting_row import setting_row

_HAND = tuple(map(Card, ("blue-2", "red-skip", "wild", "yellow-9", "green-4", "red-7", "green-draw2")))


class SettingsPage(SettingsForm):
    def __init__(self) -> None:
        super().__init__([strong("Settings")])
        self._hand = CardRow(largest=MEDIUM)

    def compose_body(self) -> ComposeResult:
        yield self._hand
        yield from super().compose_body()

    def show(self, settings: Settings) -> None:
        self._hand.cards = sorted_hand(_HAND, settings.hand_order)
        self.menu.rows = [self._row(settings, name) for name in SETTING_HELP]

    def follow_cursor(self) -> None:
        super().follow_cursor()
        change = Hint("left right" if self.menu.row and self.menu.row.step else "confirm", "change")
        self.key_bar.hints = change, Hint("up down", "move"), Hint("back", "back")

    def _rename(self, name: str) -> None:
        async def renaming() -> None:
            profile = self.app.context.profile
            if profile and (refusal := await profile.rename(name)):
                self.notice = [Inked(refusal, "bad")]
            else:
                self.change(name=name)

        self.app.hold_keys_for(renaming)

    def _row(self, settings: Settings, name: str) -> Row:
        label, help = SETTING_HELP[name]
        if name == "name":
            question = "What should the others call you?"
            rename = partial(ask_name, "Name", question, self._rename, settings.name)
            return Row(label, rename, settings.name, help=help)
        if name == "keys":
            changed = f"{len(settings.keys)} changed" if settings.keys else "as usual"
            return Row(label, lambda: self.app.open(KeysPage()), changed, help=help)
        return setting_row(settings, name, self.change, help)
