"""Accepts SSH connections, and keeps count of the guests."""

import asyncio
import socket
from collections import Counter
from contextlib import ExitStack, suppress
from functools import partial

import asyncssh

from net.address import Address, source_of
from net.server.tickets import Caller, Tickets
from net.ssh.config import DisconnectReason, GatewayConfig, GuestStart
from net.ssh.environment import FROM_GUEST
from net.ssh.fork_client import ForkClient
from net.ssh.host_key import host_key
from net.ssh.login import Login
from net.ssh.pending_connections import PendingConnections
from net.ssh.session import Session

_KEEPALIVE_SECONDS = 15  # a link that misses three is dead
_GOODBYE_SECONDS = 1


class Gateway:
    def __init__(self, config: GatewayConfig, server: Address, tickets: Tickets) -> None:
        """Raises `Failure`."""
        self.config = config
        self.key = host_key(config.key_file)
        self.pending = PendingConnections(config.login_seconds)
        self.guests: dict[Session, asyncio.Task[None]] = {}
        self._guests_from: Counter[str] = Counter()
        self._server = server
        self._tickets = tickets
        self._forks = ForkClient(config)
        self._stopping: DisconnectReason | None = None

    async def start(self, listener: socket.socket) -> None:
        if self.config.keep_warm:
            with suppress(OSError):  # it is tried again for each guest
                self._forks.connect()
        self._acceptor = await asyncssh.listen(
            sock=listener,
            server_factory=partial(Login, self.config, self._tickets, self.pending, self._admit),
            server_host_keys=[self.key],
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            accept_env=FROM_GUEST,
            keepalive_interval=_KEEPALIVE_SECONDS,
            max_sessions=1,
            # `PendingConnections` sets these limits.
            login_timeout=0,
            max_startups=None,
            max_auth_tries=None,
        )

    async def stop(self, why: DisconnectReason) -> None:
        self._stopping = why
        self._acceptor.close()
        for connection in list(self.pending.waiting):
            self.pending.drop(connection)
        for session in self.guests:
            session.send_away(why)
        await asyncio.gather(*self.guests.values())
        self._forks.stop()
        # A client hangs up by itself once it has shown the goodbye.
        if closing := [asyncio.create_task(connection.wait_closed()) for connection in self.pending.waiting]:
            await asyncio.wait(closing, timeout=_GOODBYE_SECONDS)
        for connection in list(self.pending.waiting):
            self.pending.drop(connection)

    def _admit(self, login: Login, session: Session) -> None:
        source = source_of(login.address)
        if why := self._tickets.refusal(login.address, login.fingerprint) or self._no_room(source):
            session.refuse(why)
            return
        user: str = login.connection.get_extra_info("username")
        with ExitStack() as cleanup:
            issued = self._tickets.issue(login.address, user, login.fingerprint, session.send_away)
            ticket = cleanup.enter_context(issued)
            session.play(self._forks, GuestStart(self._server, ticket, user, session.terminal))
            self.pending.leave(login.connection)
            self._guests_from[source] += 1
            caller = self._tickets.caller(ticket)
            self.guests[session] = asyncio.create_task(
                self._finish(login, session, caller, cleanup.pop_all())
            )

    def _no_room(self, source: str) -> DisconnectReason | None:
        if self._stopping:
            return self._stopping
        if len(self.guests) >= self.config.max_guests:
            return DisconnectReason.FULL
        if self._guests_from[source] >= self.config.max_guests_per_address:
            return DisconnectReason.ADDRESS_FULL
        return None

    async def _finish(self, login: Login, session: Session, caller: Caller, cleanup: ExitStack) -> None:
        with cleanup:
            await session.finish(lambda: caller.member.rejoin if caller.member and not caller.key else None)
        del self.guests[session]
        if not (self.guests or self.config.keep_warm):
            self._forks.stop()
        self._guests_from -= Counter([source_of(login.address)])
        if not login.connection.is_closed():
            self.pending.enter(login.connection, login.address)
