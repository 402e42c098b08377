"""Text to read, in one tab or several."""

from collections.abc import Iterable, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.reactive import var

from tui.dialogs.dialog import Dialog
from tui.drawing.cells import width_of
from tui.text.card_help import Section
from tui.text.lines import Inked, Line, dim
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.text import TextPane

_WIDTHS = range(34, 93)


def section_lines(sections: Iterable[Section]) -> list[Line]:
    lines: list[Line] = []
    for heading, text in sections:
        lines += "", [Inked(f"{heading}. ", "accent"), text]
    return lines[1:]


class TextDialog(Dialog):
    BINDINGS = bind(left="turn(-1)", previous="turn(-1)", right="turn(1)", next="turn(1)")
    tab = var(0, init=False)

    def __init__(self, tabs: Mapping[str, Sequence[Line]], from_end: str = "", width: int = 0) -> None:
        """The tab `from_end` opens at its last line. Without a `width`, it fits its text."""
        self._names = list(tabs)
        self._keys = [
            Hint("back", "close"),
            *[Hint("left right", " / ".join(tabs).lower())] * (len(tabs) > 1),
        ]
        widest = max(width_of(line) + 2 for name, lines in tabs.items() for line in (f"  {name}", *lines))
        width = width or min(max(widest, _WIDTHS[0]), _WIDTHS[-1])
        super().__init__(self._tab_titles(0), self._keys, width)
        self._panes = [TextPane(lines, name == from_end) for name, lines in tabs.items()]
        for pane in self._panes[1:]:
            pane.display = False

    def compose_body(self) -> ComposeResult:
        yield from self._panes

    def on_mount(self) -> None:
        for pane in self._panes:
            self.watch(pane, "show_vertical_scrollbar", self._offer_scrolling, init=False)

    def watch_tab(self, old: int, new: int) -> None:
        self._panes[old].display, self._panes[new].display = False, True
        self.set_focus(self._panes[new])
        self.show_title(self._tab_titles(new))
        self._offer_scrolling()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.frame and event.screen_y == self.frame.region.y:  # on the tabs' names
            self.action_turn(1)

    def action_turn(self, step: int) -> None:
        self.tab = (self.tab + step) % len(self._names)

    def _offer_scrolling(self) -> None:
        self.show_hints(
            self._keys + [Hint("up down", "scroll")] * self._panes[self.tab].show_vertical_scrollbar
        )

    def _tab_titles(self, tab: int) -> Line:
        names = self._names
        titles = [Inked(f"[{name}]", "accent") if name == names[tab] else dim(f" {name} ") for name in names]
        return titles if len(names) > 1 else names[0]


def show_message(title: str, *lines: Line, unasked: bool = False) -> None:
    TextDialog({title: lines}).open(unasked)
