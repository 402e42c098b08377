"""Remembers what New game dealt, for Quick play and the next New game."""

from msgspec.structs import replace

from engine.table.seating import BOT_NAMES
from engine.table.table import Table
from tui.context import Context
from tui.storage import setup

_BOT_ORDER = {name: number for number, name in enumerate(BOT_NAMES)}


def remember(context: Context, game: setup.Setup) -> None:
    if game.rules == context.rules and game.rules_name == context.rules_name:  # flags hold for this run only
        context.setup = replace(game, rules=context.setup.rules, rules_name=context.setup.rules_name)
    else:
        context.setup, context.rules, context.rules_name = game, None, None
    if context.folders:
        setup.save(context.folders.setup, context.setup)


def setup_of(table: Table) -> setup.Setup:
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
