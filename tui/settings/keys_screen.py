"""The page where an action is given another key, by pressing it."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult

from tui.dialogs.choice import Choice, nothing
from tui.dialogs.dialog import Dialog
from tui.keys import BINDINGS, key_of
from tui.settings.form import SettingsForm
from tui.storage.key_bindings import CHANGEABLE, KeyTaken, NoSuchKey, rebound
from tui.storage.settings import Settings
from tui.text.lines import Inked, Piece, dim, strong
from tui.text.settings import key_refusal
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.menu import Row, heading
from tui.widgets.text import Caption


class KeysPage(SettingsForm):
    BINDINGS = bind("remove")

    def __init__(self) -> None:
        super().__init__([strong("Settings"), dim(" · Keys")])

    def show(self, settings: Settings) -> None:
        rows: list[Row] = []
        for group in dict.fromkeys(BINDINGS[action].group for action in CHANGEABLE):
            actions = [action for action in CHANGEABLE if BINDINGS[action].group == group]
            rows += heading(group.capitalize()), *(self._row(each, settings) for each in actions), heading("")
        self.menu.rows = [
            *rows,
            Row("Reset all keys", self._ask_to_reset, help="Give every action its usual key."),
        ]

    def follow_cursor(self) -> None:
        super().follow_cursor()
        action = self.menu.row and self.menu.row.key
        usual = [Hint("remove", "usual key")] * (action in self.app.context.settings.keys)
        self.key_bar.hints = Hint("confirm", "change"), *usual, Hint("back", "back"), Hint("up down", "move")

    def action_remove(self) -> None:
        action = self.menu.row and self.menu.row.key
        if isinstance(action, str) and (problem := self._bind(action, None)):
            self.notice = [Inked(problem, "bad")]

    def _row(self, action: str, settings: Settings) -> Row:
        def ask() -> None:
            KeyQuestion(action, partial(self._bind, action)).open()

        labels = self.app.keymap.labels(action)
        keys = Inked(labels, "good" if action in settings.keys else "accent") if labels else dim("no key")
        return Row(
            BINDINGS[action].description, ask, [keys, " "], help="Enter, then the new key.", key=action
        )

    def _bind(self, action: str, key: str | None) -> str:
        """Returns why not."""
        try:
            self.change(keys=rebound(self.app.context.settings.keys, action, key))
        except (NoSuchKey, KeyTaken) as error:
            return key_refusal(error)
        return ""

    def _ask_to_reset(self) -> None:
        Choice(
            "Reset all keys?", [Row("Reset them", partial(self.change, keys={})), Row("Keep mine", nothing)]
        ).open()


class KeyQuestion(Dialog):
    def __init__(self, action: str, bind_key: Callable[[str], str]) -> None:
        super().__init__("Press a key", [Hint("back", "cancel")], 50)
        self._question: list[Piece] = ["The new key to ", strong(BINDINGS[action].description), "."]
        self._text = Caption(self._question)
        self._bind_key = bind_key

    def compose_body(self) -> ComposeResult:
        yield self._text

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            return
        event.stop()
        # By what it typed, since its name is that of the key that it stands for so far.
        if problem := self._bind_key(key_of(event.character or "") if event.is_printable else event.key):
            self._text.line = [*self._question, Inked(f"\n\n{problem} Press another.", "bad")]
        else:
            self.close()
