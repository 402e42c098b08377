"""The table at which the daily deal is played."""

from datetime import date

from engine.history import daily
from engine.records import notes
from engine.table.local import new_table
from engine.table.table import Table
from tui.context import Context
from tui.text.home import DAILY


def deal_daily(context: Context, day: date) -> Table:
    table = new_table(context.world(), daily.RULES, [context.settings.name], daily.OPPONENTS)
    table.start(daily.daily_deal(day))
    assert table.runner is not None
    table.runner.recording.remark(notes.Daily(day))
    return table


def run_as_daily(context: Context, table: Table, day: date) -> None:
    """Until its round is over. A rematch at the table is an ordinary game."""
    assert table.runner is not None
    journal, usual_rng, usual_on_change = table.runner.recording.journal, table.world.rng, table.on_change

    def on_change() -> None:
        usual_on_change()
        if context.profile:
            context.profile.keep_daily(bytes(journal.data), finished=not table.playing)
        if not table.playing:
            table.rules_name, table.tips, table.world.rng = None, True, usual_rng
            table.on_change = usual_on_change

    # A tip would be hard's own move.
    table.rules_name, table.tips, table.world.rng = DAILY, False, daily.daily_shuffles(day)
    table.on_change = on_change
