"""What the old host, the new host and the players send each other."""

import hashlib
from typing import Annotated

from msgspec import Meta, Struct

from net.protocol import Key
from net.server.table_store import StoredTable

# Paths under the protocol's root. The last two are the new host's.
ABLE, ACCEPT, STORED, GIVE_UP, PROBE, START = (
    f"transfer/{step}" for step in ("able", "accept", "stored", "give-up", "probe", "start")
)

_Port = Annotated[int, Meta(ge=1, lt=2**16)]


class Attempt(Struct, frozen=True):
    id: Key  # the new host makes one for each time that it agrees


class Acceptance(Struct, frozen=True):
    """It has no address: the host uses the one that it came from, and so calls on nobody else."""

    attempt: Attempt
    port: _Port
    ssh_port: _Port | None = None
    ssh_fingerprint: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/:]{1,80}\Z")] | None = None


class TableCopy(Struct, frozen=True):
    stored: StoredTable
    record: bytes | None  # of the match in play
    password_hash: str


class Password(Struct, frozen=True):
    """Proof that the old host has given the table up."""

    table: Key
    password: Key

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.password.encode()).hexdigest()
