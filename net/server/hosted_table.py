"""A table on the network: its id, its code, and who holds which place at it."""

import secrets

from msgspec.structs import replace

from engine.table.player_text import same_name
from engine.table.saved import save
from engine.table.seating import Member
from engine.table.table import Table
from net.address import address_of
from net.codes import REJOIN_CODE_LETTERS, new_code
from net.failures import Failure, Problem
from net.protocol import Access, Admitted
from net.server.table_store import Credentials, Endpoint, Removed, StoredTable, TableStore
from net.server.tickets import Caller, device_of

_MAX_REMOVED = 100


class HostedTable:
    def __init__(self, stored: StoredTable, table: Table) -> None:
        self.id = stored.id
        self.stored = stored  # brought up to date by `save`, after every change
        self.table = table
        self._written: StoredTable | None = None
        self._record: bytes | None = None  # the table's, when `_players` were noted
        self._players: list[Member] = []
        self._credentials: dict[Member, Credentials] = {}
        for held in stored.credentials:
            if member := table.seating.member(held.name):
                self._credentials[member], member.rejoin = held, held.rejoin
        table.on_remove = self._remember_removed

    def member(self, held: Credentials | None) -> Member | None:
        return next((member for member, own in self._credentials.items() if own == held), None)

    def credentials(self, member: Member | None) -> Credentials | None:
        return self._credentials.get(member) if member else None

    def record_for(self, member: Member) -> bytes | None:
        """The last finished match's, if `member` played in it. It has every hand, and the chat."""
        return self._record if member in self._players else None

    def check_newcomer(self, name: str, caller: Caller, profile: int | None) -> None:
        """Raises `Failure` if the owner keeps them out, or the table is no longer here."""
        device = device_of(caller.key)
        for one in self.stored.removed:
            same_person = (device and one.device == device) or (profile and one.profile == profile)
            if same_person or same_name(one.name, name):
                raise Failure(Problem.REMOVED)
        if self.table.no_newcomers:
            raise Failure(Problem.NO_NEWCOMERS)
        if self.table.transfer and (invite := self.table.transfer.moved_to):
            raise Failure(Problem.TABLE_MOVED, address_of(invite))

    def admit(self, member: Member, caller: Caller, profile: int | None = None) -> Admitted:
        """Give `member` credentials, unless they have them."""
        if member not in self._credentials:
            member.rejoin = new_code(REJOIN_CODE_LETTERS) if caller.guest else None
            # A token names its table, so that finding its holder takes no search of the others.
            token = f"{self.id}_{secrets.token_urlsafe(24)}"
            self._credentials[member] = Credentials(
                member.name, token, member.rejoin, caller.key, profile, caller.source
            )
            self.table.announce()
        caller.member = member
        return Admitted(self.id, member.name, self._credentials[member].token, self.stored.code)

    def admit_host(self) -> Admitted:
        """A host needs credentials only to follow their table to another computer."""
        assert self.table.seating.host is not None
        return self.admit(self.table.seating.host, Caller("127.0.0.1"))

    def change_code(self, code: str) -> None:
        assert self.table.invite is not None
        self.stored = replace(
            self.stored, code=code, removed=(), access=self.stored.access and Access.PRIVATE
        )
        self.table.invite = replace(self.table.invite, code=code)
        self.table.announce()

    def save(self, store: TableStore, endpoint: Endpoint) -> None:
        """Revoke the credentials of those who are gone, and write the table if anything is new."""
        if self.table.record is not self._record:
            self._record, self._players = self.table.record, self.table.seating.players
        for member in self._credentials.keys() - set(self.table.seating.members):
            del self._credentials[member]
            member.rejoin = None
        self.stored = replace(
            self.stored,
            endpoint=endpoint,
            credentials=tuple(self._credentials.values()),
            table=save(self.table),
        )
        if self.stored != self._written or self.table.store_problem:
            self._written, self.table.store_problem = self.stored, store.save(self.stored)

    def _remember_removed(self, member: Member) -> None:
        """By name, computer and profile. An address would also keep out everyone behind the same router."""
        held = self._credentials.get(member)
        device, profile = (device_of(held.key), held.profile) if held else (None, None)
        removed = *self.stored.removed, Removed(member.name, device, profile)
        self.stored = replace(self.stored, removed=removed[-_MAX_REMOVED:])
