"""Who may see and enter which of a server's tables."""

from functools import partial

from engine.table.seating import Member
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Admitted, Create, Join, Listing
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.tickets import Caller

Place = tuple[HostedTable, Member | None]  # with no member, a way in for a newcomer


def listing(registry: TableRegistry, caller: Caller) -> Listing:
    marked = [(hosted, bool(caller.key and hosted.known(caller))) for hosted in registry.tables.values()]
    shown = (hosted.listing(yours) for hosted, yours in marked if yours or not hosted.unlisted)
    return Listing(registry.policy.standing, tuple(shown))


def create(registry: TableRegistry, wish: Create, caller: Caller) -> Admitted:
    if not registry.policy.standing:
        raise Failure(Problem.ONE_TABLE_ONLY)
    hosted = registry.create(wish)
    return hosted.admit(hosted.table.seating.players[0], caller)


async def join(registry: TableRegistry, wish: Join, caller: Caller, token: str | None) -> Admitted:
    """Back to a place that the caller holds, or else to a new one. Raises `Failure` or `Denied`."""
    hosted, member = await _find(registry, wish, caller, token)
    member = member or hosted.known(caller, token) or hosted.table.join(wish.name, wish.watch)
    return hosted.admit(member, caller)


def holder(registry: TableRegistry, token: str | None) -> tuple[HostedTable, Member]:
    hosted = registry.tables.get((token or "").partition("_")[0])
    member = hosted.known(Caller(""), token) if hosted else None
    if hosted is None or member is None:
        raise Failure(Problem.UNKNOWN_TOKEN)
    return hosted, member


async def _find(registry: TableRegistry, wish: Join, caller: Caller, token: str | None) -> Place:
    code, tables = plain_code(wish.code), _tables(registry, wish)
    if not tables:
        raise Failure(Problem.NO_SUCH_TABLE)
    # A code may be meant for another table than the one where the caller has a place.
    if (token or caller.key) and (len(tables) == 1 or not code):
        for hosted in reversed(tables):
            if member := hosted.known(caller, token):
                return hosted, member
    listed = [hosted for hosted in tables if wish.table or not hosted.unlisted]
    only_open = (listed[0], None) if len(listed) == 1 and not listed[0].code else None
    if code:
        if (
            place := await registry.guesses.check(caller.address, partial(_by_code, registry, wish, code))
            or only_open
        ):
            return place
        raise Failure(Problem.WRONG_CODE)
    if only_open:
        return only_open
    raise Failure(Problem.CODE_NEEDED if len(listed) == 1 else Problem.WHICH_TABLE)


def _tables(registry: TableRegistry, wish: Join) -> list[HostedTable]:
    return [hosted for hosted in registry.tables.values() if wish.table in (None, hosted.id)]


def _by_code(registry: TableRegistry, wish: Join, code: str) -> Place | None:
    for hosted in _tables(registry, wish):
        member = hosted.holder(lambda held: held.rejoin == code)
        if member or hosted.code == code:
            return hosted, member
    return None
