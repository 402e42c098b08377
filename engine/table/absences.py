"""How long a table waits for someone who is away, has never connected, or owns it and does nothing."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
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


@dataclass
class OwnerTimer:
    """Runs while another player waits for the owner to deal or to end a pause. A command restarts it."""

    seating: Seating
    waiting_for: Callable[[], Hashable]  # identifies the lobby or the pause; None while the game goes on
    on_idle: Callable[[], None]
    _expired: Hashable = None  # the `_wait` that went on too long

    @property
    def idle(self) -> bool:
        return self._expired is not None and self._expired == self._wait()

    def plan(self) -> Plan:
        wait = self._wait()
        return {wait: (OWNER_IDLE_SECONDS, partial(self._expire, wait))} if wait and not self.idle else {}

    def _wait(self) -> Hashable:
        """Identifies the present wait for the owner. None if nobody is waiting."""
        owner, awaited = self.seating.owner, self.waiting_for()
        if owner is None or awaited is None:
            return None
        waiting = any(member.listeners for member in self.seating.players if member is not owner)
        return ("owner", owner, owner.last_command, awaited) if waiting else None

    def _expire(self, wait: Hashable) -> None:
        self._expired = wait
        self.on_idle()
