"""What a network table needs besides its record to come back after its host has stopped."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine.bots.levels import Level
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, Rules
from engine.records.format import BadRecord
from engine.table.commands import TurnTimer
from engine.table.player_text import is_clean_name
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import MAX_SPECTATORS, Member, Seat
from engine.table.table import Table
from engine.table.updates import Invite
from engine.table.world import World

_Count = Annotated[int, Meta(ge=0, lt=10**6)]


class SavedSeat(Struct, frozen=True):
    name: str
    person: bool
    level: Level
    wins: _Count


class SavedTable(Struct, frozen=True):
    rules: Rules
    timer: TurnTimer
    tips: bool
    seats: Annotated[tuple[SavedSeat, ...], Meta(max_length=MAX_PLAYERS)]
    spectators: Annotated[tuple[str, ...], Meta(max_length=MAX_SPECTATORS)]
    owner: str | None
    keeper: str | None
    matches: _Count
    record: str | None  # the path of the match in play, or of the one whose result is still shown
    playing: bool

    @property
    def sound(self) -> bool:
        """What the types cannot say of one that was read from a file."""
        names = [*(seat.name for seat in self.seats), *self.spectators]
        distinct = len({name.casefold() for name in names}) == len(names)
        return distinct and all(map(is_clean_name, names)) and "\0" not in (self.record or "")


def save(table: Table) -> SavedTable:
    seating = table.seating
    path = table.runner.kept.journal.path if table.runner else None
    return SavedTable(
        table.rules,
        table.timer,
        table.tips,
        tuple(SavedSeat(seat.name, seat.member is not None, seat.level, seat.wins) for seat in seating.seats),
        tuple(member.name for member in seating.spectators),
        seating.owner.name if seating.owner else None,
        table.keeper.name if table.keeper else None,
        table.matches,
        str(path) if path else None,
        table.playing,
    )


def restore(saved: SavedTable, world: World, invite: Invite) -> Table:
    """Everyone starts as away. Raises what `RecordedMatch.reopen` does."""
    kept = _reopen(saved, world)
    table = Table(world, saved.rules, invite)
    table.timer, table.tips, table.matches = saved.timer, saved.tips, saved.matches
    seating = table.seating
    for seat in saved.seats:
        seating.seats.append(
            Seat(seat.name, Member(seat.name) if seat.person else None, seat.level, seat.wins)
        )
    seating.spectators += map(Member, saved.spectators)
    seating.owner = seating.member(saved.owner) if saved.owner else None
    table.keeper = seating.member(saved.keeper) if saved.keeper else None
    if kept:
        table.run(kept, scored=not saved.playing)
    else:
        table.announce()
    return table


def _reopen(saved: SavedTable, world: World) -> RecordedMatch | None:
    # A finished match's record may have been deleted since, and the table does not need it.
    if saved.record is None or not (saved.playing or Path(saved.record).exists()):
        return None
    kept = RecordedMatch.reopen(Path(saved.record), world)
    if kept.match.seats != len(saved.seats):
        kept.journal.close()
        raise BadRecord(1, Reason.PLAYER_COUNT)
    return kept
