"""The daily deal's page: today's hand before it is played, and the score afterwards."""

from contextlib import suppress
from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from engine.history.daily import SEAT, DailyResult, daily_deal, daily_result, played_by_hard, streak
from engine.history.replay import replay_of
from engine.records.format import BadRecord
from engine.records.journal import RECORD_ERRORS
from tui.drawing.faces import MEDIUM
from tui.local.games import carry_on, play_daily
from tui.navigation import OpenReplay, OpenReview
from tui.profile.interface import SavedDaily, Unavailable
from tui.table.hand_selection import sorted_hand
from tui.text import daily as words
from tui.text.errors import record_fault
from tui.text.home import DAILY
from tui.text.lines import Inked, Line, dim, paragraphs, strong
from tui.widgets.bars import Hint
from tui.widgets.base_app import start_worker
from tui.widgets.card_row import CardRow
from tui.widgets.menu import Row
from tui.widgets.menu_page import MenuPage
from tui.widgets.text import Caption


class DailyPage(MenuPage):
    finished_on: var[frozenset[date] | None] = var(None, init=False)  # None until the matches are read

    def __init__(self, deal: bool = False) -> None:
        """With `deal`, it goes straight to the table, unless the round has been played."""
        super().__init__(hints=[Hint("confirm", "choose"), Hint("up down", "move"), Hint("back", "back")])
        self._day = self.app.context.today()  # it stays that day's page past midnight
        self._deal = deal
        self._saved: SavedDaily | None = None
        self._result: DailyResult | None = None
        self._hand, self._story = CardRow(largest=MEDIUM), Caption(classes="story")
        self._hand.cards = sorted_hand(
            daily_deal(self._day).hands[SEAT], self.app.context.settings.hand_order
        )
        self.title_bar.heading = [strong(DAILY), dim(f" · {words.long_date(self._day)}")]
        self._look_up()

    def compose_body(self) -> ComposeResult:
        yield from (self._hand, self._story)
        yield from super().compose_body()

    def on_mount(self) -> None:
        start_worker(self, self._count_streak)
        if self._deal and not self._result:
            self._play()

    def on_screen_resume(self) -> None:
        self._look_up()

    def on_unmount(self) -> None:
        """A terminal lets the line be selected only once the game has given the mouse back."""
        self._load()
        if self._result:
            self.app.farewell = self.app.farewell or words.line_to_paste(self._result, self._streak)

    def watch_finished_on(self) -> None:
        self._show()

    @property
    def _streak(self) -> int:
        today = {self._day} if self._result else set()
        return streak(today.union(self.finished_on or ()), self._day)

    def _look_up(self) -> None:
        self._load()
        self._show()

    def _load(self) -> None:
        profile = self.app.context.profile
        if profile and not self._result:
            self._saved = profile.daily(self._day)
            with suppress(BadRecord):  # which carrying on will report
                self._result = self._saved and daily_result(self._day, self._saved.record)

    def _show(self) -> None:
        result, known = self._result, self.finished_on is not None
        days: Line = words.streak_line(self._streak, bool(result)) if known else ""
        if result and self._saved:
            outcomes = words.outcome_line("You", result.mine), words.outcome_line("Hard", result.hards)
            self._story.line = paragraphs([words.verdict(result), *outcomes, days])
            rows = self._result_rows(words.line_to_paste(result, self._streak), self._saved.record)
        else:
            self._story.line = paragraphs([words.ABOUT, days])
            rows = [Row("Continue" if self._saved else "Deal", self._play, help=[dim(words.SCORING)])]
        self.menu.rows = [*rows, Row("Back", self.leave)]
        self.watch_notice()

    def _result_rows(self, line: str, record: bytes) -> list[Row]:
        return [
            Row("Copy a line for friends", partial(self._copy, line), help=[Inked(line, "accent")]),
            Row("Watch hard play it", self._watch_hard, help="The same cards, with hard in your seat."),
            Row("Review your game", lambda: self.post_message(OpenReview(record)), help="Where did it turn?"),
        ]

    async def _count_streak(self) -> None:
        if profile := self.app.context.profile:
            with suppress(Unavailable):
                self.finished_on = frozenset(await profile.daily_dates())

    def _play(self) -> None:
        self._look_up()  # another copy of the game may have begun it meanwhile
        try:
            if self._saved is None:
                play_daily(self.app, self._day)
            elif not self._result:
                carry_on(self.app, self._saved.path or self._saved.record)
        except RECORD_ERRORS as error:
            self.notice = [Inked(record_fault(error), "bad")]

    def _copy(self, line: str) -> None:
        self.app.copy_to_clipboard(line)
        self.notice = words.COPIED

    def _watch_hard(self) -> None:
        self.post_message(OpenReplay(replay_of(played_by_hard(self._day))))
