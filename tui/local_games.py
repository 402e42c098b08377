"""Starting a game on this computer."""

from collections.abc import Sequence

from engine.bots.levels import Level
from engine.game.rules import Rules
from engine.table.keyboard import Keyboard
from engine.table.local import new_table
from tui.app import UnoApp
from tui.visit import Visit


def play(app: UnoApp, rules: Rules, people: Sequence[str], bots: Sequence[Level], deal: bool = True) -> None:
    """Without `deal`, the table waits in its lobby, which is the New game screen."""
    table = new_table(app.context.world(), rules, people, bots)
    if deal:
        table.start()
    app.begin_visit(Visit(app, Keyboard(table)))
