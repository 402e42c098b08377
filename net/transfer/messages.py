"""What the old host, the new host and the players send each other."""

from typing import Annotated

from msgspec import Meta, Struct

from net.protocol import Key
from net.server.table_store import StoredTable

# Paths under the protocol's root. The last two are the new host's.
ABLE, ACCEPT, REACHED, STORED, GIVE_UP, PROBE, START = (
    f"transfer/{step}" for step in ("able", "accept", "reached", "stored", "give-up", "probe", "start")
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
    stored: StoredTable  # without its credentials
    header: bytes  # of the record in play, by which the new host knows that it can run the match
    encrypted: str  # the credentials, and the whole record


class Password(Struct, frozen=True):
    """It decrypts the copy, and so proves that the old host has given the table up."""

    table: Key
    password: Key
