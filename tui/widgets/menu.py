"""An OptionList whose rows have a label, a value and something to do: menus, forms and lists alike."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeVar

from msgspec import Struct
from textual import events, getters, on
from textual.actions import SkipAction
from textual.css.styles import RulesMap
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.drawing.cells import width_of
from tui.text.lines import Inked, Line, dim, pieces
from tui.widgets.base_app import BaseApp
from tui.widgets.bindings import bind
from tui.widgets.text import content, textual_style

T = TypeVar("T")
MARGINS = 3  # of a row: the cursor's mark and a space, and a space at the end


class Row(Struct, frozen=True):
    label: Line | Callable[[int], Line]  # a function is given the width, and asked only once it is in sight
    choose: Callable[[], object] | None = None  # Enter; a row without it steps forward instead
    value: Line = ""
    step: Callable[[int], object] | None = None  # left and right
    help: Line = ""
    heading: bool = False  # the cursor passes over it
    key: object = None  # keeps the cursor on this row when rows come and go


def heading(text: str) -> Row:
    return Row([dim(text)], heading=True)


def stepped(choices: Sequence[T], value: object, step: int) -> T:
    """The choice beside `value`, round the ends."""
    return choices[(choices.index(value) + step) % len(choices) if value in choices else 0]


def _shown_alike(old: Row, new: Row) -> bool:
    """They differ only in what they do. A label that is a function may return anything."""
    shown = [
        (row.label, row.value, row.help, row.key, row.heading, not row.step, not row.choose)
        for row in (old, new)
    ]
    return shown[0] == shown[1] and not callable(new.label)


class _RowVisual(Visual):
    def __init__(self, row: Row, app: BaseApp, beside_arrows: bool) -> None:
        """`beside_arrows` keeps its value in line with those that have arrows around them."""
        self._row = row
        self._beside_arrows = beside_arrows
        self._app = app

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        row, look = self._row, self._app.look
        current = style.bold  # as the style sheet makes the row under the cursor
        label, value = row.label(width - MARGINS) if callable(row.label) else row.label, pieces(row.value)
        if row.step:
            value = [dim("‹ " if current else ""), *value, dim(" ›" if current else "  ")]
        elif self._beside_arrows and width_of(value):
            value.append(dim("  "))
        room = max(0, min(width_of(value), width - MARGINS - 1 - min(width_of(label), width // 2)))
        line = (
            content([Inked("▶ " if current else "  ", "accent")], look)
            + content(label, look).truncate(width - MARGINS - room - bool(room), ellipsis=True, pad=True)
            + " " * bool(room)
            + content(value, look).truncate(room, ellipsis=True)
            + " "
        )
        base = style + textual_style(look.palette.selected) + Style(bold=False) if current else style
        return [Strip(line.render_segments(base), width)]


class FollowsCursor:
    """For a screen or a container that says more about the row under the cursor of a menu inside it."""

    def follow_cursor(self) -> None:
        """The cursor is on another row, or its row has been replaced."""
        raise NotImplementedError


class Menu(OptionList, inherit_bindings=False):
    BINDINGS = bind(
        "first",
        "last",
        "page_up",
        "page_down",
        up="cursor_up",
        previous="cursor_up",
        down="cursor_down",
        next="cursor_down",
        confirm="select",
        left="step(-1)",
        right="step(1)",
    )
    app = getters.app(BaseApp)
    rows: var[Sequence[Row]] = var[Sequence[Row]]((), init=False, always_update=True)
    highlighted: var[int | None] = var(None)  # Textual's would render every row again
    _marked: int | None = None  # the row that was highlighted before

    def __init__(self, rows: Sequence[Row] = (), classes: str = "") -> None:
        super().__init__(classes=classes, markup=False)
        self._drawn_widths: set[int] = set()  # of the rows that Textual has cached
        self.rows = rows

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def go(self, place: int) -> None:
        """To that row, or the first after it that the cursor can rest on, or else the last."""
        rows = self.rows
        nearest = chain(range(place, len(rows)), reversed(range(min(place, len(rows)))))
        self.highlighted = next((each for each in nearest if not rows[each].heading), None)

    def draw_again(self) -> None:
        """For when the look changes, or what a label's function would return."""
        if self.options:
            self.replace_option_prompt_at_index(0, self.options[0].prompt)  # which drops every cached row

    def watch_rows(self, old: Sequence[Row], new: Sequence[Row]) -> None:
        if old is not new and len(old) == len(new) and all(map(_shown_alike, old, new)):
            return
        place, scrolled = self.highlighted or 0, self.scroll_y
        if place < len(old) and (key := old[place].key) is not None:
            place = next((place for place, row in enumerate(new) if row.key == key), place)
        arrows = any(row.step for row in new)
        self.set_options(Option(_RowVisual(row, self.app, arrows), disabled=row.heading) for row in new)
        self.scroll_y = scrolled
        self.go(place)

    def on_look_changed(self) -> None:
        self.draw_again()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._drawn_widths.add(self.scrollable_content_region.width)
        return super().render_lines(crop)

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn_widths <= {self.scrollable_content_region.width}:
            event.prevent_default()  # Textual would draw every row a second time as a page opens
        else:
            self._drawn_widths.clear()
        self.call_after_refresh(self.scroll_to_highlight)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        for place in self._marked, highlighted:
            if place is not None:
                self.refresh_line(place)
        self._marked = highlighted
        if self.row or not self.rows:  # not while the rows are being replaced
            self._tell_followers()

    @on(events.Mount)
    @on(events.Focus)
    def _tell_followers(self) -> None:
        """A message would come too late for the frame that shows the cursor's move."""
        for ancestor in self.ancestors:
            if isinstance(ancestor, FollowsCursor):
                ancestor.follow_cursor()

    def on_click(self, event: events.Click) -> None:
        """The row that was clicked may have gone since it was drawn, and Textual would raise."""
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def on_option_list_option_selected(self) -> None:
        if self.row and self.row.choose:
            self.row.choose()
        elif self.row and self.row.step:
            self.row.step(1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual's page keys raise while the menu has no room, as when one is typed ahead of its layout."""
        return action not in ("page_up", "page_down") or bool(self.scrollable_content_region)

    def action_step(self, step: int) -> None:
        if not (self.row and self.row.step):
            raise SkipAction
        self.row.step(step)
