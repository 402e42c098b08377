"""Stopping this process for Ctrl+Z, on POSIX."""

import os
import signal
import socket
import sys
from contextlib import suppress

if sys.platform != "win32":
    import termios

    def stop_until_foreground(terminal: int) -> None:
        """Stop the whole job, as the terminal would, and return after `fg`.

        With no shell that could continue the job, the system ignores the signal and this returns at once.
        """
        numbers = signal.SIGTSTP, signal.SIGCONT
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(terminal)  # after `bg`, this stops the job again
        for number, handler in handlers.items():
            signal.signal(number, handler)


def uses_network() -> bool:
    """Whether this process has a network socket open, so that stopping it could keep others waiting."""
    for descriptor in os.listdir("/dev/fd"):  # noqa: PTH208
        with suppress(OSError):  # not a socket
            found = socket.socket(fileno=int(descriptor))
            family = found.family
            found.detach()
            if family in (socket.AF_INET, socket.AF_INET6):
                return True
    return False
