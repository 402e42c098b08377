"""What has happened at a table, as its log tells it."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from engine.game.events import Dealt, Event, Played
from engine.table.updates import Changed, Said, TableEvent
from tui.table.widgets.log import RecentLog
from tui.table.widgets.reveal import Reveal
from tui.text.lines import Line
from tui.text.narration import narrate, talk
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

    def add(self, events: Sequence[TableEvent], people: People, asides: Sequence[Line] = ()) -> None:
        """`asides` are lines for this reader alone."""
        reveal = self.recent.reveal
        for event in events:
            if isinstance(event, Said | Changed):
                self.talk.append(talk(event))
                continue
            if isinstance(event, Dealt):
                self.round.clear()
            if isinstance(event, Reveal | Played | Dealt):
                reveal = event if isinstance(event, Reveal) else None
            self.round.append(event)
        self.lines += narrate(events, people)
        self.lines += asides
        self.talk += asides
        self.recent = RecentLog(tuple(islice(reversed(self.lines), _SHOWN))[::-1], reveal)
