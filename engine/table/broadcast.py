"""Sends each person at a table the updates that they may see, and keeps the log for those who connect."""

from collections import deque
from collections.abc import Iterable, Sequence

from engine.game.events import seen_by
from engine.table.recorded_match import LOG_LENGTH
from engine.table.seating import Member
from engine.table.state import TableState
from engine.table.updates import Change, Changed, Said, TableEvent, TableInfo, Update


class Broadcast:
    def __init__(self, table: TableState) -> None:
        self.log: deque[TableEvent] = deque(maxlen=LOG_LENGTH)
        self._table = table
        self._last_sent: dict[Member, TableInfo] = {}

    def has_reached(self, member: Member) -> bool:
        return member in self._last_sent

    def send(self, events: Sequence[TableEvent]) -> None:
        info, members, before = self._table.info(), self._table.seating.members, self._last_sent
        self._last_sent = {member: info for member in members if member.listeners or member in before}
        for member in members:
            if member.listeners:
                update = self._update(member, info, events)
                # An update with nothing new in it would show that someone has picked in a War.
                if update.events or before.get(member) != info:
                    for listener in member.listeners.copy():
                        listener(update)

    def fresh_update(self, member: Member | None) -> Update:
        return self._update(member, self._table.info(), self.log, fresh=True)

    def forget_match(self) -> None:
        """A match's events name seats by number, so they cannot outlast the seating."""
        self.log = deque(filter(_is_talk, self.log), LOG_LENGTH)

    def _update(
        self, member: Member | None, info: TableInfo, events: Iterable[TableEvent], fresh: bool = False
    ) -> Update:
        seat, runner = self._table.seating.place_of(member) if member else None, self._table.runner
        return Update(
            info,
            member.name if member else "",
            seat,
            runner.match.view(seat) if runner else None,
            runner.decision if runner else "",
            tuple(seen_by(seat, events)),
            fresh,
            runner.seconds_left(info.timer) if runner else None,
            member.rejoin if member else None,
            highlights=runner.recording.highlights if runner and runner.match.over else (),
        )


def _is_talk(event: TableEvent) -> bool:
    return isinstance(event, Said) or (isinstance(event, Changed) and event.change is not Change.BOT_MOVED)
