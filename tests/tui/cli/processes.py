"""Real `uno` processes, each on a terminal of its own."""

import fcntl
import os
import re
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
    def __init__(self, arguments, home, program=UNO, controlling=True, **variables):
        self.output = b""
        self._text = ""
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        self.answered = None, 0
        self._first_modes = self._modes
        environment = {"HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8", **variables}
        self.process = subprocess.Popen(
            [program, *arguments],
            env=environment,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(slave)

    @property
    def text(self):
        with suppress(OSError, TypeError):  # the process has gone, or the terminal has
            while select.select([self._master], [], [], 0)[0] and (data := os.read(self._master, 2**16)):
                self.output += data
                self._stream.feed(data)
        if self._screen.dirty:  # pyte is slow to put it together
            self._text = "\n".join(self._screen.display)
            self._screen.dirty.clear()
        return self._text

    def type(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def play_on(self):
        """Enter, if it is this player's turn; again only after a while, as a dialog ignores the first."""
        text, now = self.text, time.monotonic()
        if "Your turn" in text and (text != self.answered[0] or now > self.answered[1] + 1):
            self.answered = text, now
            self.type("\r")

    def click(self, words):
        row, line = next(each for each in enumerate(self.text.splitlines(), 1) if words in each[1])
        self.type("".join(f"\x1b[<0;{line.index(words) + 1};{row}{end}" for end in "Mm"))

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        termios.tcsetwinsize(self._master, (rows, columns))

    @property
    def restored(self):
        """Whether every mode is as it was found."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        left_on = {mode for mode, state in last.items() if state == b"h"}
        keyboard = self.output.rfind(b"\x1b[<u") > self.output.rfind(b"\x1b[>")
        return left_on == {b"7", b"25"} and keyboard and self._modes == self._first_modes

    @property
    def _modes(self):
        return termios.tcgetattr(self._master)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
        self._master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        self.hang_up()


class Computers(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self._terminals = []

    def run(self, computer, *arguments, **options):
        terminal = Terminal(arguments, self.folder / computer, **options)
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
        _ = terminal.text  # its last words may have come since the last look
        return terminal.process.returncode
