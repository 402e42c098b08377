"""Starting a game on this computer, or carrying one on."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.rules import Rules, why_unplayable
from engine.table.hot_seat import HotSeat
from engine.table.local import continued_table, new_table
from engine.table.table import Table
from tui.context import Context
from tui.navigation import SitDown
from tui.storage import setup
from tui.storage.play_order import mark_played
from tui.table.session import TableSession
from tui.widgets.base_app import BaseApp


def play(app: BaseApp, rules: Rules, people: Sequence[str], bots: Sequence[Level], deal: bool = True) -> None:
    """Without `deal`, the table waits in its lobby, which is the New game screen."""
    deal = deal and not why_unplayable(rules, len(people) + len(bots))
    table = new_table(app.context.world(), rules, people, bots)
    table.on_change = lambda: _mark_played(table) if deal else _remember(app.context, table)
    if deal:
        table.start()
    app.post_message(SitDown(TableSession(app, HotSeat(table))))


def carry_on(app: BaseApp, record: Path) -> bool:
    """False, with nothing opened, if the match turns out to be over. Raises one of `RECORD_ERRORS`."""
    table = continued_table(app.context.world(), record)
    if not table.playing:
        table.close()
        return False
    table.on_change = lambda: _mark_played(table)
    _mark_played(table)
    app.post_message(SitDown(TableSession(app, HotSeat(table))))
    return True


def _mark_played(table: Table) -> None:
    if table.runner and (record := table.runner.recording.journal.path):
        mark_played(record)


def _remember(context: Context, table: Table) -> None:
    """A set-up is a draft for this run until it is dealt."""
    friends = tuple(member.name for member in table.seating.players[1:])
    bots = tuple(seat.level for seat in table.seating.seats if seat.member is None)
    if not table.playing:
        context.draft = setup.Setup(table.rules, friends, bots)
        return
    table.on_change, context.draft = lambda: _mark_played(table), None
    _mark_played(table)
    context.setup = replace(context.setup, friends=friends, bots=bots)
    if table.rules != context.rules:  # those that flags gave are for this run only
        context.setup, context.rules = replace(context.setup, rules=table.rules), None
    if context.folders:
        setup.save(context.folders.setup, context.setup)
