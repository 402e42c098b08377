"""A table on the network: its id, its code, and who holds which place at it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.table.saved import save
from engine.table.seating import Member
from engine.table.table import Table
from net.codes import REJOIN_CODE_LETTERS, new_code
from net.protocol import Admitted, TableListing
from net.server.table_store import Credentials, Endpoint, StoredTable, TableStore
from net.server.tickets import Caller


@dataclass(eq=False)
class HostedTable:
    id: str
    code: str | None
    unlisted: bool
    table: Table
    credentials: dict[Member, Credentials] = field(default_factory=dict)
    vacant_since: float | None = None  # when the last connection went
    _saved: StoredTable | None = None

    def admit(self, member: Member, caller: Caller) -> Admitted:
        """Give `member` a pass, unless they have one."""
        if member not in self.credentials:
            member.rejoin = new_code(REJOIN_CODE_LETTERS) if caller.guest else None
            # A token names its table, so that finding its holder takes no search of the others.
            token = f"{self.id}_{secrets.token_urlsafe(24)}"
            self.credentials[member] = Credentials(member.name, token, member.rejoin, caller.key)
            self.table.announce()
        return Admitted(self.id, member.name, self.credentials[member].token, self.code)

    def holder(self, fits: Callable[[Credentials], bool]) -> Member | None:
        return next((member for member, held in self.credentials.items() if fits(held)), None)

    def known(self, caller: Caller, token: str | None = None) -> Member | None:
        """The place that the token, or else the caller's key, holds here."""
        given = (token or "").encode(errors="replace")
        by_token = self.holder(lambda held: secrets.compare_digest(held.token.encode(), given))
        return by_token or (self.holder(lambda held: held.key == caller.key) if caller.key else None)

    def listing(self, yours: bool) -> TableListing:
        table, seating = self.table, self.table.seating
        owner, people = seating.owner.name if seating.owner else "", len(seating.players)
        bots = len(seating.seats) - people
        return TableListing(
            self.id, owner, table.rules.preset, people, bots, table.playing, bool(self.code), yours
        )

    def keep(self, store: TableStore, endpoint: Endpoint) -> None:
        """After any change: revoke the passes of those who are gone, and save what is new."""
        members = self.table.seating.members
        self.credentials = {member: held for member, held in self.credentials.items() if member in members}
        if any(member.listeners for member in members):
            self.vacant_since = None
        elif self.vacant_since is None:
            self.vacant_since = self.table.world.clock.now()
        now = StoredTable(
            self.id, self.code, self.unlisted, endpoint, tuple(self.credentials.values()), save(self.table)
        )
        if now != self._saved or self.table.unsaved:
            self._saved, self.table.unsaved = now, store.save(now)
