"""One line of text being typed."""

from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import Input


class TextBox(Input):
    """Textual's Input, with a shell's keys for words, and the terminal's own cursor."""

    BINDINGS = [
        Binding("alt+backspace,ctrl+backspace,ctrl+alt+h", "delete_left_word"),
        Binding("alt+d,ctrl+delete,alt+delete", "delete_right_word"),
        Binding("alt+b,alt+left", "cursor_left_word"),
        Binding("alt+f,alt+right", "cursor_right_word"),
    ]

    def __init__(self, text: str = "", limit: int = 300, placeholder: str = "") -> None:
        super().__init__(text, placeholder, max_length=limit, select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._limit = limit

    @property
    def cursor_screen_offset(self) -> Offset:
        """Where the next letter will go. At the end of the text, Input gives the cell after that."""
        return super().cursor_screen_offset - Offset(self.cursor_at_end, 0)

    def on_paste(self, event: events.Paste) -> None:
        """Input would keep only the first line, and refuse the whole of one that is too long."""
        spaced = "".join(" " if each.isspace() else each for each in event.text[: self._limit])
        event.text = "".join(filter(str.isprintable, spaced))[: self._limit - len(self.value)]
