"""Asks a private table's owner whether someone who has no code may join."""

import asyncio
import secrets
from dataclasses import dataclass

from net.club.rate_limit import RateLimit
from net.club.visits import Visit, Visits
from net.club_protocol import ASK_SECONDS, JoinRequest, JoinRequests
from net.failures import Failure, Problem
from net.protocol import Access, Admitted, Join
from net.server import admission
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry

ASKS = 3  # of one table by one person, in ASKS_SECONDS
ASKS_SECONDS = 5 * 60
MAX_UNANSWERED = 5  # at one table


@dataclass
class _Asking:
    visit: Visit
    hosted: HostedTable
    request: JoinRequest
    refusal: asyncio.Future[Problem | None]  # None lets them in

    def end(self, refusal: Problem | None) -> None:
        if not self.refusal.done():
            self.refusal.set_result(refusal)


class JoinRequestQueue:
    def __init__(self, registry: TableRegistry, visits: Visits) -> None:
        self._registry = registry
        self._visits = visits
        self._asking: dict[str, _Asking] = {}  # by the request's id
        self._limit = RateLimit(registry.world.clock, ASKS, ASKS_SECONDS)

    async def ask(self, visit: Visit, table: str) -> Admitted:
        """Until the owner agrees, the asker learns nothing of the table. Raises `Failure` or `Denied`."""
        stored = self._registry.stored.get(table)
        if stored is None or stored.unlisted:
            raise Failure(Problem.NO_SUCH_TABLE)
        hosted, caller = self._registry.tables.get(table), visit.named_caller()
        if hosted is None or stored.access is not Access.PRIVATE or not self._owners(hosted):
            raise Failure(Problem.CANNOT_ASK)
        hosted.check_newcomer(visit.name, caller, visit.identity.profile)
        hosted.table.seating.newcomer(visit.name)  # which refuses a name that is there already
        crowded = sum(asking.hosted is hosted for asking in self._asking.values()) >= MAX_UNANSWERED
        if crowded or not self._limit.take((table, caller.device or visit.caller.source)):
            raise Failure(Problem.ASKED_TOO_OFTEN)
        if refusal := await self._wait_for_owner(visit, hosted):
            raise Failure(refusal)
        return admission.add_newcomer(self._registry, hosted, Join(visit.name), visit.named_caller())

    def answer(self, owner: Visit, id: str, agree: bool) -> None:
        """A request that has been withdrawn, or is for another's table, is left alone."""
        if (asking := self._asking.get(id)) and owner in self._owners(asking.hosted):
            asking.end(None if agree else Problem.DECLINED)

    def withdraw(self, visit: Visit) -> None:
        for asking in self._asking.values():
            if asking.visit is visit:
                asking.end(Problem.NO_VISIT)

    def follow_tables(self) -> None:
        """A table may have closed, or have another owner."""
        if self._asking:
            self._tell_owners()

    async def _wait_for_owner(self, visit: Visit, hosted: HostedTable) -> Problem | None:
        request = JoinRequest(secrets.token_hex(6), visit.person())
        asking = _Asking(visit, hosted, request, asyncio.get_running_loop().create_future())
        self._asking[request.id] = asking
        time_out = self._registry.world.clock.later(ASK_SECONDS, lambda: asking.end(Problem.NOT_ANSWERED))
        self._tell_owners()
        try:
            return await asking.refusal
        finally:
            time_out.cancel()
            del self._asking[request.id]
            self._tell_owners()

    def _owners(self, hosted: HostedTable) -> list[Visit]:
        """The visits in which the table's owner is there to answer."""
        owner = hosted, hosted.table.seating.owner
        return [visit for visit in self._visits if visit.stream and owner in visit.places]

    def _tell_owners(self) -> None:
        requests: dict[Visit, list[JoinRequest]] = {
            visit: [] for visit in self._visits if JoinRequests in visit.sent
        }
        for asking in self._asking.values():
            if asking.hosted.table.closed:
                asking.end(Problem.NO_SUCH_TABLE)
            for owner in self._owners(asking.hosted):
                requests.setdefault(owner, []).append(asking.request)
        for visit, theirs in requests.items():
            visit.send_if_changed(JoinRequests(tuple(theirs)))
