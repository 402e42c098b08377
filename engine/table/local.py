"""Tables on this computer alone: a new one, or one carried on from its record."""

from collections.abc import Sequence
from pathlib import Path

from engine.bots.levels import Level
from engine.game.rules import Rules
from engine.records import notes
from engine.table.player_text import printable
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Member, Seat
from engine.table.table import Table
from engine.table.world import World


def seat_players(table: Table, people: Sequence[str], bots: Sequence[Level]) -> Table:
    """The first person owns the table and keeps its records. Raises `Denied`."""
    for name in people:
        table.join(name)
    for level in bots:
        table.seating.add_bot(level)
    table.seating.host = table.seating.owner
    return table


def new_table(world: World, rules: Rules, people: Sequence[str], bots: Sequence[Level]) -> Table:
    return seat_players(Table(world, rules), people, bots)


def continued_table(world: World, record: Path) -> Table:
    """Raises what `RecordedMatch.reopen` does."""
    recording = RecordedMatch.reopen(record, world)
    table = Table(world, recording.header.rules)
    levels = notes.about(recording.header).bots
    for place, (name, level) in enumerate(zip(map(printable, recording.header.players), levels, strict=True)):
        person = level is None or (place == 0 and None not in levels)
        table.seating.seats.append(Seat(name, Member(name) if person else None, level or Level.NORMAL))
    table.seating.host = table.seating.owner = table.seating.players[0]
    table.matches = 1
    table.run(recording)
    return table
