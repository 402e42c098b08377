"""The connection to a local table, whose people all share one keyboard and see one hand at a time."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from msgspec.structs import replace

from engine.game.events import Dealt
from engine.table.commands import AddPerson, Command, HandOver, Leave, OwnerCommand, Ready, SkipToResult
from engine.table.connection import ask, until_ended
from engine.table.denials import Denial, Denied, Refusal
from engine.table.seating import Member
from engine.table.table import Table
from engine.table.updates import Ended, Ending, News, Update


class HotSeat:
    def __init__(self, table: Table) -> None:
        """Owns `table`: closing the connection closes it."""
        self._table = table
        self._queue: asyncio.Queue[News] = asyncio.Queue()
        self._holder: Member | None = None  # whose hand is on screen
        self._shown: Update | None = None
        self._handed_over: set[int] = set()  # exposed seats that gave the keyboard up without calling
        table.without_keyboard = self._without_keyboard
        for member in table.seating.players:
            self._listen_to(member)

    def news(self) -> AsyncIterator[News]:
        return until_ended(self._queue)

    async def send(self, command: Command) -> Refusal | None:
        table, owner = self._table, self._table.seating.owner
        assert owner is not None
        match command:
            case HandOver():
                return self._hand_over(command.to)
            case AddPerson():
                return self._add(command.name)
            case Leave():
                await self.close()
                return None
            case Ready() | SkipToResult():  # one key answers for everyone to whom it applies
                refusals = [await ask(table, member, command) for member in table.seating.players]
                return None if None in refusals else refusals[0]
            case OwnerCommand():
                return await ask(table, owner, command)
        return await ask(table, viewer, command) if (viewer := self._viewer()) else Denial.NOT_SEATED

    async def close(self) -> None:
        self._table.close(tell=False)
        self._queue.put_nowait(Ended(Ending.LEFT))

    def _add(self, name: str) -> Refusal | None:
        if self._table.playing:
            return Denial.MATCH_IN_PLAY
        try:
            self._listen_to(self._table.join(name))
        except Denied as denied:
            return denied.reason
        return None

    def _listen_to(self, member: Member) -> None:
        self._table.attach(member, partial(self._on_update, member))

    def _viewer(self) -> Member | None:
        table = self._table
        if len(table.seating.players) == 1 or table.runner is None or not table.playing:
            return table.seating.owner
        match, people = table.runner.match, map(table.seating.place_of, table.seating.players)
        all_out = match.round is not None and all(seat in match.round.out for seat in people)
        # With no hand left to hide, anyone may look; and someone must be there to go on, or to skip.
        return self._holder or (table.seating.owner if match.result or all_out else None)

    def _on_update(self, member: Member, news: Update | Ended) -> None:
        if not isinstance(news, Update):
            return
        if not news.fresh and any(isinstance(event, Dealt) for event in news.events):
            self._holder = None  # everyone has been looking at the result
        viewer = self._viewer()
        if self._shown is None or self._shown.name != (viewer.name if viewer else ""):
            self._show(self._table.fresh_update(viewer))
        elif member is viewer:
            self._show(news)
        elif viewer is None and (public := self._table.fresh_update(None)) != self._shown:
            self._show(public)

    def _show(self, update: Update) -> None:
        self._shown = update
        self._handed_over &= set(update.view.exposed if update.view else ())
        self._queue.put_nowait(replace(_hide_peoples_backs(update), hand_over=self._next_holder()))

    def _without_keyboard(self) -> frozenset[int]:
        seating = self._table.seating
        playing = self._viewer() if self._next_holder() is None else None
        others = (place for place, seat in enumerate(seating.seats) if seat.member not in (None, playing))
        return frozenset(others) - self._handed_over

    def _next_holder(self) -> int | None:
        """The person who must have the keyboard before the game can go on."""
        seats, runner, viewer = self._table.seating.seats, self._table.runner, self._viewer()
        waiting = [place for place in runner.match.waiting_for if seats[place].member] if runner else []
        return None if not waiting or any(seats[place].member is viewer for place in waiting) else waiting[0]

    def _hand_over(self, to: int | None) -> Refusal | None:
        wanted, runner = self._next_holder(), self._table.runner
        if wanted is None or runner is None or to != (None if self._holder else wanted):
            return Denial.LATE
        if self._holder is None:
            self._holder = self._table.seating.seats[wanted].member
        else:
            place = self._table.seating.place_of(self._holder)
            assert place is not None
            self._handed_over.add(place)
            runner.race.end_grace(place)
            self._holder = None
        self._table.announce()
        self._show(self._table.fresh_update(self._holder))
        return None


def _hide_peoples_backs(update: Update) -> Update:
    """Between turns everyone looks at the screen, and in Flip nobody may see the backs of their own cards."""
    view = update.view
    if view is None or view.seat is not None or not view.backs:
        return update
    backs = (backs if seat.bot else () for backs, seat in zip(view.backs, update.table.seats, strict=True))
    return replace(update, view=replace(view, backs=tuple(backs)))
