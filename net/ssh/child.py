"""One guest's process, on a pty of its own."""

import asyncio
import os
import termios
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress

import msgspec

from net.ssh.config import DisconnectReason, GoodbyeCause, GuestStart
from net.ssh.fork_client import ForkClient
from net.ssh.fork_server import NO_ROOM, QUIT, ChildFiles

MAX_COLUMNS, MAX_ROWS = 500, 200  # a screen costs memory by the cell
_OUTCOMES = {QUIT: None, NO_ROOM: DisconnectReason.FULL}


class Child:
    def __init__(
        self, forks: ForkClient, start: GuestStart, size: tuple[int, int], show: Callable[[bytes], None]
    ) -> None:
        """Raises `OSError`."""
        self._show = show
        self._loop = asyncio.get_running_loop()
        # Why the guest must be sent away, or None if they quit.
        self.ended: asyncio.Future[GoodbyeCause | None] = self._loop.create_future()
        with ExitStack() as kept, ExitStack() as given:
            self._pty, terminal = os.openpty()
            kept.callback(os.close, self._pty)
            given.callback(os.close, terminal)
            self._outcome, outcome = os.pipe()
            kept.callback(os.close, self._outcome)
            given.callback(os.close, outcome)
            start_pipe = _pipe_holding(msgspec.json.encode(start))
            given.callback(os.close, start_pipe)
            _make_raw(terminal)
            self.resize(*size)
            forks.fork(ChildFiles(terminal, start_pipe, outcome))
            self._files = kept.pop_all()
        os.set_blocking(self._pty, False)
        os.set_blocking(self._outcome, False)
        self.resume()

    def type(self, keys: bytes) -> None:
        """What the pty has no room for is dropped, so that a flood is stored nowhere."""
        if not self.ended.done():
            with suppress(OSError):
                os.write(self._pty, keys)

    def resize(self, columns: int, rows: int) -> None:
        if not self.ended.done():
            termios.tcsetwinsize(self._pty, (min(rows, MAX_ROWS), min(columns, MAX_COLUMNS)))

    def pause(self) -> None:
        """Its next writes then wait in the pty, and hold up no one but itself."""
        if not self.ended.done():
            self._loop.remove_reader(self._pty)

    def resume(self) -> None:
        if not self.ended.done():
            self._loop.add_reader(self._pty, self._read)

    def end(self, why: GoodbyeCause | None) -> None:
        """Closing the pty kills the child by SIGHUP, however stuck it is. It has nothing to save."""
        if not self.ended.done():
            self.pause()
            self._files.close()
            self.ended.set_result(why)

    def _read(self) -> None:
        try:
            output = os.read(self._pty, 2**16)
        except BlockingIOError:
            return
        except OSError:  # how Linux ends a pty
            output = b""
        if output:
            self._show(output)
            return
        outcome = b""
        with suppress(BlockingIOError):
            outcome = os.read(self._outcome, 1)
        self.end(_OUTCOMES.get(outcome, DisconnectReason.FAULT))


def _pipe_holding(data: bytes) -> int:
    """The end to read it from. `data` must fit in a pipe's buffer, which is at least 16 KiB."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe:
        pipe.write(data)
    return reading


def _make_raw(pty: int) -> None:
    """Before the child starts, so that an early Ctrl+C is a key, not a signal. Output is left as it is."""
    output_flags = termios.tcgetattr(pty)[tty.OFLAG]
    tty.setraw(pty)
    modes = termios.tcgetattr(pty)
    modes[tty.OFLAG] = output_flags
    termios.tcsetattr(pty, termios.TCSANOW, modes)
