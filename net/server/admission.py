"""Who may see and enter which of a server's tables."""

from functools import partial

from engine.table.player_text import clean_name
from net.codes import plain_code
from net.failures import Failure, Problem
from net.protocol import Admitted, Create, Join, Listing
from net.server import older_clients
from net.server.hosted_table import HostedTable
from net.server.table_registry import TableRegistry
from net.server.table_store import Credentials, StoredTable
from net.server.tickets import Caller

_Found = tuple[StoredTable, Credentials | None]  # a newcomer has no credentials


def listing(registry: TableRegistry, caller: Caller) -> Listing:
    shown = []
    for stored in registry.stored.values():
        yours = bool(caller.key and stored.held_by(caller.key))
        if yours or not stored.unlisted:
            table = stored.listing(yours)
            shown.append(older_clients.listing(table, stored.table.rules) if caller.older else table)
    return Listing(registry.policy.many_tables, tuple(shown), registry.membership.id)


def create(registry: TableRegistry, request: Create, caller: Caller) -> Admitted:
    if not registry.policy.many_tables:
        raise Failure(Problem.ONE_TABLE_ONLY)
    registry.membership.check(caller)
    if caller.older:
        older_clients.check_rules(request.rules or registry.policy.rules)
    profile = _newcomers_profile(registry, request.name, caller)
    hosted = registry.create(request, caller.source)
    return hosted.admit(hosted.table.seating.players[0], caller, profile)


async def join(registry: TableRegistry, request: Join, caller: Caller, token: str | None) -> Admitted:
    """Returns the caller to their place, or gives them a new one. Raises `Failure` or `Denied`."""
    registry.membership.check(caller)
    profile = registry.membership.profile_of(caller, request.name)
    stored, held = await _find(registry, request, caller, token, profile)
    if caller.older:
        older_clients.check_rules(stored.table.rules)
    hosted = await registry.load(stored.id)
    member = hosted.member(held or hosted.stored.held_by(caller.key, token, profile))
    if held and member is None:  # they lost it while the table was being restored
        raise Failure(Problem.UNKNOWN_TOKEN)
    return hosted.admit(member, caller) if member else add_newcomer(registry, hosted, request, caller)


def add_newcomer(registry: TableRegistry, hosted: HostedTable, request: Join, caller: Caller) -> Admitted:
    """For someone who has the table's code, or needs none. Raises `Failure` or `Denied`."""
    registry.membership.check(caller)  # they may have been banned while they waited
    profile, name = _newcomers_profile(registry, request.name, caller), clean_name(request.name)
    hosted.check_newcomer(name, caller, profile)
    return hosted.admit(hosted.table.join(name, request.watch), caller, profile)


def _newcomers_profile(registry: TableRegistry, name: str, caller: Caller) -> int | None:
    """Raises `Denied` if `name` belongs to somebody else's."""
    if (profile := registry.membership.profile_of(caller, name)) is None:
        registry.membership.check_name(clean_name(name))
    return profile


async def _find(
    registry: TableRegistry, request: Join, caller: Caller, token: str | None, profile: int | None
) -> _Found:
    code, tables = plain_code(request.code), _tables(registry, request)
    if not tables:
        raise Failure(Problem.NO_SUCH_TABLE)
    # A code may be meant for another table than the one where the caller has a place.
    if (token or caller.key) and (len(tables) == 1 or not code):
        for stored in reversed(tables):
            if held := stored.held_by(caller.key, token, profile):
                return stored, held
    listed = [stored for stored in tables if request.table or not stored.unlisted]
    only_open = (listed[0], None) if len(listed) == 1 and not listed[0].code else None
    if code:
        look_up = partial(_by_code, registry, request, code)
        if place := await registry.code_throttle.check(caller.address, look_up):
            return place
        # A mistyped code must not lead to a stranger's table, just because that one is public.
        if not only_open or (listed[0].access and not request.table):
            raise Failure(Problem.WRONG_CODE)
    if only_open:
        return only_open
    raise Failure(Problem.CODE_NEEDED if len(listed) == 1 else Problem.WHICH_TABLE)


def _tables(registry: TableRegistry, request: Join) -> list[StoredTable]:
    return [stored for stored in registry.stored.values() if request.table in (None, stored.id)]


def _by_code(registry: TableRegistry, request: Join, code: str) -> _Found | None:
    for stored in _tables(registry, request):
        held = next((held for held in stored.credentials if held.rejoin == code), None)
        if held or stored.code == code:
            return stored, held
    return None
