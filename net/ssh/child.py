"""One guest's process, on a pty of its own."""

import asyncio
import os
import subprocess
import termios
import tty
from collections.abc import Callable, Mapping
from contextlib import suppress

from net.ssh.config import GatewayConfig

MAX_COLUMNS, MAX_ROWS = 500, 200  # a screen costs memory by the cell


class Child:
    def __init__(
        self, config: GatewayConfig, environment: Mapping[str, str], show: Callable[[bytes], None]
    ) -> None:
        """Raises `OSError`."""
        self._show = show
        self._loop = asyncio.get_running_loop()
        self._closed = asyncio.Event()
        self._pty, its_end = os.openpty()
        try:
            _make_raw(its_end)
            self._process = subprocess.Popen(
                config.program,
                env=environment,
                cwd="/",
                stdin=its_end,
                stdout=its_end,
                stderr=None if config.log_faults else subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError:
            os.close(self._pty)
            raise
        finally:
            os.close(its_end)
        os.set_blocking(self._pty, False)
        self.resume()

    def type(self, keys: bytes) -> None:
        """What the pty has no room for is dropped, so that a flood is stored nowhere."""
        if not self._closed.is_set():
            with suppress(OSError):
                os.write(self._pty, keys)

    def resize(self, columns: int, rows: int) -> None:
        if not self._closed.is_set():
            termios.tcsetwinsize(self._pty, (min(rows, MAX_ROWS), min(columns, MAX_COLUMNS)))

    def pause(self) -> None:
        """Its next writes then wait in the pty, and hold up no one but itself."""
        if not self._closed.is_set():
            self._loop.remove_reader(self._pty)

    def resume(self) -> None:
        if not self._closed.is_set():
            self._loop.add_reader(self._pty, self._read)

    def kill(self) -> None:
        """A child saves nothing, so it needs no time to finish."""
        self._process.kill()
        self._close()

    async def exit_status(self) -> int:
        await self._closed.wait()
        return await asyncio.to_thread(self._process.wait)

    def _read(self) -> None:
        try:
            output = os.read(self._pty, 2**16)
        except BlockingIOError:
            return
        except OSError:  # how Linux ends a pty
            output = b""
        if output:
            self._show(output)
        else:
            self._close()

    def _close(self) -> None:
        if not self._closed.is_set():
            self.pause()
            self._closed.set()
            os.close(self._pty)


def _make_raw(pty: int) -> None:
    """Before the child starts, so that an early Ctrl+C is a key, not a signal. Output is left as it is."""
    output_flags = termios.tcgetattr(pty)[tty.OFLAG]
    tty.setraw(pty)
    modes = termios.tcgetattr(pty)
    modes[tty.OFLAG] = output_flags
    termios.tcsetattr(pty, termios.TCSANOW, modes)
