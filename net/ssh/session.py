"""Joins a guest's channel to their child. Commands and subsystems stay refused, as by default."""

import asyncio
from collections.abc import Callable

import asyncssh

from net.ssh.child import Child
from net.ssh.config import DisconnectReason, GatewayConfig, GoodbyeCause, GuestStart, GuestTerminal
from net.ssh.environment import guest_terminal
from net.ssh.fork_client import ForkClient

# Undoes what a child that was cut short has set: colors, mouse, paste, keyboard, cursor and screen.
_RESTORE = (
    b"\x1b[0m\x1b[?2026l\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1004l\x1b[?2004l"
    b"\x1b[?7h\x1b[<u\x1b[?1049l\x1b[?25h"
)


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, config: GatewayConfig, started: Callable[["Session"], None]) -> None:
        """`started` is to call `play` or `refuse`."""
        self._config = config
        self._started = started
        self._child: Child | None = None
        self._idle: asyncio.TimerHandle | None = None

    @property
    def terminal(self) -> GuestTerminal:
        return guest_terminal(self._channel.get_terminal_type() or "", self._channel.get_environment())

    def play(self, forks: ForkClient, start: GuestStart) -> None:
        try:
            self._child = Child(forks, start, self._channel.get_terminal_size()[:2], self._write)
        except OSError:  # the machine has no more ptys, processes or memory
            self.refuse(DisconnectReason.FULL)
        else:
            self._wait_for_keys()

    def refuse(self, why: GoodbyeCause, rejoin: str | None = None) -> None:
        self._write(self._config.goodbye(why, rejoin).encode() + b"\r\n")
        self._channel.exit(1)

    def send_away(self, why: GoodbyeCause) -> None:
        if self._child:
            self._child.end(why)

    async def finish(self, rejoin: Callable[[], str | None]) -> None:
        """Returns once the child is gone, and the guest has been told why, and their `rejoin` code."""
        if self._child is None:
            return
        why = await self._child.ended
        self._child = None
        if self._idle:
            self._idle.cancel()
        if why is None:
            self._channel.exit(0)
        else:
            self._write(_RESTORE)
            self.refuse(why, rejoin())

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if self._channel.get_terminal_type() is None:
            self.refuse(DisconnectReason.NO_TERMINAL)
        else:
            self._started(self)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._child:
            self._child.type(data)
            self._wait_for_keys()

    def eof_received(self) -> bool:
        return True  # the guest can still watch

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._child:
            self._child.resize(width, height)

    def pause_writing(self) -> None:
        if self._child:
            self._child.pause()

    def resume_writing(self) -> None:
        if self._child:
            self._child.resume()

    def connection_lost(self, exc: Exception | None) -> None:
        self.send_away(DisconnectReason.STOPPED)

    def _write(self, output: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(output)

    def _wait_for_keys(self) -> None:
        if self._idle:
            self._idle.cancel()
        loop = asyncio.get_running_loop()
        self._idle = loop.call_later(self._config.idle_seconds, self.send_away, DisconnectReason.IDLE)
