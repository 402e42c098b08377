"""A framed panel over a page, with a key bar of its own."""

from collections.abc import Sequence
from typing import Self, cast

from textual import getters
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Region
from textual.layout import WidgetPlacement
from textual.screen import ModalScreen, Screen
from textual.signal import Signal
from textual.strip import Strip

from tui.terminal.app import screen_rows
from tui.text.lines import Line, pieces
from tui.widgets.bars import Hint, KeyBar
from tui.widgets.base_app import BaseApp, BaseScreen
from tui.widgets.bindings import bind
from tui.widgets.page import Page
from tui.widgets.text import content

DEAF_SECONDS = 0.3
# The page still takes these while a dialog is open.
_PAGE_ACTIONS = "uno", "chat", "scores", "tip", "about", "open_hands"
_ALWAYS_HEARD = *_PAGE_ACTIONS, "help", "menu", "quit", "redraw"


class Dialog(BaseScreen, ModalScreen[None], inherit_bindings=False):
    BINDINGS = bind(
        back="close",
        confirm="close",
        help="app.help",
        menu="app.menu",
        **{action: f"for_page('{action}')" for action in _PAGE_ACTIONS},
    )
    app = getters.app(BaseApp)

    def __init__(self, title: Line, hints: Sequence[Hint], width: int | None = None) -> None:
        """`width` is what it wants within its frame, unless the style sheet says."""
        super().__init__()
        self.frame = Container(classes="frame")
        self.frame.styles.width = width and width + 4
        self.key_bar = KeyBar()
        self._title = title
        self._hints = hints
        self._unasked = False
        self._deaf_until = 0.0
        self._backdrop: list[Strip] = []
        self._page_laid_out: Signal[Screen[object]] | None = None

    @property
    def page(self) -> Page:
        return cast(Page, self.app.pages[-1])

    @property
    def is_open(self) -> bool:
        return self in self.app.shown

    def open(self, unasked: bool = False) -> Self:
        """One that opens by itself ignores keys for a moment: they were meant for something else."""
        self._unasked = unasked
        self._deaf_until = self.app.context.clock.now() + DEAF_SECONDS * unasked
        self.app.open(self)
        return self

    def open_alone(self) -> None:
        """In place of any other of its class."""
        self.app.close(*(other for other in self.app.shown if type(other) is type(self)))
        self.open()

    def close(self) -> None:
        self.app.close(self)

    def show_title(self, title: Line) -> None:
        self._title = title
        strong = [piece._replace(ink="strong") if piece.ink == "text" else piece for piece in pieces(title)]
        self.frame.border_title = content(strong, self.app.look)

    def show_hints(self, hints: Sequence[Hint]) -> None:
        self._hints = hints
        self.key_bar.hints = [*self.page.urgent_hints, *hints]

    def compose(self) -> ComposeResult:
        with self.frame:
            yield from self.compose_body()
        yield self.key_bar

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.show_title(self._title)
        self.show_hints(self._hints)
        self._page_laid_out = self.page.screen_layout_refresh_signal
        self._page_laid_out.subscribe(self, lambda page: self.refresh().frame.refresh(layout=True))

    def on_unmount(self) -> None:
        if self._page_laid_out:
            self._page_laid_out.unsubscribe(self)

    def on_look_changed(self) -> None:
        self.show_title(self._title)

    def on_urgent_hints_changed(self) -> None:
        self.show_hints(self._hints)

    def ignores(self, action: str | None) -> bool:
        return action not in _ALWAYS_HEARD and self.app.context.clock.now() < self._deaf_until

    def ignores_repeats(self, action: str | None) -> bool:
        """An Enter that has been held since before it opened by itself is no answer."""
        return self._unasked and action == "confirm"

    def preferred_area(self) -> Region:
        return self.page.dialog_area()

    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        """In the middle of the preferred area. A frame that is too large for that grows upward."""
        (frame,), area = placements, self.preferred_area()
        width, height = frame.region.size
        across = area if width <= area.width else self.app.size.region
        y = area.bottom - height - max(0, area.height - height + 1) // 2
        return [
            frame._replace(
                region=Region(across.x + (across.width - width) // 2, max(0, y - 1), width, height)
            )
        ]

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        self._backdrop = []
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The screen underneath. Textual would tint it through Rich, cell by cell, which is slow."""
        stack = self.app.screen_stack
        if self in stack and not (self._backdrop and self.is_active):
            self._backdrop = screen_rows(cast(BaseScreen, stack[stack.index(self) - 1]))
        rows = [*self._backdrop[crop.y : crop.bottom], *[Strip.blank(0)] * crop.height][: crop.height]
        return [row.crop_extend(crop.x, crop.right, self.app.look.palette.page) for row in rows]

    def action_close(self) -> None:
        self.close()

    async def action_for_page(self, action: str) -> None:
        await self.app.run_action(action, self.page)
