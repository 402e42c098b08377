"""The chat: a box to type in, under what has been said."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Input

from engine.table.commands import Command, Say
from engine.table.denials import Refusal
from engine.table.player_text import CHAT_CHARACTERS
from tui.dialogs.dialog import Dialog
from tui.text.lines import Inked, Line
from tui.text.refusals import refusal_text
from tui.widgets.base_app import BaseApp
from tui.widgets.bindings import bind
from tui.widgets.text import Caption, TextPane
from tui.widgets.text_box import TextBox


class TableChat:
    """Keeps the draft while the box is closed."""

    def __init__(self, app: BaseApp, send: Callable[[Command, Callable[[Refusal], object]], None]) -> None:
        self._app = app
        self._send = send
        self._draft = ""
        self._talk: Sequence[Line] = ()
        self._dialog: ChatDialog | None = None

    def show(self, talk: Iterable[Line]) -> None:
        self._talk = tuple(talk)
        if self._dialog:
            self._dialog.show(self._talk)

    def open(self) -> None:
        self._dialog = self._dialog or ChatDialog(self._talk, self._draft, self._say, self.close).open()

    def close(self) -> None:
        if self._dialog:
            self._app.close(self._dialog)
            self._draft, self._dialog = self._dialog.box.value, None

    def _say(self, text: str) -> None:
        self.close()
        self._draft = ""
        if text.strip():
            self._send(Say(text), partial(self._unsaid, text))

    def _unsaid(self, text: str, refusal: Refusal) -> None:
        self._draft = self._draft or text
        self.open()
        assert self._dialog is not None
        self._dialog.show([*self._talk, [Inked(refusal_text(refusal), "bad")]])


class ChatDialog(Dialog, inherit_bindings=False):
    LAYER = 1  # nothing takes the focus from it
    AUTO_FOCUS = "TextBox"
    BINDINGS = bind(
        back="close",
        **{action: f"scroll_talk('{action}')" for action in ("up", "down", "page_up", "page_down")},
    )

    def __init__(
        self, talk: Sequence[Line], draft: str, say: Callable[[str], None], close: Callable[[], None]
    ) -> None:
        super().__init__("Chat", ())
        self.box = TextBox(draft, CHAT_CHARACTERS, " enter sends, esc closes")
        self._pane = TextPane(from_end=True)
        self._pane.can_focus = False
        self._say = say
        self._close = close
        self.show(talk)

    def show(self, talk: Sequence[Line]) -> None:
        self._pane.lines, self.frame.visible = talk, bool(talk)

    def compose(self) -> ComposeResult:
        with self.frame:
            yield self._pane
        yield HorizontalGroup(Caption([Inked("Say:", "accent")], classes="label"), self.box, classes="say")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._say(event.value)

    def action_close(self) -> None:
        self._close()

    def action_scroll_talk(self, how: str) -> None:
        rows = self._pane.size.height if how.startswith("page") else 1
        self._pane.scroll_relative(y=-rows if how.endswith("up") else rows, animate=False)
