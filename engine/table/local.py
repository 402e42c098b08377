"""Tables on this computer alone: a new one, or one continued from its record."""

from collections.abc import Sequence
from pathlib import Path

from engine.bots.levels import Level
from engine.game.rules import Rules
from engine.records import notes
from engine.table.player_text import clean_rules_name, safe_name
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import Member, Seat, Seating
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


def continued_table(world: World, record: Path | bytes) -> Table:
    """Raises what `RecordedMatch.reopen` does."""
    recording = RecordedMatch.reopen(record, world)
    table = Table(world, recording.header.rules)
    about = notes.about(recording.header)
    table.rules_name, levels = clean_rules_name(about.rules_name), about.bots
    for place, (name, level) in enumerate(zip(map(safe_name, recording.header.players), levels, strict=True)):
        person = level is None or (place == 0 and None not in levels)
        table.seating.seats.append(Seat(name, Member(name) if person else None, level or Level.NORMAL))
    table.seating.host = table.seating.owner = _record_owner(recording, table.seating)
    table.matches = 1
    table.run(recording)
    return table


def _record_owner(recording: RecordedMatch, seating: Seating) -> Member:
    """Whoever set the match up, wherever they sit. A note says so before the first move."""
    remarks = notes.opening_remarks(bytes(recording.journal.data))
    seat = next((remark.seat for remark in remarks if isinstance(remark, notes.Mine)), None)
    return next((one for one in seating.players if seating.place_of(one) == seat), seating.players[0])
