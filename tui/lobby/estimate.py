"""Keeps the lobby's estimate of a round's length up to date, working between keys."""

import asyncio
from collections.abc import Callable
from functools import partial

from engine.game.rules import Rules, why_unplayable
from engine.table.pace import PACES
from engine.table.round_length import RoundLength
from engine.table.updates import TableInfo
from tui.text.lines import Inked, Line, dim
from tui.widgets.background_work import work_between_keys
from tui.widgets.base_app import start_worker
from tui.widgets.page import Page

_WORK = "estimate"
_QUIET_SECONDS = 0.3  # without a key, before the work starts or goes on
_PERSON_SECONDS = 5  # for a move
_WARNING_SHARE = 0.1  # of rounds that do not end


class Estimate:
    def __init__(self, page: Page, on_result: Callable[[], None]) -> None:
        self._page = page
        self._on_result = on_result
        self._game: tuple[Rules, int] | None = None
        self._length: RoundLength | None = None  # of the game before, until the new one is simulated

    def follow(self, table: TableInfo) -> None:
        game = table.rules, len(table.seats)
        if game == self._game:
            return
        self._game = game
        if why_unplayable(*game):
            self._page.workers.cancel_group(self._page, _WORK)
            self._length = None
        else:
            start_worker(self._page, partial(self._simulate, RoundLength(*game)), _WORK)

    def line(self, table: TableInfo) -> Line:
        """Short enough for a pane's frame."""
        length = self._length
        if length is None or not table.seats:
            return ""
        share = length.unfinished / length.rounds
        if share >= _WARNING_SHARE and not length.cut_short:
            return [Inked(f"! {round(share * 10)} in 10 rounds do not end", "bad")]
        # A guest does not know the pace of the host's bots.
        all_seats = sum(PACES[table.pace].think if seat.bot else _PERSON_SECONDS for seat in table.seats)
        minutes = length.moves / length.rounds * all_seats / len(table.seats) / 60
        return [dim(f"a round takes about {max(1, round(minutes))} min")]

    async def _simulate(self, length: RoundLength) -> None:
        await asyncio.sleep(_QUIET_SECONDS)
        await work_between_keys(self._page, length.simulate(), lambda: None, quiet_seconds=_QUIET_SECONDS)
        self._length = length
        self._on_result()
