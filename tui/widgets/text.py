"""Lines of text as Textual content, and the widgets that show them."""

from collections.abc import Sequence
from functools import lru_cache

from rich.style import Style as RichStyle
from textual import getters
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from tui.drawing.cells import width_of, wrap
from tui.drawing.palette import Look
from tui.text.lines import Line, pieces
from tui.widgets.base_app import BaseApp
from tui.widgets.bindings import bind


def content(line: Line, look: Look) -> Content:
    """It is put together from pieces, so that no markup parser ever sees a player's text."""
    inks, fills = look.palette.inks, look.palette.fills
    return Content.assemble(
        *((text, textual_style((fills if filled else inks)[ink])) for text, ink, filled in pieces(line))
    )


@lru_cache(maxsize=256)
def textual_style(style: RichStyle) -> Style:
    return Style.from_rich_style(style)


class Caption(Widget):
    """A sentence, which wraps."""

    app = getters.app(BaseApp)
    line: reactive[Line] = reactive[Line]("")

    def __init__(self, line: Line = "", classes: str = "") -> None:
        super().__init__(classes=classes)
        self.set_reactive(Caption.line, line)

    def watch_line(self) -> None:
        if self.styles.is_auto_height:
            self.refresh(layout=True)

    def render(self) -> Content:
        return content(self.line, self.app.look)


class TextPane(ScrollView, inherit_bindings=False):
    """Long text that scrolls. Only the rows in sight are rendered."""

    BINDINGS = bind(
        "page_up",
        "page_down",
        up="scroll_up",
        down="scroll_down",
        add="page_down",
        first="scroll_home",
        last="scroll_end",
    )
    app = getters.app(BaseApp)
    lines: reactive[Sequence[Line]] = reactive[Sequence[Line]]((), init=False)

    def __init__(self, lines: Sequence[Line] = (), from_end: bool = False) -> None:
        """With `from_end`, it shows the last line, and follows new ones until it is scrolled back."""
        super().__init__()
        self.set_reactive(TextPane.lines, lines)
        self.from_end = from_end
        self._wrapped: dict[int, list[Line]] = {}

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def fits(self, lines: Sequence[Line]) -> bool:
        """Whether they would show without scrolling. Before the first layout, anything does."""
        width, height = self.size
        return not width or (len(lines) <= height and len(_folded_rows(lines, width)) <= height)

    def watch_lines(self) -> None:
        self._wrapped.clear()
        self.refresh(layout=self.styles.is_auto_height)
        self.on_resize()

    def on_resize(self) -> None:
        following = self.from_end and self.scroll_y >= self.max_scroll_y
        rows = len(self._rows(self.size.width))
        self.virtual_size = Size(0, rows if rows > self.size.height else 0)  # each change costs a layout
        if following:
            self.scroll_to(y=self.virtual_size.height, animate=False, force=True)

    def render_line(self, y: int) -> Strip:
        rows, y = self._rows(self.size.width), y + self.scroll_offset.y
        segments = content(rows[y] if y < len(rows) else "", self.app.look).render_segments(self.visual_style)
        return Strip(segments).adjust_cell_length(self.scrollable_content_region.width, self.rich_style)

    def _rows(self, width: int) -> list[Line]:
        if width and width not in self._wrapped:
            self._wrapped = {width: _folded_rows(self.lines, width)}
        return self._wrapped.get(width, [])


def _folded_rows(lines: Sequence[Line], width: int) -> list[Line]:
    return [row for line in lines for row in _folded(line, width - 2)]  # clear of the scrollbar


def _folded(line: Line, width: int) -> Sequence[Line]:
    """A line that begins with a padded column hangs from that column."""
    if width_of(line) <= width:
        return [line]
    first = pieces(line)[0].text
    return wrap(line, width, len(first) if first.endswith("  ") else 0)
