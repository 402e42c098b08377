"""How long a table waits for someone who is away, has never connected, or owns it and does nothing."""

from collections.abc import Callable
from functools import partial

from engine.table.alarms import Plan
from engine.table.seating import Member, Seating
from engine.table.updates import Presence

OWNER_IDLE_SECONDS = 120  # without a command, while another player waits for them
# How long a seat is held for someone who has never connected: since they joined, or since their last command.
JOINED_GRACE_SECONDS = 60
COMMAND_GRACE_SECONDS = 10 * 60


def plan_away(seating: Seating, seconds: float, mark_gone: Callable[[Member], None]) -> Plan:
    away = (member for member in seating.members if member.presence is Presence.AWAY)
    return {member: (seconds, partial(mark_gone, member)) for member in away}


def plan_never_connected(seating: Seating, remove: Callable[[Member], None]) -> Plan:
    plan: Plan = {}
    if len(seating.members) == 1:  # alone at a table, they are in nobody's way
        return plan
    for member in seating.players:
        if not member.has_connected and member is not seating.host:
            grace = JOINED_GRACE_SECONDS if member.last_command is None else COMMAND_GRACE_SECONDS
            plan[member, member.last_command] = grace, partial(remove, member)
    return plan
