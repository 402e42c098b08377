"""Who may see and enter which of a server's tables."""

from functools import partial

from engine.table.seating import Member
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Admitted, Create, Join, Listing
from net.server import older_clients
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.table_store import Credentials, StoredTable
from net.server.tickets import Caller, source_of

Place = tuple[StoredTable, Credentials | None]  # a newcomer has no credentials


def listing(registry: TableRegistry, caller: Caller) -> Listing:
    shown = []
    for stored in registry.stored.values():
        yours = bool(caller.key and stored.held_by(caller.key))
        if yours or not stored.unlisted:
            table = stored.listing(yours)
            shown.append(older_clients.listing(table, stored.table.rules) if caller.older else table)
    return Listing(registry.policy.many_tables, tuple(shown))


def create(registry: TableRegistry, request: Create, caller: Caller) -> Admitted:
    if not registry.policy.many_tables:
        raise Failure(Problem.ONE_TABLE_ONLY)
    if caller.older:
        older_clients.check_rules(request.rules or registry.policy.rules)
    hosted = registry.create(request, source_of(caller.address))
    return hosted.admit(hosted.table.seating.players[0], caller)


async def join(registry: TableRegistry, request: Join, caller: Caller, token: str | None) -> Admitted:
    """Returns the caller to their place, or gives them a new one. Raises `Failure` or `Denied`."""
    stored, held = await _find(registry, request, caller, token)
    if caller.older:
        older_clients.check_rules(stored.table.rules)
    hosted = await registry.load(stored.id)
    member = hosted.member(held or hosted.stored.held_by(caller.key, token))
    if held and member is None:  # they lost it while the table was being restored
        raise Failure(Problem.UNKNOWN_TOKEN)
    return hosted.admit(member or hosted.add_newcomer(request, caller), caller)


async def token_holder(registry: TableRegistry, token: str | None) -> tuple[HostedTable, Member]:
    stored = registry.stored.get((token or "").partition("_")[0])
    if stored and (held := stored.held_by(None, token)):
        try:
            hosted = await registry.load(stored.id)
        except Failure as failure:
            raise failure if registry.closed else Failure(Problem.UNKNOWN_TOKEN) from None
        if member := hosted.member(held):
            return hosted, member
    raise Failure(Problem.UNKNOWN_TOKEN)


async def _find(registry: TableRegistry, request: Join, caller: Caller, token: str | None) -> Place:
    code, tables = plain_code(request.code), _tables(registry, request)
    if not tables:
        raise Failure(Problem.NO_SUCH_TABLE)
    # A code may be meant for another table than the one where the caller has a place.
    if (token or caller.key) and (len(tables) == 1 or not code):
        for stored in reversed(tables):
            if held := stored.held_by(caller.key, token):
                return stored, held
    listed = [stored for stored in tables if request.table or not stored.unlisted]
    only_open = (listed[0], None) if len(listed) == 1 and not listed[0].code else None
    if code:
        look_up = partial(_by_code, registry, request, code)
        if place := await registry.code_throttle.check(caller.address, look_up) or only_open:
            return place
        raise Failure(Problem.WRONG_CODE)
    if only_open:
        return only_open
    raise Failure(Problem.CODE_NEEDED if len(listed) == 1 else Problem.WHICH_TABLE)


def _tables(registry: TableRegistry, request: Join) -> list[StoredTable]:
    return [stored for stored in registry.stored.values() if request.table in (None, stored.id)]


def _by_code(registry: TableRegistry, request: Join, code: str) -> Place | None:
    for stored in _tables(registry, request):
        held = next((held for held in stored.credentials if held.rejoin == code), None)
        if held or stored.code == code:
            return stored, held
    return None
