"""Runs the application on a real terminal: its modes, its character set, Ctrl+Z, and a lost connection."""

import asyncio
import codecs
import io
import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import constants, events
from textual.app import App
from textual.message import Message

from tui.terminal import job_control
from tui.terminal.capabilities import color_system
from tui.terminal.input_parser import InputParser

_READ_BYTES = 1024
# Textual turns these on, and the game does without them: a dropped link leaves them on in a guest's shell.
_UNNEEDED_MODES = {
    "\x1b[?1003h",  # a report for every move of the mouse
    "\x1b[?1015h",  # a second format of mouse reports
    "\x1b[?1004h",  # focus reports
    "\x1b[?2048$p",  # in-band resize reports
    "\x1b[?7l",  # no line wrap: the frame diff turns it off for the frames that need it
}

if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Output(io.TextIOWrapper):
        """A failed write would end Textual's writing thread, and leave the application waiting for it."""

        def write(self, text: str) -> int:
            with suppress(OSError):
                super().write(text)
            return len(text)

        def flush(self) -> None:
            with suppress(OSError):
                super().flush()

    class _SelectableEvent(threading.Event):
        """So that the input thread can sleep until it has input, or must end."""

        def __init__(self) -> None:
            super().__init__()
            self._reading, self._writing = os.pipe()  # open for as long as the process runs

        def fileno(self) -> int:
            return self._reading

        def set(self) -> None:
            super().set()
            os.write(self._writing, b"x")

        def clear(self) -> None:
            os.read(self._reading, 1)
            super().clear()

    class _Driver(LinuxDriver):
        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self.exit_event: _SelectableEvent = _SelectableEvent()

        @staticmethod
        def ctrl_z_suspends() -> bool:
            return False

        def _sigcont_application(self, *_: object) -> None:
            """Textual would start the screen again at any SIGCONT, such as the one that a hang-up sends.

            That forgets the terminal's first modes, and on the way out it can deadlock.
            """
            if self._must_signal_resume:  # SIGTSTP has given the terminal back
                self.resume_application_mode()

        def start_application_mode(self) -> None:
            assert self._file is not None
            # UTF-8 in any locale, for a player who knows better and turns ASCII off.
            raw = io.FileIO(self._file.fileno(), "w", closefd=False)
            self._file = _Output(io.BufferedWriter(raw, 2**16), "utf-8", "replace")
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def write(self, data: str) -> None:
            if data not in _UNNEEDED_MODES:
                super().write(data)

        def run_input_thread(self) -> None:
            parser, unconfirmed = InputParser(), 0
            while not self.exit_event.is_set():
                data = b""
                timeout = 0.02 if parser.waiting else None
                if self.fileno in select.select([self.fileno, self.exit_event], [], [], timeout)[0]:
                    with suppress(OSError):
                        data = os.read(self.fileno, _READ_BYTES)
                    if not data:
                        self._exit_without_terminal()
                        return
                for event in parser.feed(data, time.monotonic()):
                    if self._asks_to_suspend(event):
                        self._loop.call_soon_threadsafe(self._suspend)
                        return  # resuming starts a new thread
                    self.process_message(event)
                # Waiting after every key would make its `time` depend on how busy the application is.
                unconfirmed += len(data)
                if unconfirmed >= _READ_BYTES:
                    self._wait_for_application()
                    unconfirmed = 0

        def _asks_to_suspend(self, event: Message) -> bool:
            return isinstance(event, events.Key) and event.key == "ctrl+z" and self.ctrl_z_suspends()

        def _suspend(self) -> None:
            """Resuming sends a `Resize`, at which the application draws everything again."""
            if self._app.is_running and not self._app._exit:
                self.suspend_application_mode()
                job_control.stop_until_foreground(self.fileno)
                self.resume_application_mode()

        def _wait_for_application(self) -> None:
            """A flood of input waits in the terminal, and not in memory."""
            posted = threading.Event()
            self._loop.call_soon_threadsafe(posted.set)
            while not self.exit_event.is_set() and not posted.wait(0.05):
                pass
            while self._app.message_queue_size > 100 and not self.exit_event.wait(0.01):
                pass

        def _exit_without_terminal(self) -> None:
            """The terminal is lost, and whatever is printed on the way out must not fail."""
            nowhere = os.open(os.devnull, os.O_RDWR)
            for stream in range(3):
                os.dup2(nowhere, stream)
            self._loop.call_soon_threadsafe(self._app.exit)


def detect_colors() -> None:
    """Call before the application is made. Rich takes most modern terminals for 16-color ones."""
    if sys.platform != "win32" and not os.environ.get("TEXTUAL_COLOR_SYSTEM"):
        found = color_system(os.environ.get("TERM", ""), os.environ.get("COLORTERM", ""))
        vars(constants)["COLOR_SYSTEM"] = found


def needs_ascii() -> bool:
    """Whether the terminal's character set is not UTF-8."""
    if sys.platform == "win32" or not sys.__stderr__:
        return False
    return codecs.lookup(sys.__stderr__.encoding).name != "utf-8"


def install(app: App[Any], ctrl_z_suspends: Callable[[], bool]) -> None:
    """Call before `app` runs. `ctrl_z_suspends` is asked at each press, from the input thread."""
    sys.setswitchinterval(0.0005)  # a frame would wait 5 ms for Textual's writing thread to get its turn
    if sys.platform != "win32":
        app.driver_class = type("Driver", (_Driver,), {"ctrl_z_suspends": staticmethod(ctrl_z_suspends)})


def end_on_signals(end: Callable[[], object]) -> None:
    """Call from the running loop."""
    if sys.platform != "win32":
        for number in signal.SIGHUP, signal.SIGTERM, signal.SIGINT:
            asyncio.get_running_loop().add_signal_handler(number, end)
