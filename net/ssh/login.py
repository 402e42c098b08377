"""One connection: anyone gets in, and their key is remembered. Forwarding stays refused, as by default."""

from collections.abc import Callable
from functools import partial

import asyncssh

from net.ssh.config import GatewayConfig
from net.ssh.pending_connections import PendingConnections
from net.ssh.session import Session

# asyncssh would hang up on a name with an emoji in it. The game has its own rules, and asks for another.
vars(asyncssh.connection)["saslprep"] = str


class Login(asyncssh.SSHServer):
    def __init__(
        self, config: GatewayConfig, pending: PendingConnections, admit: Callable[["Login", Session], None]
    ) -> None:
        self._config = config
        self._pending = pending
        self._admit = admit
        self.fingerprint: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address: str = conn.get_extra_info("peername")[0]
        self._pending.enter(conn, self.address)

    def connection_lost(self, exc: Exception | None) -> None:
        self._pending.leave(self.connection)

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
        return Session(self._config, partial(self._admit, self))
