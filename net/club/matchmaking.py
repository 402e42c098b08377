"""Seats together those who are waiting to play anyone."""

import asyncio

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, why_unplayable
from engine.table.denials import Denied
from engine.table.player_text import same_name
from engine.table.world import Alarm
from net.club.visits import Visit, Visits
from net.failures import Failure, Problem
from net.protocol import Access, Admitted, Create, Join
from net.server import admission
from net.server.table_registry import TableRegistry

TABLE_SIZE = 4
GATHER_SECONDS = 2  # once two are waiting, for those who come in the same moment


class Matchmaker:
    def __init__(self, registry: TableRegistry, visits: Visits) -> None:
        self._registry = registry
        self._visits = visits
        self._waiting: dict[Visit, asyncio.Future[Admitted]] = {}  # the longest first
        self._gathering: Alarm | None = None

    async def wait(self, visit: Visit) -> Admitted:
        """Returns a seat in a match that has begun. Raises `Failure` or `Denied`."""
        self.withdraw(visit)
        seat = self._waiting[visit] = asyncio.Future[Admitted]()
        visit.waiting = True
        self._visits.on_change()
        self._gather()
        try:
            return await seat
        finally:
            if self._waiting.get(visit) is seat:
                self.withdraw(visit)

    def withdraw(self, visit: Visit) -> None:
        self._answer(visit, Failure(Problem.NO_VISIT))

    def _gather(self) -> None:
        if (waiting := len(self._group())) == TABLE_SIZE:
            self._seat()
        elif waiting >= MIN_PLAYERS and not self._gathering:
            self._gathering = self._registry.world.clock.later(GATHER_SECONDS, self._seat)

    def _group(self) -> list[Visit]:
        """Those who would get the next table. It cannot have one name, or one member, twice."""
        group: list[Visit] = []
        for visit, seat in self._waiting.items():
            if not seat.done() and not any(same_name(visit.name, other.name) for other in group):
                group.append(visit)
            if len(group) == TABLE_SIZE:
                break
        return group

    def _seat(self) -> None:
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        if len(group := self._group()) >= MIN_PLAYERS and not self._registry.closed:
            self._open_table(*group)
            self._gather()

    def _open_table(self, first: Visit, *others: Visit) -> None:
        """Whoever cannot be seated is told why, and the rest play or wait on."""
        registry = self._registry
        try:
            admitted = admission.create(
                registry, Create(first.name, access=Access.PUBLIC), first.named_caller()
            )
        except (Failure, Denied) as refusal:
            self._answer(first, refusal)
            return
        hosted, seated = registry.tables[admitted.table], {first: admitted}
        for visit in others:
            try:
                seated[visit] = admission.add_newcomer(
                    registry, hosted, Join(visit.name), visit.named_caller()
                )
            except (Failure, Denied) as refusal:
                self._answer(visit, refusal)
        if len(seated) < MIN_PLAYERS:
            registry.drop(hosted.id)
            return
        table = hosted.table
        table.matched, table.tips = True, False
        # Under rules that need more players, as teams do, bots make up the number.
        sizes = range(len(seated), MAX_PLAYERS + 1)
        if size := next((size for size in sizes if not why_unplayable(table.rules, size)), None):
            for _ in range(size - len(seated)):
                table.seating.add_bot(Level.NORMAL)
            table.start()
        for visit, admitted in seated.items():
            self._answer(visit, admitted)

    def _answer(self, visit: Visit, answer: Admitted | Exception) -> None:
        if (seat := self._waiting.pop(visit, None)) is None:
            return
        visit.waiting = False
        self._visits.on_change()
        if seat.done():
            return
        if isinstance(answer, Exception):
            seat.set_exception(answer)
        else:
            seat.set_result(answer)
