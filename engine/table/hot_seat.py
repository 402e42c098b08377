"""The connection to a local table, whose people all share one keyboard and see one hand at a time."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from msgspec.structs import replace

from engine.game import legal
from engine.game.cards import in_order
from engine.game.events import Dealt, seen_by
from engine.game.moves import Call, Catch
from engine.table import commands
from engine.table.alarms import Alarms, Plan
from engine.table.commands import Command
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
        self._alarms = Alarms(table.world.clock)
        self._holder: Member | None = None  # whose hand is on screen
        self._shown: Update | None = None
        self._handed_over: set[int] = set()  # exposed seats that gave the keyboard up without calling
        table.without_keyboard = self._without_keyboard
        for member in table.seating.players:
            self._listen_to(member)

    def news(self) -> AsyncIterator[News]:
        return until_ended(self._queue)

    async def send(self, command: Command) -> Refusal | None:
        table, sender = self._table, self._viewer()
        match command:
            case commands.HandOver():
                return self._hand_over(command.to)
            case commands.AddPerson():
                return self._add(command.name)
            case commands.Leave():
                await self.close()
                return None
            case commands.Ready() | commands.SkipToResult() | commands.Hurry():  # one key answers for all
                refusals = [await ask(table, member, command) for member in table.seating.players]
                return None if None in refusals else refusals[0]
            case commands.OwnerCommand() | commands.SkipMoments():
                sender = table.seating.owner
            case commands.MakeMove(move=Call() | Catch() as move):
                sender = self._who_may(move) or sender
        return await ask(table, sender, command) if sender else Denial.NOT_SEATED

    async def record(self) -> bytes | None:
        return self._table.record

    async def close(self) -> None:
        self._alarms.follow({})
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

    def _who_may(self, move: Call | Catch) -> Member | None:
        """Nobody knows who pressed the key, so it counts for the first who may, from the viewer on."""
        seating, runner, viewer = self._table.seating, self._table.runner, self._viewer()
        if runner is None:
            return None
        first = seating.place_of(viewer) if viewer else None
        for place in [first, *runner.match.waiting_for, *range(len(seating.seats))]:
            member = None if place is None else seating.seats[place].member
            if member and not legal.refusal(runner.match.view(place), move):
                return member
        return None

    def _viewer(self) -> Member | None:
        table = self._table
        if len(table.seating.players) == 1 or table.runner is None or not table.playing:
            return table.seating.owner
        match, people = table.runner.match, map(table.seating.place_of, table.seating.players)
        all_out = match.round is not None and all(seat in match.round.out for seat in people)
        # With no hand left to hide, anyone may look; and someone must be there to go on, or to skip.
        return self._holder or (table.seating.owner if match.result or all_out or table.open_hands else None)

    def _on_update(self, member: Member, news: Update | Ended) -> None:
        if not isinstance(news, Update):
            return
        if not news.fresh and any(isinstance(event, Dealt) for event in news.events):
            self._holder = None  # everyone has been looking at the result
        viewer = self._viewer()
        if self._shown is None:
            self._show(self._table.fresh_update(viewer))
        elif member is (viewer or self._table.seating.players[0]) and not news.fresh:
            self._show_events(viewer, news if viewer else self._made_public(news))

    def _made_public(self, update: Update) -> Update:
        events = tuple(seen_by(None, update.events))
        return replace(self._table.fresh_update(None), events=events, fresh=False)

    def _show_events(self, viewer: Member | None, update: Update) -> None:
        assert self._shown is not None
        if self._shown.name not in (update.name, ""):  # the log holds someone else's secrets
            past = self._table.fresh_update(viewer)
            self._show(replace(past, events=past.events[: len(past.events) - len(update.events)]))
        self._show(update)

    def _show(self, update: Update) -> None:
        self._shown = update
        self._handed_over &= set(update.view.exposed if update.view else ())
        update = self._with_hands(update) if self._table.open_hands else _hide_peoples_backs(update)
        self._queue.put_nowait(replace(update, hand_over=self._next_holder()))
        self._alarms.follow(self._plan_hand_over())

    def _with_hands(self, update: Update) -> Update:
        seating, runner = self._table.seating, self._table.runner
        if runner is None or len(seating.players) == 1:
            return update
        hands = (
            in_order(runner.match.view(place).hand) if seat.member else ()
            for place, seat in enumerate(seating.seats)
        )
        return replace(update, hands=tuple(hands))

    def _plan_hand_over(self) -> Plan:
        """A hand is put away once its player has seen their move, and has had their time to call UNO."""
        runner, viewer = self._table.runner, self._viewer()
        place = self._table.seating.place_of(viewer) if viewer else None
        if runner is None or place is None or self._next_holder() is None:
            return {}
        delay = runner.clock.still_for + runner.race.grace_left(place)
        return {(runner.decision, place, *runner.race.exposures): (delay, partial(self._hand_over, None))}

    def _without_keyboard(self) -> frozenset[int]:
        seats, viewer = self._table.seating.seats, self._viewer()
        others = (place for place, seat in enumerate(seats) if seat.member not in (None, viewer))
        return frozenset(others) - self._handed_over

    def _next_holder(self) -> int | None:
        """The person who must have the keyboard before the game can go on."""
        seats, runner, viewer = self._table.seating.seats, self._table.runner, self._viewer()
        waiting = [place for place in runner.match.waiting_for if seats[place].member] if runner else []
        return None if not waiting or any(seats[place].member is viewer for place in waiting) else waiting[0]

    def _hand_over(self, to: int | None) -> Refusal | None:
        table, viewer, wanted = self._table, self._viewer(), self._next_holder()
        if wanted is None or table.runner is None or to != (None if viewer else wanted):
            return Denial.LATE
        if viewer and (place := table.seating.place_of(viewer)) is not None:
            self._handed_over.add(place)
            table.runner.race.end_grace(place)
        self._holder = table.seating.seats[wanted].member if table.open_hands or not viewer else None
        self._show(table.fresh_update(self._holder))
        table.announce()
        return None


def _hide_peoples_backs(update: Update) -> Update:
    """Between turns everyone looks at the screen, and in Flip nobody may see the backs of their own cards."""
    view = update.view
    if view is None or view.seat is not None or not view.backs:
        return update
    backs = (backs if seat.bot else () for backs, seat in zip(view.backs, update.table.seats, strict=True))
    return replace(update, view=replace(view, backs=tuple(backs)))
