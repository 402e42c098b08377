"""Starting a game on this computer, or continuing one."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from engine.bots.levels import Level
from engine.game.rules import Rules, why_unplayable
from engine.records import notes
from engine.table.hot_seat import HotSeat
from engine.table.local import continued_table, new_table
from engine.table.table import Table
from tui.context import Context
from tui.local.last_setup import remember, setup_of
from tui.navigation import SitDown
from tui.storage.play_order import mark_played
from tui.table.session import TableSession
from tui.widgets.base_app import BaseApp


def play_next_game(app: BaseApp, deal: bool) -> None:
    """Quick play, or without `deal`, New game."""
    context = app.context
    game = context.draft if context.draft and not deal else context.next_game
    play(app, game.rules, *game.seats(context.settings.name), deal, game.rules_name, game.order)


def play(
    app: BaseApp,
    rules: Rules,
    people: Sequence[str],
    bots: Sequence[Level],
    deal: bool = True,
    rules_name: str | None = None,
    order: Sequence[int] = (),
) -> None:
    """Without `deal`, or if the game is impossible, the table waits in its lobby: the New game screen.

    `order` says who has each seat, counting the people and then the bots.
    """
    deal = deal and not why_unplayable(rules, len(people) + len(bots))
    table = new_table(app.context.world(), rules, people, bots)
    table.rules_name, table.open_hands = rules_name, app.context.settings.open_hands
    table.seating.arrange(order)
    table.on_change = partial(_mark_played, table) if deal else partial(_follow_set_up, app.context, table)
    if deal:
        table.start()
    _sit_down(app, table)


def play_daily(app: BaseApp, day: date) -> None:
    from tui.local.daily_table import deal_daily

    _go_on(app, deal_daily(app.context, day))


def carry_on(app: BaseApp, record: Path | bytes) -> bool:
    """False, with nothing opened, if the match turns out to be over. Raises one of `RECORD_ERRORS`."""
    table = continued_table(app.context.world(), record)
    if not table.playing:
        table.close()
        return False
    _go_on(app, table)
    return True


def _go_on(app: BaseApp, table: Table) -> None:
    """At a table whose match is under way."""
    assert table.runner is not None
    table.on_change, table.open_hands = lambda: _mark_played(table), app.context.settings.open_hands
    _mark_played(table)
    if day := notes.daily_date(bytes(table.runner.recording.journal.data)):
        from tui.local.daily_table import run_as_daily  # here, so that other games start without it

        run_as_daily(app.context, table, day)
    _sit_down(app, table)


def _sit_down(app: BaseApp, table: Table) -> None:
    app.post_message(SitDown(TableSession(app, HotSeat(table))))


def _mark_played(table: Table) -> None:
    if table.runner and (record := table.runner.recording.journal.path):
        mark_played(record)


def _follow_set_up(context: Context, table: Table) -> None:
    """A set-up is a draft for this run until it is dealt."""
    if not table.playing:
        context.draft = setup_of(table)
        return
    table.on_change, context.draft = partial(_mark_played, table), None
    _mark_played(table)
    remember(context, setup_of(table))
