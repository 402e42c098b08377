"""The home screen."""

import asyncio
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.geometry import Size
from textual.reactive import var

from engine.game.rules import Rules
from tui.drawing.canvas import Canvas
from tui.drawing.logo import banner_height, draw_banner
from tui.keys import BINDINGS
from tui.navigation import OpenPage, PageName
from tui.text import home as words
from tui.text.lines import Inked, Line, dim, strong
from tui.widgets.bars import Hint
from tui.widgets.base_app import start_worker
from tui.widgets.drawing import Drawing
from tui.widgets.menu import Row
from tui.widgets.menu_page import MenuPage

if TYPE_CHECKING:
    from tui.storage.saved_games import Search

# Loaded one by one while the player reads the menu, so that no page waits for its code.
_SOON_NEEDED = (
    "engine.table.hot_seat",
    "tui.local.games",
    *(f"tui.{page}.screen" for page in ("table", "lobby", "daily", "learn", "history", "settings")),
    "tui.dialogs.page_menu",
)
_FRAME_SECONDS = 0.08  # for the page to reach the terminal, before any record is read
_ROWS_BESIDE_BANNER = 13  # the bars, the menu, and a line of help


class Banner(Drawing):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        room = viewport.height - _ROWS_BESIDE_BANNER - self.styles.margin.height
        room -= self.screen.has_class("-narrow")  # a second line of help
        room -= 1 if self.screen.has_class("-short") else 2  # a gap above the help, or the menu's frame
        height = banner_height(Size(width, room))
        return height if height <= room else 0

    def draw(self, canvas: Canvas) -> None:
        draw_banner(canvas, canvas.area)


def _waiting_table(state: Path) -> str:
    from net.hosting.waiting import waiting_table
    from tui.text.network import waiting_summary

    waiting = waiting_table(state)
    return waiting_summary(waiting.table) if waiting else ""


class HomePage(MenuPage):
    KEY_MEANINGS = {}  # its help is about the table

    saved: var["Search | None"] = var(None, init=False)  # None until the records have been looked through
    hosted = var("", init=False)  # says that a table is waiting to be reopened
    rating = var("", init=False)
    daily = var[Line]("", init=False)

    def __init__(self) -> None:
        super().__init__()
        self.menu.rows = self._rows()

    @property
    def rules(self) -> Rules:
        """Of the game that Enter would start."""
        return self.app.context.next_game.rules

    def compose_body(self) -> ComposeResult:
        yield Banner()
        yield from super().compose_body()

    def help_actions(self) -> set[str | None]:
        return {action for action, binding in BINDINGS.items() if binding.group == "table"}

    def watch_saved(self) -> None:
        self.menu.rows = self._rows()

    watch_hosted = watch_rating = watch_daily = watch_saved

    def follow_cursor(self) -> None:
        super().follow_cursor()
        act = "play" if self.menu.highlighted == 0 else "choose"
        self.key_bar.hints = Hint("confirm", act), Hint("up down", "move"), Hint("menu", "menu")

    def on_screen_resume(self) -> None:
        self.title_bar.heading = [dim("Welcome, "), strong(self.app.context.settings.name)]
        self.menu.rows = self._rows()
        start_worker(self, self._look_for_saved, "search")
        start_worker(self, self._read_history, "history")

    def on_screen_suspend(self) -> None:
        if self.app.pages[-1:] != [self]:
            self.workers.cancel_node(self)
            self.set_reactive(HomePage.saved, None)

    def action_back(self) -> None:
        """One Esc too many, on the way out of a game, must not end the program."""
        self.menu.action_last()

    def _rows(self) -> list[Row]:
        context, game = self.app.context, self.app.context.next_game
        quick = words.game_summary(game.rules, *game.seats(context.settings.name), game.rules_name)
        pages: list[PageName] = ["host", "join"] if context.lan else []
        pages += "daily", "learn", "history", "settings"
        return [
            Row("Quick play", partial(self._play, True), [dim(quick)], help=words.HELP["Quick play"]),
            self._continue_row(),
            Row("New game", partial(self._play, False), help=words.HELP["New game"]),
            *map(self._page_row, pages),
            Row("Quit", self.action_quit, help=words.HELP["Quit"]),
        ]

    def _page_row(self, page: PageName) -> Row:
        signs: dict[PageName, Line] = {
            "host": [Inked(self.hosted, "good")],
            "daily": self.daily,
            "history": [dim(self.rating)],
        }
        label = words.DAILY if page == "daily" else page.title()
        return Row(
            label, lambda: self.post_message(OpenPage(page)), signs.get(page, ""), help=words.HELP[label]
        )

    def _continue_row(self) -> Row:
        saved = self.saved
        if saved and saved.game:
            help = words.saved_help(saved.game, self.app.context.clock.date())
            others = f" · {len(saved.games) - 1} more" * (len(saved.games) > 1)
            summary = words.saved_summary(saved.game)
            return Row("Continue", self._continue, [Inked(summary, "good"), dim(others)], help=help)
        if saved and saved.passed:
            summary = words.passed_summary(saved.passed[0][1])
            return Row("Continue", self._continue, [Inked(summary, "bad")], help="Enter says more.")
        return Row(
            "Continue", self._continue, [dim("no saved match" if saved else "")], help=words.HELP["Continue"]
        )

    async def _look_for_saved(self) -> None:
        await asyncio.sleep(_FRAME_SECONDS)
        from tui.storage.saved_games import search

        if folders := self.app.context.folders:
            self.saved = await search(folders.records)
            self.hosted = _waiting_table(folders.network) if folders.network.exists() else ""
        for module in _SOON_NEEDED:
            await asyncio.sleep(0.01)
            import_module(module)

    async def _read_history(self) -> None:
        await asyncio.sleep(_FRAME_SECONDS)
        from engine.history.daily import streak
        from tui.profile.reading import read_archive
        from tui.widgets.background_work import work_between_keys

        if profile := self.app.context.profile:
            archive, today = profile.archive(), self.app.context.today()
            await read_archive(archive, partial(work_between_keys, self, report=lambda: None))
            rating, dates = archive.rating(), archive.daily_dates()
            self.rating = f"rating {rating}" if rating else ""
            self.daily = words.daily_sign(today in dates, streak(dates, today))

    def _play(self, deal: bool) -> None:
        from tui.local.games import play_next_game

        play_next_game(self.app, deal)

    def _continue(self) -> None:
        from tui.home.continuing import choose_saved

        self.app.hold_keys_for(partial(choose_saved, self.app, self.saved))
