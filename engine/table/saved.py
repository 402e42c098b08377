"""What a network table needs besides its record to come back after its host has stopped."""

from pathlib import PureWindowsPath
from typing import Annotated

from msgspec import Meta, Struct

from engine.bots.levels import Level
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, Rules
from engine.records.format import BadRecord
from engine.table.commands import TurnTimer
from engine.table.pace import Pace
from engine.table.player_text import clean_rules_name, is_clean_name
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import MAX_SPECTATORS, Member, Seat
from engine.table.table import Table
from engine.table.updates import Invite, Transfer, TransferStage
from engine.table.world import World

_Count = Annotated[int, Meta(ge=0, lt=10**6)]


class SavedSeat(Struct, frozen=True):
    name: str
    person: bool
    level: Level
    wins: _Count


class SavedTable(Struct, frozen=True, rename={"host": "keeper"}):
    rules: Rules
    timer: TurnTimer
    tips: bool
    seats: Annotated[tuple[SavedSeat, ...], Meta(max_length=MAX_PLAYERS)]
    spectators: Annotated[tuple[str, ...], Meta(max_length=MAX_SPECTATORS)]
    owner: str | None
    host: str | None
    matches: _Count
    record: str | None  # of the match in play, or of the one whose result is still shown
    playing: bool
    no_newcomers: bool = False
    never_connected: tuple[str, ...] = ()
    rules_name: str | None = None
    pace: Pace | None = None
    paused: bool = False
    pauses: Annotated[int, Meta(ge=0)] = 0
    covered: tuple[str, ...] = ()  # by the owner's word
    moved: Transfer | None = None  # to another host
    matched: bool = False

    @property
    def record_name(self) -> str | None:
        """Version 1.0 stored a whole path, which is wrong once the data folder is moved or copied."""
        return self.record and PureWindowsPath(self.record).name  # splits at either kind of slash

    @property
    def record_in_play(self) -> str | None:
        return self.record_name if self.playing else None

    @property
    def valid(self) -> bool:
        """The checks on a table read from a file that its types cannot make."""
        names = [*(seat.name for seat in self.seats), *self.spectators]
        distinct = len(set(names)) == len(names)
        return distinct and all(map(is_clean_name, names)) and "\0" not in (self.record or "")


def save(table: Table) -> SavedTable:
    seating = table.seating
    path = table.runner.recording.journal.path if table.runner else None
    return SavedTable(
        rules=table.rules,
        timer=table.timer,
        tips=table.tips,
        seats=tuple(SavedSeat(seat.name, bool(seat.member), seat.level, seat.wins) for seat in seating.seats),
        spectators=tuple(member.name for member in seating.spectators),
        owner=seating.owner.name if seating.owner else None,
        host=seating.host.name if seating.host else None,
        matches=table.matches,
        record=path.name if path else None,
        playing=table.playing,
        no_newcomers=table.no_newcomers,
        never_connected=tuple(member.name for member in seating.members if not member.has_connected),
        rules_name=table.rules_name,
        pace=table.pace,
        paused=table.paused,
        pauses=table.runner.clock.pauses if table.runner else 0,
        covered=tuple(member.name for member in seating.players if member.covered_by_owner),
        moved=table.transfer if table.transfer and table.transfer.stage is TransferStage.MOVED else None,
        matched=table.matched,
    )


def restore(saved: SavedTable, world: World, invite: Invite, recording: RecordedMatch | None) -> Table:
    """Everyone starts as away. Raises `BadRecord` if the match was played at other seats."""
    if recording and recording.match.seats != len(saved.seats):
        recording.journal.close()
        raise BadRecord(1, Reason.PLAYER_COUNT)
    table = Table(world, saved.rules, invite)
    table.timer, table.tips, table.matches = saved.timer, saved.tips, saved.matches
    table.no_newcomers, table.rules_name = saved.no_newcomers, clean_rules_name(saved.rules_name)
    table.transfer, table.matched = saved.moved, saved.matched
    if saved.pace:
        table.set_pace(saved.pace)
    seating = table.seating
    for seat in saved.seats:
        person = Member(seat.name) if seat.person else None
        seating.seats.append(Seat(seat.name, person, seat.level, seat.wins))
    seating.spectators += map(Member, saved.spectators)
    for member in seating.members:
        member.has_connected = member.name not in saved.never_connected
        member.covered_by_owner = member.name in saved.covered
    seating.owner = seating.member(saved.owner) if saved.owner else None
    seating.host = seating.member(saved.host) if saved.host else None
    if recording:
        table.run(recording, scored=not saved.playing)
    if table.runner:
        table.runner.clock.pauses = saved.pauses
        table.runner.pause(saved.paused and table.playing)
    table.announce()
    return table
