"""One connection: anyone gets in, and their key is remembered. Forwarding stays refused, as by default."""

from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from net.ssh.session import Session

if TYPE_CHECKING:
    from net.ssh.gateway import Gateway

# asyncssh would hang up on a name with an emoji in it. The game has its own rules, and asks for another.
vars(asyncssh.connection)["saslprep"] = str


class Login(asyncssh.SSHServer):
    def __init__(self, gateway: "Gateway") -> None:
        self._gateway = gateway
        self.fingerprint: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address: str = conn.get_extra_info("peername")[0]
        self._gateway.pending.enter(conn, self.address)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gateway.pending.leave(self.connection)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self.fingerprint = key.get_fingerprint()
        return True

    def kbdint_auth_supported(self) -> bool:
        """A client tries this after its keys, and is asked nothing."""
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self.fingerprint = None  # any key that was offered has not been proved
        return True

    def session_requested(self) -> Session:
        return Session(self._gateway.config, partial(self._gateway.admit, self))
