"""The Settings screen, with a hand of cards that shows each change."""

from collections.abc import Sequence
from functools import partial

from engine.game.cards import Card
from engine.game.options import choices_of
from tui.dialogs.naming import name_entry
from tui.drawing.canvas import Canvas
from tui.drawing.faces import MEDIUM, TINY
from tui.settings.form import SettingsForm
from tui.settings.keys_screen import KeysPage
from tui.storage.settings import Settings
from tui.table.hand_selection import sorted_hand
from tui.text.lines import Line, strong
from tui.text.rules import value_name
from tui.text.settings import SETTING_HELP
from tui.widgets.bars import Hint
from tui.widgets.menu import Row, stepped
from tui.widgets.panes import centered, draw_card_row, draw_help, draw_pane

_CHOICES = choices_of(Settings)
_HAND = tuple(map(Card, ("blue-2", "red-skip", "wild", "yellow-9", "green-4", "red-7", "green-draw2")))
_MENU_WIDTH = 60
_HELP_ROWS = 3


class SettingsPage(SettingsForm):
    def heading(self) -> Line:
        return [strong("Settings")]

    def hints(self) -> Sequence[Hint]:
        row = self.menu.row
        change = Hint("left right" if row and row.step else "confirm", "change")
        return [change, Hint("up down", "move"), Hint("back", "back")]

    def rows(self) -> list[Row]:
        return [self._row(name) for name in SETTING_HELP]

    def draw(self, canvas: Canvas) -> None:
        rows = len(self.menu.rows)
        frame = 2 * (canvas.height >= rows + 2 + TINY.height + _HELP_ROWS)
        rest = rows + frame + _HELP_ROWS
        hand, area = centered(canvas.area, canvas.width, rest + MEDIUM.height + 2).split_horizontal(-rest)
        draw_card_row(canvas, hand, sorted_hand(_HAND, self.settings.hand_order))
        menu, help = area.split_horizontal(-_HELP_ROWS)
        menu = centered(menu, _MENU_WIDTH, menu.height)
        self.menu.draw(canvas, draw_pane(canvas, menu, "") if frame else menu)
        draw_help(canvas, help, self.help)

    def _row(self, name: str) -> Row:
        label, help = SETTING_HELP[name]
        value = getattr(self.settings, name)
        if name == "name":
            return Row(label, self._rename, f"{value}  ", help=help)
        if name == "keys":
            changed = f"{len(value)} changed  " if value else "as usual  "
            return Row(label, lambda: self.uno.show_page(KeysPage()), changed, help=help)
        return Row(label, None, value_name(value), partial(self._step, name), help)

    def _step(self, name: str, step: int) -> None:
        choices = _CHOICES[name]
        self.change(**{name: choices[stepped(choices, getattr(self.settings, name), step)]})

    def _rename(self) -> None:
        question = "What should the others call you?"
        self.open_dialog(
            name_entry("Name", question, lambda name: self.change(name=name), self.settings.name)
        )
