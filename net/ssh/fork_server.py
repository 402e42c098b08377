"""The process that guests' processes are forked from. The gateway's end of it is `fork_client.py`.

It never learns a guest's ticket, and has no thread or event loop, so a child inherits nothing of another.
"""

import fcntl
import os
import signal
import socket
import sys
import termios
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, NoReturn

import msgspec

from net.ssh.config import GuestStart

QUIT = b"q"  # a child's last word, if its guest chose to leave
NO_ROOM = b"n"  # said in its place, if it cannot be forked


class ChildFiles(NamedTuple):
    """The descriptors that the gateway sends, to ask for a child."""

    terminal: int
    start: int  # a pipe that holds a `GuestStart`
    outcome: int  # a pipe for `QUIT` or `NO_ROOM`

    def close(self) -> None:
        for descriptor in self:
            os.close(descriptor)


def serve_forks(play: Callable[[GuestStart], object]) -> None:
    """Calls `play` in a new child for each request on stdin, until the gateway closes that or dies."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the system then clears away the children that end
    with socket.socket(fileno=0) as requests:
        while received := socket.recv_fds(requests, 1, len(ChildFiles._fields))[1]:
            files = ChildFiles(*received)
            try:
                if os.fork() == 0:
                    _be_child(files, play)
            except OSError:
                with suppress(OSError):  # the guest has gone
                    os.write(files.outcome, NO_ROOM)
            files.close()


def _be_child(files: ChildFiles, play: Callable[[GuestStart], object]) -> NoReturn:
    try:
        with os.fdopen(files.start, "rb") as pipe:
            start = msgspec.json.decode(pipe.read(), type=GuestStart)
        os.environ.update(start.terminal.variables)
        if _take_terminal(files.terminal, start.terminal.encoding):
            play(start)
            sys.stdout.flush()
            os.write(files.outcome, QUIT)
    except Exception as fault:
        # For the server's log, where a player's text in a message must not act as an escape sequence.
        for line in "".join(traceback.format_exception(fault)).splitlines():
            print("".join(filter(str.isprintable, line)), file=sys.stderr, flush=True)
    finally:
        os._exit(0)


def _take_terminal(terminal: int, encoding: str) -> bool:
    """Makes it stdin, stdout and the controlling terminal. Returns False if it has been closed already.

    From then on, the system ends this process when the gateway closes the terminal, or is killed.
    """
    for number in signal.SIGHUP, signal.SIGCHLD:  # the server may run under nohup
        signal.signal(number, signal.SIG_DFL)
    os.setsid()
    try:
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    except OSError:
        return False
    for stream in 0, 1:
        os.dup2(terminal, stream)
    os.close(terminal)
    sys.stdout = os.fdopen(1, "w", encoding=encoding, errors="replace", closefd=False)
    return True
