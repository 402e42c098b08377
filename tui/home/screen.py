"""The home screen."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from engine.bots.levels import Level
from engine.game.rules import Rules
from tui.drawing.canvas import Canvas
from tui.drawing.logo import banner_height, draw_banner
from tui.keys import BINDINGS
from tui.text import home as words
from tui.text.lines import Inked, Line, dim, strong
from tui.widgets.bars import Hint
from tui.widgets.menu import Menu, MenuKeys, Row
from tui.widgets.page import Page
from tui.widgets.panes import centered, draw_help, draw_pane

if TYPE_CHECKING:
    from tui.storage.saved_games import Search

_MENU_WIDTH = 60
_ONE_LINE_HELP = 76
# Loaded one by one while the player reads the menu, so that no page waits for its code.
_SOON_NEEDED = (
    "engine.table.hot_seat",
    "tui.local_games",
    *(f"tui.{page}.screen" for page in ("lobby", "learn", "history", "settings")),
)
_FRAME_SECONDS = 0.08  # for the page to reach the terminal, before any record is read


class HomePage(MenuKeys, Page):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()
        self._saved: Search | None = None  # None until the records have been looked through
        self._looking: asyncio.Task[object] | None = None
        self._going = False  # another page is on its way, and a second Enter must not open two

    def heading(self) -> Line:
        return [dim("Welcome, "), strong(self.uno.context.settings.name)]

    def hints(self) -> Sequence[Hint]:
        act = "play" if self.menu.cursor == 0 else "choose"
        return [Hint("confirm", act), Hint("up down", "move"), Hint("menu", "quit")]

    def update_parts(self) -> None:
        self.menu.set_rows(self._rows())
        super().update_parts()

    def draw(self, canvas: Canvas) -> None:
        rows, help = len(self.menu.rows), 1 + (canvas.width < _ONE_LINE_HELP)
        banner = banner_height(Size(canvas.width, canvas.height - rows - help))
        spare = canvas.height - banner - rows - help
        frame = 2 * (spare >= 2)
        gap = min(2, (spare - frame) // 3)
        top = (spare - frame - gap + 1) // 2
        draw_banner(canvas, Region(0, top, canvas.width, banner))
        at = centered(Region(0, top + banner + gap, canvas.width, rows + frame), _MENU_WIDTH, rows + frame)
        self.menu.draw(canvas, draw_pane(canvas, at, "") if frame else at)
        draw_help(canvas, Region(0, at.bottom, canvas.width, help), self.menu.rows[self.menu.cursor].help)

    def do_help(self) -> None:
        """On the game that Enter would start."""
        from tui.dialogs.help import Help

        keys = [action for action, binding in BINDINGS.items() if binding.group == "table"]
        self.open_dialog(Help(self.uno.keymap, keys, self._next_game()[0]))

    def do_back(self) -> None:
        """One Esc too many, on the way out of a game, must not end the program."""
        self.do_last()

    def do_menu(self) -> None:
        self.do_quit()

    def on_screen_resume(self) -> None:
        self._going = False
        self.call_after_refresh(self._look_for_saved)

    def on_screen_suspend(self) -> None:
        if self._looking:
            self._looking.cancel()
        self._saved = None

    def _rows(self) -> list[Row]:
        context = self.uno.context
        quick = words.game_summary(*self._next_game())
        rows = [self._row("Quick play", partial(self._play, deal=True), quick)]
        if context.folders:
            rows.append(self._continue_row())
        rows.append(self._row("New game", partial(self._play, deal=False)))
        if context.folders and context.lan:
            rows += self._row("Host", self._host), self._row("Join", self._join)
        rows.append(self._row("Learn", self._learn))
        if context.folders:
            rows.append(self._row("History", self._history))
        return [
            *rows,
            self._row("Settings", self._settings),
            Row("Quit", self.do_quit, help=words.HELP["Quit"]),
        ]

    def _row(self, label: str, go: Callable[[], Awaitable[None]], value: str = "") -> Row:
        return Row(label, partial(self._go, go), [dim(value)], help=words.HELP[label])

    def _continue_row(self) -> Row:
        saved, go = self._saved, partial(self._go, self._continue)
        if saved and saved.game:
            help = words.saved_help(saved.game, self.uno.context.clock.date())
            return Row("Continue", go, [Inked(words.saved_summary(saved.game), "good")], help=help)
        if saved and saved.passed:
            summary = words.passed_summary(saved.passed[0][1])
            return Row("Continue", go, [Inked(summary, "bad")], help="Enter says more.")
        return self._row("Continue", self._continue, "no saved match" if saved else "")

    def _next_game(self) -> tuple[Rules, Sequence[str], Sequence[Level]]:
        context = self.uno.context
        return context.rules or context.setup.rules, *context.setup.seats(context.settings.name)

    def _look_for_saved(self) -> None:
        async def look() -> None:
            await asyncio.sleep(_FRAME_SECONDS)
            from tui.storage.saved_games import search

            if folders := self.uno.context.folders:
                self._saved = await search(folders.records)
                self.changed()
            for module in _SOON_NEEDED:
                await asyncio.sleep(0.01)
                import_module(module)

        if self.uno.page is self and not self._going:
            self._looking = self.uno.spawn(look())

    def _go(self, go: Callable[[], Awaitable[None]]) -> None:
        async def going() -> None:
            await go()
            if self.dialog:  # which says why there is no other page
                self._going = False
                self._look_for_saved()

        if not self._going:
            self._going = True
            self.uno.spawn(going())

    async def _play(self, deal: bool) -> None:
        from tui.local_games import play

        context = self.uno.context
        draft = None if deal else context.draft
        play(
            self.uno,
            *((draft.rules, *draft.seats(context.settings.name)) if draft else self._next_game()),
            deal,
        )

    async def _continue(self) -> None:
        from tui.home.continuing import offer
        from tui.storage.saved_games import search

        assert self.uno.context.folders is not None
        offer(self, await search(self.uno.context.folders.records))

    async def _host(self) -> None:
        from tui import network

        assert self.uno.context.lan is not None
        await network.host(self.uno, *self.uno.context.lan())

    async def _join(self) -> None:
        from tui import network

        assert self.uno.context.lan is not None
        await network.join(self.uno, self.uno.context.lan().discovery)

    async def _learn(self) -> None:
        from tui.learn.screen import LearnPage

        self.uno.show_page(LearnPage())

    async def _history(self) -> None:
        from tui.history.screen import HistoryPage

        self.uno.show_page(HistoryPage())

    async def _settings(self) -> None:
        from tui.settings.screen import SettingsPage

        self.uno.show_page(SettingsPage())
