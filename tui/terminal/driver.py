"""Fits the application to a real terminal: its character set, its stray input, and its going away."""

import asyncio
import codecs
import io
import os
import re
import select
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

if TYPE_CHECKING:
    from tui.app import UnoApp

_PASTE = b"\x1b[200~"
_UNFINISHED = re.compile(
    rb"""( \x1b\[200~ (?!.*\x1b\[201~) .*
         | \x1b (\[M.{0,2} | \[\[ | \[[0-?]*[ -/]* | O | [\]P_][ -~]*\x1b?)?
         | [\xc2-\xf4] | [\xe0-\xf4][\x80-\xbf] | [\xf0-\xf4][\x80-\xbf]{2}
         )\Z""",
    re.VERBOSE | re.DOTALL,
)
_WHOLE = re.compile(
    rb"""  \x1b\[200~ .*? \x1b\[201~
         | \x1b\[M...                          # an old-style mouse report, which is not UTF-8
         | \x1b\[\[? [0-?]* [ -/]* [@-~]?
         | \x1bO[!-~]
         | \x1b[\]P_] [ -~]* (\x07|\x1b\\)     # a terminal's answer to some other program
         | [\xc2-\xf4][\x80-\xbf]{1,3}
         | .""",
    re.VERBOSE | re.DOTALL,
)
_LONGEST = 32  # Textual would type out a longer sequence
_KEPT_BYTES = 4096  # of a paste
_UNWANTED = b"\x1b[M", b"\x1b]", b"\x1bP", b"\x1b_"
_WANTED = events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput


class InputParser:
    """Turns bytes into events, and drops the rest.

    Textual's parser, left to itself, dies of invalid UTF-8 and of absurd numbers, types out sequences that
    it does not know, and waits for ever for the end of a paste. So it gets one whole sequence at a time.
    """

    def __init__(self) -> None:
        self._held = b""
        self._deadline = 0.0

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """With no `data`, only time has passed."""
        if not data and now >= self._deadline:
            if self._held == b"\x1b":
                yield events.Key("escape", "\x1b")
            self._held = b""
        # Keys that someone presses, to find out why nothing answers, must not prolong the wait.
        begun = bool(self._held[1:]) and len(data) < _LONGEST
        stream, at = (b"" if begun and now >= self._deadline else self._held) + data, 0
        while not _UNFINISHED.match(stream, at) and (whole := _WHOLE.match(stream, at)):
            yield from _events(whole[0])
            at, begun = whole.end(), False
        held = stream[at:]
        self._held = held[:_KEPT_BYTES] + held[_KEPT_BYTES:][-len(_PASTE) :]
        if data and not begun:
            self._deadline = now + (0.05 if held == b"\x1b" else 0.5)

    @property
    def holding(self) -> bool:
        return bool(self._held)


def _events(whole: bytes) -> list[Message]:
    if whole.startswith(_PASTE):
        return [events.Paste(whole[len(_PASTE) : -len(_PASTE)].decode(errors="ignore"))]
    if whole == b"\x1b":
        return [events.Key("escape", "\x1b")]
    with suppress(ValueError, OverflowError):
        if len(whole) <= _LONGEST and not whole.startswith(_UNWANTED):
            return [event for event in XTermParser().feed(whole.decode()) if isinstance(event, _WANTED)]
    return []


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Screen(io.TextIOWrapper):
        """A failed write would end Textual's writing thread, and leave the application waiting for it."""

        def write(self, text: str) -> int:
            with suppress(OSError):
                super().write(text)
            return len(text)

        def flush(self) -> None:
            with suppress(OSError):
                super().flush()

    class _Driver(LinuxDriver):
        def start_application_mode(self) -> None:
            if self._key_thread and self._key_thread.is_alive():
                return  # after SIGSTOP, Textual would start again, and forget the terminal's first modes
            assert self._file is not None
            # UTF-8 in any locale, for a player who knows better and turns ASCII off.
            raw = io.FileIO(self._file.fileno(), "w", closefd=False)
            self._file = _Screen(io.BufferedWriter(raw, 2**16), "utf-8", "replace")
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def run_input_thread(self) -> None:
            parser = InputParser()
            while not self.exit_event.is_set():
                data = b""
                if select.select([self.fileno], [], [], 0.02 if parser.holding else 0.1)[0]:
                    with suppress(OSError):
                        data = os.read(self.fileno, 1024)
                    if not data:
                        self._let_go()
                        return
                for event in parser.feed(data, time.monotonic()):
                    self.process_message(event)
                if data:
                    self._keep_pace()

        def _keep_pace(self) -> None:
            """A flood of input waits in the terminal, and not in memory."""
            posted = threading.Event()
            self._loop.call_soon_threadsafe(posted.set)
            while not self.exit_event.is_set() and not posted.wait(0.05):
                pass
            while self._app.message_queue_size > 100 and not self.exit_event.wait(0.01):
                pass

        def _let_go(self) -> None:
            """The terminal is lost, and whatever is printed on the way out must not fail."""
            nowhere = os.open(os.devnull, os.O_RDWR)
            for stream in range(3):
                os.dup2(nowhere, stream)
            self._loop.call_soon_threadsafe(self._app.exit)


def prepare(app: "UnoApp") -> None:
    """Call before it runs."""
    if sys.platform != "win32":
        app.driver_class = _Driver
        if sys.__stderr__ and codecs.lookup(sys.__stderr__.encoding).name != "utf-8":
            app.take_up(replace(app.context.settings, ascii=True))  # for this run alone


def end_on_signals(end: Callable[[], object]) -> None:
    """Call from the running loop."""
    if sys.platform != "win32":
        for number in signal.SIGHUP, signal.SIGTERM, signal.SIGINT:
            asyncio.get_running_loop().add_signal_handler(number, end)
