"""Real `uno` processes, each on a terminal of its own."""

import os
import select
import subprocess
import sys
import termios
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pyte

UNO = Path(sys.executable).with_name("uno")
LOOPBACK = "--bind", "127.0.0.1", "--port", "0"


class Terminal:
    def __init__(self, arguments, home):
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        environment = {"HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.process = subprocess.Popen(
            [UNO, *arguments],
            env=environment,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
        )
        os.close(slave)

    @property
    def text(self):
        with suppress(OSError):  # the process has gone
            while select.select([self._master], [], [], 0)[0] and (data := os.read(self._master, 2**16)):
                self._stream.feed(data)
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._master)


class Computers(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self._terminals = []

    def run(self, computer, *arguments):
        terminal = Terminal(arguments, self.folder / computer)
        self.callback(terminal.close)
        self._terminals.append(terminal)
        return terminal

    def until(self, condition, seconds=40):
        """Reads every terminal meanwhile, so that no process is stuck in a write."""
        deadline = time.monotonic() + seconds
        while True:
            texts = [terminal.text for terminal in self._terminals]
            if found := condition():
                return found
            assert time.monotonic() < deadline, "\n\n".join(texts)
            time.sleep(0.03)

    def see(self, terminal, text):
        self.until(lambda: text in terminal.text)

    def exit_status(self, terminal):
        self.until(lambda: terminal.process.poll() is not None)
        return terminal.process.returncode
