"""Sends each person at a table the updates that they may see, and keeps the log for those who connect."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.game.events import seen_by
from engine.table.match_runner import MatchRunner
from engine.table.recorded_match import LOG_LENGTH
from engine.table.seating import Member, Seating
from engine.table.updates import Change, Changed, Said, TableEvent, TableInfo, Update


@dataclass
class TableState:
    """What everyone's update is made from."""

    info: TableInfo
    runner: MatchRunner | None
    seconds_left: float | None


class Broadcast:
    def __init__(self, seating: Seating) -> None:
        self.log: deque[TableEvent] = deque(maxlen=LOG_LENGTH)
        self._seating = seating
        self._last_sent: dict[Member, TableInfo] = {}

    def has_reached(self, member: Member) -> bool:
        return member in self._last_sent

    def send(self, state: TableState, events: Sequence[TableEvent]) -> None:
        members, before = self._seating.members, self._last_sent
        self._last_sent = {member: state.info for member in members if member.listeners or member in before}
        for member in members:
            if member.listeners:
                update = self._update(member, state, events)
                # An update with nothing new in it would show that someone has picked in a War.
                if update.events or before.get(member) != state.info:
                    for listener in member.listeners.copy():
                        listener(update)

    def fresh_update(self, member: Member | None, state: TableState) -> Update:
        return self._update(member, state, self.log, fresh=True)

    def forget_match(self) -> None:
        """A match's events name seats by number, so they cannot outlast the seating."""
        self.log = deque(filter(_is_talk, self.log), LOG_LENGTH)

    def _update(
        self, member: Member | None, state: TableState, events: Iterable[TableEvent], fresh: bool = False
    ) -> Update:
        seat, runner = self._seating.place_of(member) if member else None, state.runner
        return Update(
            state.info,
            member.name if member else "",
            seat,
            runner.match.view(seat) if runner else None,
            runner.decision if runner else "",
            tuple(seen_by(seat, events)),
            fresh,
            state.seconds_left,
            member.rejoin if member else None,
            highlights=runner.recording.highlights if runner and runner.match.over else (),
        )


def _is_talk(event: TableEvent) -> bool:
    return isinstance(event, Said) or (isinstance(event, Changed) and event.change is not Change.BOT_MOVED)
