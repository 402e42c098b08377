"""Who may see and enter which of a server's tables."""

from functools import partial

from engine.table.seating import Member
from net.codes import plain_code
from net.failures import Cause, Failure
from net.protocol import Admitted, Create, Join, Listing
from net.server.hosted_table import Room
from net.server.table_registry import Hall
from net.server.tickets import Caller

Place = tuple[Room, Member | None]  # with no member, a way in for a newcomer


def listing(hall: Hall, caller: Caller) -> Listing:
    marked = [(room, bool(caller.key and room.known(caller))) for room in hall.rooms.values()]
    shown = (room.listing(yours) for room, yours in marked if yours or not room.unlisted)
    return Listing(hall.policy.standing, tuple(shown))


def create(hall: Hall, wish: Create, caller: Caller) -> Admitted:
    if not hall.policy.standing:
        raise Failure(Cause.ONE_TABLE_ONLY)
    room = hall.create(wish)
    return room.admit(room.table.seating.players[0], caller)


async def join(hall: Hall, wish: Join, caller: Caller, token: str | None) -> Admitted:
    """Back to a place that the caller holds, or else to a new one. Raises `Failure` or `Denied`."""
    room, member = await _find(hall, wish, caller, token)
    member = member or room.known(caller, token) or room.table.join(wish.name, wish.watch)
    return room.admit(member, caller)


def holder(hall: Hall, token: str | None) -> tuple[Room, Member]:
    room = hall.rooms.get((token or "").partition("_")[0])
    member = room.known(Caller(""), token) if room else None
    if room is None or member is None:
        raise Failure(Cause.UNKNOWN_TOKEN)
    return room, member


async def _find(hall: Hall, wish: Join, caller: Caller, token: str | None) -> Place:
    code, rooms = plain_code(wish.code), _rooms(hall, wish)
    if not rooms:
        raise Failure(Cause.NO_SUCH_TABLE)
    # A code may be meant for another table than the one where the caller has a place.
    if (token or caller.key) and (len(rooms) == 1 or not code):
        for room in reversed(rooms):
            if member := room.known(caller, token):
                return room, member
    listed = [room for room in rooms if wish.table or not room.unlisted]
    only_open = (listed[0], None) if len(listed) == 1 and not listed[0].code else None
    if code:
        if (
            place := await hall.guesses.check(caller.address, partial(_by_code, hall, wish, code))
            or only_open
        ):
            return place
        raise Failure(Cause.WRONG_CODE)
    if only_open:
        return only_open
    raise Failure(Cause.CODE_NEEDED if len(listed) == 1 else Cause.WHICH_TABLE)


def _rooms(hall: Hall, wish: Join) -> list[Room]:
    return [room for room in hall.rooms.values() if wish.table in (None, room.id)]


def _by_code(hall: Hall, wish: Join, code: str) -> Place | None:
    for room in _rooms(hall, wish):
        member = room.holder(lambda held: held.rejoin == code)
        if member or room.code == code:
            return room, member
    return None
