"""One connection: anyone logs in, and the key that they prove is noted. Forwarding stays refused.

Whoever may not play is refused only at their session, where they can be told why.
"""

from collections.abc import Callable
from functools import partial

import asyncssh

from net.failures import Problem
from net.server.tickets import Tickets
from net.ssh.config import GatewayConfig
from net.ssh.pending_connections import PendingConnections
from net.ssh.quick_ack import start_quick_acks, stop_quick_acks
from net.ssh.session import Session

# asyncssh would hang up on a name with an emoji in it. The game has its own rules, and asks for another.
vars(asyncssh.connection)["saslprep"] = str


class Login(asyncssh.SSHServer):
    def __init__(
        self,
        config: GatewayConfig,
        tickets: Tickets,
        pending: PendingConnections,
        admit: Callable[["Login", Session], None],
    ) -> None:
        self._config = config
        self._tickets = tickets
        self._pending = pending
        self._admit = admit
        self._offered: str | None = None  # anyone can offer any key, since keys are public
        self.fingerprint: str | None = None  # of the key whose signature ended the login

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address: str = conn.get_extra_info("peername")[0]
        self._pending.enter(conn, self.address)
        start_quick_acks(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._pending.leave(self.connection)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """An unlisted key is turned down, so that ssh tries its next.

        A banned one is not, or ssh would go on to come in with another, or with none.
        """
        self._offered = key.get_fingerprint()
        return self._tickets.refusal(self.address, self._offered) is not Problem.MEMBERS_ONLY

    def kbdint_auth_supported(self) -> bool:
        """A client tries this after its keys, and is asked nothing."""
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._offered = None
        return True

    def auth_completed(self) -> None:
        self.fingerprint = self._offered
        stop_quick_acks(self.connection)

    def session_requested(self) -> Session:
        return Session(self._config, partial(self._admit, self))
