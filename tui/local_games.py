"""Starting a game on this computer, or continuing one."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import Rules, why_unplayable
from engine.records import notes
from engine.table.hot_seat import HotSeat
from engine.table.local import continued_table, new_table
from engine.table.seating import BOT_NAMES
from engine.table.table import Table
from tui.context import Context
from tui.navigation import SitDown
from tui.storage import setup
from tui.storage.play_order import mark_played
from tui.table.session import TableSession
from tui.widgets.base_app import BaseApp

_BOT_ORDER = {name: number for number, name in enumerate(BOT_NAMES)}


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
    table.on_change = lambda: _mark_played(table) if deal else _remember(app.context, table)
    if deal:
        table.start()
    _sit_down(app, table)


def play_daily(app: BaseApp, day: date) -> None:
    from tui.daily_table import deal_daily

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
        from tui.daily_table import run_as_daily  # here, so that other games start without it

        run_as_daily(app.context, table, day)
    _sit_down(app, table)


def _sit_down(app: BaseApp, table: Table) -> None:
    app.post_message(SitDown(TableSession(app, HotSeat(table))))


def _mark_played(table: Table) -> None:
    if table.runner and (record := table.runner.recording.journal.path):
        mark_played(record)


def _remember(context: Context, table: Table) -> None:
    """A set-up is a draft for this run until it is dealt."""
    game = _setup_of(table)
    if not table.playing:
        context.draft = game
        return
    table.on_change, context.draft = lambda: _mark_played(table), None
    _mark_played(table)
    if game.rules == context.rules and game.rules_name == context.rules_name:  # flags hold for this run only
        context.setup = replace(game, rules=context.setup.rules, rules_name=context.setup.rules_name)
    else:
        context.setup, context.rules, context.rules_name = game, None, None
    if context.folders:
        setup.save(context.folders.setup, context.setup)


def _setup_of(table: Table) -> setup.Setup:
    seats, player = table.seating.seats, table.seating.host
    people = sorted((seat for seat in seats if seat.member), key=lambda seat: seat.member is not player)
    # In the order in which bots are named, so that each has its name again next time.
    bots = sorted((seat for seat in seats if not seat.member), key=lambda seat: _BOT_ORDER.get(seat.name, 0))
    order = tuple(map([*people, *bots].index, seats))
    return setup.Setup(
        table.rules,
        tuple(seat.name for seat in people[1:]),
        tuple(seat.level for seat in bots),
        table.rules_name,
        () if list(order) == sorted(order) else order,
    )
