"""The page where an action is given another key, by pressing it."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region, Size

from tui.dialogs.choice import Choice, nothing
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.keys import BINDINGS
from tui.settings.form import SettingsForm
from tui.storage.key_bindings import CHANGEABLE, KeyTaken, NoSuchKey, rebound
from tui.text.lines import Inked, Line, dim, strong
from tui.text.settings import key_refusal
from tui.widgets.bars import Hint
from tui.widgets.menu import Row, heading
from tui.widgets.panes import centered, draw_help, draw_pane

_WIDTH = 66
_HELP_ROWS = 2


class KeysPage(SettingsForm):
    def heading(self) -> Line:
        return [strong("Settings"), dim(" · Keys")]

    def hints(self) -> Sequence[Hint]:
        usual = [Hint("remove", "usual key")] if self._action in self.settings.keys else []
        return [Hint("confirm", "change"), *usual, Hint("back", "back"), Hint("up down", "move")]

    def rows(self) -> list[Row]:
        rows = []
        for group in dict.fromkeys(BINDINGS[action].group for action in CHANGEABLE):
            rows.append(heading(group.capitalize()))
            rows += [self._row(action) for action in CHANGEABLE if BINDINGS[action].group == group]
            rows.append(heading(""))
        return [*rows, Row("Reset all keys", self._ask_to_reset, help="Give every action its usual key.")]

    def draw(self, canvas: Canvas) -> None:
        area = centered(canvas.area, canvas.width, len(self.menu.rows) + 2 + _HELP_ROWS)
        menu, help = area.split_horizontal(-_HELP_ROWS)
        self.menu.draw(canvas, draw_pane(canvas, centered(menu, _WIDTH, menu.height), ""))
        draw_help(canvas, help, self.help)

    def press(self, key: str, character: str | None) -> None:
        asking = self.dialog
        if isinstance(asking, _AskKey) and self.uno.keymap.action(key) not in ("back", "quit"):
            asking.problem = self._bind(asking.action, key)
            if not asking.problem:
                asking.close()
            self.changed()
        else:
            super().press(key, character)

    def do_remove(self) -> None:
        if self._action and (problem := self._bind(self._action, None)):
            self.notice = [Inked(problem, "bad")]

    @property
    def _action(self) -> str | None:
        key = self.menu.row.key if self.menu.row else None
        return key if isinstance(key, str) else None

    def _row(self, action: str) -> Row:
        keys = Inked(self.uno.keymap.labels(action), "good" if action in self.settings.keys else "accent")
        ask = partial(self.open_dialog, _AskKey(action))
        return Row(
            BINDINGS[action].description, ask, [keys, " "], help="Enter, then the new key.", key=action
        )

    def _bind(self, action: str, key: str | None) -> str:
        """Returns why not."""
        try:
            self.change(keys=rebound(self.settings.keys, action, key))
        except (NoSuchKey, KeyTaken) as error:
            return key_refusal(error)
        return ""

    def _ask_to_reset(self) -> None:
        rows = [Row("Reset them", partial(self.change, keys={})), Row("Keep mine", nothing)]
        self.open_dialog(Choice("Reset all keys?", rows))


class _AskKey(Dialog):
    title = "Press a key"

    def __init__(self, action: str) -> None:
        self.action = action
        self.problem = ""

    def inside(self, room: Size) -> Size:
        width = min(room.width, 50)
        return Size(width, len(self._lines(width)))

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        for y, line in enumerate(self._lines(at.width), at.y):
            canvas.write(at.x, y, line, at.width)

    def hints(self) -> Sequence[Hint]:
        return [Hint("back", "cancel")]

    def _lines(self, width: int) -> list[Line]:
        lines: list[Line] = [
            *wrap(["The new key to ", strong(BINDINGS[self.action].description), "."], width)
        ]
        if self.problem:
            lines += "", *wrap([Inked(f"{self.problem} Press another.", "bad")], width)
        return lines
