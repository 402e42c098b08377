"""What all pages share: the two bars, dialogs, and the way from a key to a `do_` method."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.keys import BINDINGS
from tui.text.lines import Line
from tui.widgets.bars import Bar, Hint, draw_hints, draw_title
from tui.widgets.drawing import Drawing, Sheet
from tui.widgets.field import Field

if TYPE_CHECKING:
    from tui.app import UnoApp

SMALLEST = Size(40, 16)
DEAF_SECONDS = 0.3


class _Placed(Layout):
    """Puts each widget where its page says, later ones on top."""

    name = "placed"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        placements = []
        for order, (widget, region) in enumerate(cast(Page, parent).regions(size).items()):
            if isinstance(widget, Drawing):
                widget.room = region.size
            if region.area and widget in children:
                placements.append(WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget, order))
        return placements


class Page(Screen[None]):
    """A simple page overrides `draw`; one made of widgets overrides `parts` and `place_parts`."""

    AUTO_FOCUS = ""
    THROUGH_DIALOGS: tuple[str, ...] = ()  # actions that the page still takes while a dialog is open
    KEY_MEANINGS: Mapping[str, str] = {}  # for the help, where they differ from those at a table
    field: Field | None = None  # takes the typing, when there is one
    character = ""  # of the key being handled

    def __init__(self) -> None:
        super().__init__()
        self.dialogs: list[Dialog] = []
        self._placed = _Placed()
        self._title_bar = Bar(self._draw_title)
        self._key_bar = Bar(self.draw_key_bar)
        self._body = Sheet(self.draw)
        self._overlay = Sheet(self._draw_dialog)
        self._dialog_region: Region | None = None

    @property
    def uno(self) -> "UnoApp":
        return cast("UnoApp", self.app)

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    def heading(self) -> Line:
        return ""

    def title_hints(self) -> Sequence[Hint]:
        return [Hint("help", "help")]

    def hints(self) -> Sequence[Hint]:
        return [Hint("back", "back")]

    def draw(self, canvas: Canvas) -> None:
        pass

    def parts(self) -> Sequence[Widget]:
        return [self._body]

    def place_parts(self, area: Region) -> dict[Widget, Region]:
        return {self._body: area}

    def dialog_area(self, area: Region) -> Region:
        """Where a dialog hides least."""
        return area

    def update_parts(self) -> None:
        self._body.redraw()

    def changed(self) -> None:
        """Show the page's state. Every key and click ends in this; whatever else changes it must call it."""
        if not self.is_attached:
            return
        self.update_parts()
        region = self._place_dialog(self.app.size)
        if region != self._dialog_region:
            self._overlay.room = region.size if region else Size(0, 0)
            self.place_again()
        self._title_bar.redraw()
        self._key_bar.redraw()
        if region:  # a hidden overlay would ask for an empty frame, and the real one would wait behind it
            self._overlay.redraw()

    def place_again(self) -> None:
        # Asked of a child, since only that makes Textual forget the screen's last arrangement.
        self._key_bar.refresh(repaint=False, layout=True)

    def open_dialog(self, dialog: Dialog, unasked: bool = False) -> None:
        """One that opens by itself ignores keys for a moment: they were meant for something else."""
        dialog.page = self
        if dialog.single:
            self.dialogs = [other for other in self.dialogs if type(other) is not type(dialog)]
        if unasked:
            dialog.deaf_until = self.uno.context.clock.now() + DEAF_SECONDS
        self.dialogs.append(dialog)
        self.changed()

    def close_dialog(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)

    def press(self, key: str, character: str | None) -> None:
        action, field = self.uno.keymap.action(key), self.typing_into()
        self.character = character or ""
        if action == "quit":
            self.do_quit()
        elif not _fits(self.app.size):
            return
        elif field and field.press(key, character):
            pass
        elif action:
            self.perform(action)
        self.changed()

    def paste(self, text: str) -> None:
        if field := self.typing_into():
            field.insert(text)
            self.changed()

    def typing_into(self) -> Field | None:
        return (self.dialog or self).field

    def perform(self, action: str) -> None:
        dialog = self.dialog
        method: Callable[[], None] | None = getattr(dialog or self, f"do_{action}", None)
        if dialog and method is None and action in self.THROUGH_DIALOGS:
            getattr(self, f"do_{action}")()
        elif method and not self._deaf():
            method()

    def actions(self) -> list[str]:
        return [action for action in BINDINGS if hasattr(self, f"do_{action}")]

    def do_help(self) -> None:
        from tui.dialogs.help import Help

        self.open_dialog(Help(self.uno.keymap, self.actions(), meanings=self.KEY_MEANINGS))

    def do_back(self) -> None:
        self.uno.leave_page(self)

    def do_menu(self) -> None:
        self.do_back()

    def do_quit(self) -> None:
        self.uno.exit()

    def draw_key_bar(self, canvas: Canvas) -> None:
        draw_hints(canvas, 1, (self.dialog or self).hints(), self.uno.keymap, self.perform)

    def compose(self) -> ComposeResult:
        self.update_parts()
        yield from (*self.parts(), self._title_bar, self._key_bar, self._overlay)

    @property
    def layout(self) -> Layout:
        return self._placed

    def render_lines(self, crop: Region) -> list[Strip]:
        """What shows between the widgets."""
        return [Strip.blank(crop.width, self.uno.look.palette.page)] * crop.height

    def regions(self, size: Size) -> dict[Widget, Region]:
        self._dialog_region = self._place_dialog(size)
        if not _fits(size):
            return {self._overlay: size.region}
        regions = self.place_parts(_between_bars(size))
        regions[self._title_bar] = Region(0, 0, size.width, 1)
        regions[self._key_bar] = Region(0, size.height - 1, size.width, 1)
        if self._dialog_region:
            regions[self._overlay] = self._dialog_region
        return regions

    def on_screen_resume(self) -> None:
        self.changed()

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        reachable = self.dialog is None or message.drawing in (self._overlay, self._key_bar)
        if reachable and self.app.screen is self and not self._deaf():
            message.action()
            self.changed()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.perform("up")
        self.changed()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.perform("down")
        self.changed()

    def _deaf(self) -> bool:
        return self.dialog is not None and self.uno.context.clock.now() < self.dialog.deaf_until

    def _place_dialog(self, size: Size) -> Region | None:
        area = _between_bars(size)
        return self.dialog.place(area, self.dialog_area(area)) if self.dialog and _fits(size) else None

    def _draw_title(self, canvas: Canvas) -> None:
        draw_title(canvas, self.heading(), self.title_hints(), self.uno.keymap, self.perform)

    def _draw_dialog(self, canvas: Canvas) -> None:
        size = self.app.size
        if not _fits(size):
            text = f"UNO needs {SMALLEST.width}x{SMALLEST.height}, and this is {size.width}x{size.height}."
            rows = wrap(text, canvas.width)
            for y, row in enumerate(rows, max(0, (canvas.height - len(rows)) // 2)):
                canvas.write(0, y, row, align="center")
        elif self.dialog and canvas.area:
            self.dialog.draw(canvas)


def _fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def _between_bars(size: Size) -> Region:
    return Region(0, 1, size.width, size.height - 2)
