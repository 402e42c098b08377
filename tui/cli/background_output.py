"""Printing that never blocks, so that a paused terminal or an unread pipe holds up no table."""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from tui.text.lines import count

MAX_WAITING_LINES = 10_000
_FLUSH_SECONDS = 1


class BackgroundOutput(io.StringIO):
    """Hands what is written to a thread. Lines that pile up are dropped, and counted."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        # Unbuffered: a thread that is stuck in a buffer's lock would keep the process from exiting.
        self._file = open(stream.fileno(), "wb", buffering=0, closefd=False)  # noqa: SIM115
        self._encoding = stream.encoding
        self._waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._dropped = 0
        self._thread = threading.Thread(target=self._pass_on, daemon=True)
        self._thread.start()

    def write(self, text: str) -> int:
        if self._waiting.qsize() >= MAX_WAITING_LINES:
            self._dropped += text.count("\n")
        else:
            notice = f"({count(self._dropped, 'line')} dropped, because this output was not being read.)\n"
            self._waiting.put(notice + text if self._dropped else text)
            self._dropped = 0
        return len(text)

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._waiting.put(None)
            self._thread.join(_FLUSH_SECONDS)

    def _pass_on(self) -> None:
        while (text := self._waiting.get()) is not None:
            data = text.encode(self._encoding, "replace")
            with suppress(OSError):  # a lost terminal or a full log stops no game
                while data and (written := self._file.write(data)):
                    data = data[written:]


@contextmanager
def output_in_background() -> Iterator[None]:
    """For all that the process prints, so that a library's warning cannot block it either."""
    with ExitStack() as stack:
        for stream, redirect in (sys.stderr, redirect_stderr), (sys.stdout, redirect_stdout):
            if stream:  # None if it was closed before the start
                stack.enter_context(redirect(stack.enter_context(closing(BackgroundOutput(stream)))))
        yield
