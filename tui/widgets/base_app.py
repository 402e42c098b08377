"""What every screen can ask of the application: its settings, its look, and the stack of screens."""

import inspect
from collections.abc import Callable, Coroutine, Sequence
from functools import cache, partial
from pathlib import Path
from time import perf_counter
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events, on
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import AwaitMount, Widget
from textual.worker import Worker

from tui.context import Context
from tui.drawing.palette import Depth, Look, Theme, palette
from tui.drawing.theme import AsciiFilter, textual_theme
from tui.keys import BINDINGS, Keymap
from tui.storage.settings import Settings
from tui.terminal.app import TerminalApp, free_removed_widgets
from tui.widgets.key_queue import KeyQueue, Marker, handled

_ASCII_ONLY = (AsciiFilter(),)


def start_worker(
    owner: DOMNode, work: Callable[[], Coroutine[Any, Any, None]], group: str | None = None
) -> Worker[None]:
    """It ends with `owner`, and replaces any other of its `group`.

    It takes a function, since a coroutine that is cancelled before it starts would print a warning.
    """
    return owner.run_worker(partial(work), group=group or "default", exclusive=group is not None)


def mount_unless_quitting(parent: Widget, child: Widget) -> AwaitMount:
    """For what joins a screen after it has opened. `mount` would raise if the player has just quit."""
    return parent.mount_all([child])


class LookChanged(Message, bubble=False):
    """For every widget. One that used `watch` on the application would be kept in memory for ever."""


class BaseScreen(Screen[None], inherit_bindings=False):
    """What the application asks of pages and dialogs alike."""

    LAYER: ClassVar[int] = 0  # it stays above screens of a lower layer, even those opened later

    def __init__(self) -> None:
        super().__init__()
        # Textual's own breakpoints take effect only after the first frame.
        self.update_classes(self.size_classes(self.app.size), update=False)

    def size_classes(self, size: Size) -> dict[str, bool]:
        """What the style sheet knows of the terminal's size."""
        return {"-narrow": size.width < 72, "-short": size.height < 20, "-tall": size.height >= 32}

    def on_resize(self) -> None:
        self.update_classes(self.size_classes(self.app.size), animate=False)

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        """Every widget got its styles when it was mounted, so Textual need not apply them again."""
        event.refresh_styles = False

    def on_unmount(self) -> None:
        free_removed_widgets()

    def ignores(self, action: str | None) -> bool:
        """Whether to drop that action's key just now. None stands for a click, or any other key."""
        return False

    def ignores_repeats(self, action: str | None) -> bool:
        """Whether that action's key makes a move, which holding it down must not make again."""
        return False


class _DefaultScreen(Screen[None]):
    """Textual needs one under all the others. Nobody sees it, so it is never laid out."""

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.prevent_default()


@cache
def _style_sheets_of(screen: type) -> list[Path]:
    """Those in the folders of its class and its bases, the bases' first."""
    kinds = [kind for kind in reversed(screen.__mro__) if issubclass(kind, BaseScreen)]
    folders = [Path(inspect.getfile(kind)).resolve().parent for kind in kinds]
    return [sheet for folder in folders if (sheet := folder / f"{folder.name}.tcss").exists()]


class BaseApp(TerminalApp):
    look: var[Look] = var(Look(palette("dark", Depth.FULL)), init=False, always_update=True)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.farewell: str | None = None  # printed after the screen is given back
        self.keys = KeyQueue()
        self.handling_key = False
        self.last_key_time = 0.0  # by `perf_counter`
        self._openings: list[Worker[None]] = []
        self.shown: list[BaseScreen] = []  # each page, followed by its dialogs
        self.keymap = Keymap(context.settings.keys)
        self.use_settings(context.settings)

    @property
    def top(self) -> BaseScreen | None:
        return self.shown[-1] if self.shown else None

    @property
    def pages(self) -> list[BaseScreen]:
        return [screen for screen in self.shown if not screen.is_modal]

    @property
    def message_queue_size(self) -> int:
        """With the keys that are waiting, so that the driver stops reading a flood of them."""
        return super().message_queue_size + len(self.keys)

    def open(self, screen: BaseScreen) -> None:
        self._show([*self.shown, screen])

    def close(self, *screens: BaseScreen) -> None:
        """Wherever they are in the stack."""
        self._show([screen for screen in self.shown if screen not in screens])

    def close_dialogs(self) -> None:
        self._show([screen for screen in self.shown if not screen.is_modal or screen.LAYER])

    def replace_page(self, old: BaseScreen | None, new: BaseScreen) -> None:
        self._show([*self._under(old), new])

    def leave_page(self, page: BaseScreen) -> None:
        """Go back to the page under it, or with none, end."""
        if page is self.pages[0]:
            self.exit()
        else:
            self._show(self._under(page))

    def hold_keys_for(self, opening: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Keys wait for the page that this will open: a second Enter must not open another."""
        self._openings.append(start_worker(self, opening))

    def change_settings(self, **changes: object) -> str | None:
        """They hold at once, and are saved. Returns why they could not be, if so."""
        settings = replace(self.context.settings, **changes)
        problem = self.context.save_settings(settings)
        self.use_settings(settings)
        return problem

    def use_settings(self, settings: Settings) -> None:
        if settings.keys != self.context.settings.keys:  # otherwise it keeps what it knows of the layout
            self.keymap = Keymap(settings.keys)
        self.context.settings = settings
        # Only the changed ones: Textual would give all ten digits' bindings the same call.
        changed = {action: keys for action, keys in self.keymap.keys.items() if keys != BINDINGS[action].keys}
        self.set_keymap({action: ",".join(keys) for action, keys in changed.items() if keys})
        self._use_theme()

    def follow_side(self) -> None:
        """Call when the top page has turned to Flip's other side."""
        if self.theme != f"uno-{self._theme()}":
            self._use_theme()

    def watch_look(self) -> None:
        """It is set with every change of settings, so this also shows any new keys."""
        for screen in self.shown:
            for widget in screen.walk_children(with_self=True):
                widget.refresh().post_message(LookChanged())

    def get_default_screen(self) -> Screen[None]:
        return _DefaultScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _ASCII_ONLY if self.look.ascii else ()

    def is_screen_installed(self, screen: Screen[object] | str) -> bool:
        """So that Textual keeps a screen that is popped only to be pushed again."""
        return screen in self.shown

    def on_mount(self) -> None:
        start_worker(self, self._pass_keys_on)

    def on_marker(self, marker: Marker) -> None:
        marker.arrived.set_result(None)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.keys.put(event)
        elif isinstance(event, events.Key):
            # It has come back for its binding to be found, and a dialog may have opened by itself meanwhile.
            if not self._ignores(self.keymap.action(event.key)):
                await super().on_event(event)
        elif not (isinstance(event, events.MouseEvent) and self._ignores(None)):
            await super().on_event(event)

    async def _pass_keys_on(self) -> None:
        while True:
            event = await self.keys.get(self._makes_a_move)
            self.handling_key, self.last_key_time = True, perf_counter()
            await self._wait_for_pages()
            if isinstance(event, events.Key):
                event.key = self.keymap.canonical(event.key)
            if not self._ignores(self.keymap.action(event.key) if isinstance(event, events.Key) else None):
                await super().on_event(event)
                await handled(self)
            await self._wait_for_pages()
            self.handling_key = False

    def _ignores(self, action: str | None) -> bool:
        """Once the application has begun to end, its screens are being taken down and can take nothing."""
        return not self.is_running or (self.top is not None and self.top.ignores(action))

    async def _wait_for_pages(self) -> None:
        while self._openings:
            await self.workers.wait_for_complete([self._openings.pop()])
            await handled(self)

    def _makes_a_move(self, event: events.Key) -> bool:
        return self.top is not None and self.top.ignores_repeats(self.keymap.action(event.key))

    def _under(self, page: BaseScreen | None) -> list[BaseScreen]:
        """All that stays when a page goes, and its dialogs with it."""
        end = self.shown.index(page) if page in self.shown else len(self.shown)
        return [screen for place, screen in enumerate(self.shown) if place < end or screen.LAYER]

    def _show(self, screens: list[BaseScreen]) -> None:
        self.shown = sorted(screens, key=lambda screen: screen.LAYER)
        # Textual's default screen lies under them all.
        while (stack := self.screen_stack[1:]) != self.shown[: len(stack)]:
            self.pop_screen()
        for screen in self.shown[len(stack) :]:
            self._read_styles_of(screen)
            self.drawn.clear()
            self.push_screen(screen)
        self.follow_side()

    def _read_styles_of(self, screen: BaseScreen) -> None:
        """A feature's style sheet, which is named after its folder, is read when it is first needed.

        Textual would do this for a screen's `CSS_PATH`, but would then parse all the others again.
        """
        for sheet in _style_sheets_of(type(screen)):
            if not self.stylesheet.has_source(str(sheet), ""):
                # `read` would keep the old index of rules, by which the screen itself is styled.
                self.stylesheet.add_source(sheet.read_text("utf-8"), (str(sheet), ""))

    def _theme(self) -> Theme:
        """Light colors cannot show a dark side, so the dark theme stands in while that is up."""
        theme = self.context.settings.theme
        dark_side = any(page.has_class("-dark-side") for page in self.pages[-1:])
        return "dark" if theme == "light" and dark_side else theme

    def _use_theme(self) -> None:
        theme, depth = self._theme(), self.context.depth or self._color_depth()
        self.look = Look(palette(theme, depth), self.context.settings.ascii)
        self.register_theme(textual_theme(f"uno-{theme}", self.look.palette))
        if self.is_running:
            self.theme = f"uno-{theme}"
        else:  # without the second reading of the style sheet that a change of theme costs
            self.set_reactive(BaseApp.theme, f"uno-{theme}")
            self.stylesheet.set_variables(self.get_css_variables())

    def _color_depth(self) -> Depth:
        if self.no_color or self.console.color_system is None:
            return Depth.NONE
        return Depth.FULL if self.console.color_system in ("256", "truecolor") else Depth.BASIC
