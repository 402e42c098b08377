"""What has happened at a table, as its log tells it."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Self

from engine.game.events import Cause, Dealt, Drew, Event, Marked, Played, Skipped, Stacked
from engine.table.updates import Change, Changed, Said, TableEvent
from tui.table.widgets.log import RecentLog
from tui.table.widgets.reveal import Reveal
from tui.text.lines import Line
from tui.text.narration import Told, narrate, talk
from tui.text.people import People

_KEPT = 1000
_TALK_KEPT = 200
_SHOWN = 50


class GameLog:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=_KEPT)
        self.talk: deque[Line] = deque(maxlen=_TALK_KEPT)  # chat, and who came and went
        self.round: list[Event] = []  # since the deal
        self.recent = RecentLog()
        self.newest: Sequence[Told] = ()  # what the last events added

    @classmethod
    def of(cls, events: Sequence[TableEvent], people: People) -> Self:
        log = cls()
        log.add(events, people)
        return log

    def add(self, events: Sequence[TableEvent], people: People, asides: Sequence[Line] = ()) -> None:
        """`asides` are lines for this reader alone."""
        for event in events:
            if isinstance(event, Dealt):
                self.round.clear()
            if not isinstance(event, Said | Changed):
                self.round.append(event)
            elif isinstance(event, Said) or event.change is not Change.BOT_MOVED:
                self.talk.append(talk(event))
        self.newest = list(narrate(events, people))
        self.lines += [*(told.line for told in self.newest), *asides]
        self.talk += asides
        self.recent = extended(self.recent, self.newest, people.me, asides)


def extended(
    recent: RecentLog, told: Iterable[Told], me: int | None, asides: Sequence[Line] = ()
) -> RecentLog:
    lines, reveal, own_play, facing = list(recent.lines), recent.reveal, recent.own_play, recent.facing
    for _, event, line in told:
        if isinstance(event, Reveal | Played | Dealt):
            reveal = event if isinstance(event, Reveal) else None
        if isinstance(event, Dealt) or (isinstance(event, Played) and event.seat == me):
            own_play = line if isinstance(event, Played) else None
        match event:
            case Skipped() | Drew(cause=Cause.STACK) if event.seat == facing:
                lines.pop()  # that they faced it is no longer news
        facing = event.seat if isinstance(event, Marked | Stacked) else None
        lines.append(line)
    return RecentLog((*lines, *asides)[-_SHOWN:], reveal, own_play, None if asides else facing)
