"""What `uno serve` prints. A paused terminal or an unread pipe holds up no table."""

import io
import queue
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from engine.history.rating import Rating
from engine.table.seating import Seat
from net.address import Address
from net.admin.protocol import Action, Answer
from net.club.observer import ClubObserver
from net.club.visits import Visit
from net.failures import Failure
from net.server.table_registry import Observer, TableRegistry
from tui.text import network as words
from tui.text.admin import action_log_lines, storing_text
from tui.text.lines import count, listed
from tui.text.table import ssh_command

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
            self._waiting.put(words.lines_dropped(self._dropped) + "\n" + text if self._dropped else text)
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


def say(line: str, err: bool = False) -> None:
    print(line + "\n", end="", file=sys.stderr if err else sys.stdout)  # one write, so that lines stay whole


class ServerLog(Observer):
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry

    def started(self, ssh_failure: Failure | None) -> None:
        invite = self._registry.policy.invite(self._registry.invite)
        for host in () if invite.ssh_only else invite.hosts:
            say(f"Players run: uno join {Address(host, invite.port)}")
        if invite.ssh_port:
            lead = "Players run" if invite.ssh_only else "Or, with nothing installed"
            for host in invite.hosts:
                say(f"{lead}: {ssh_command(host, invite.ssh_port)}")
            say(f"SSH host key: {invite.ssh_fingerprint}")
        if ssh_failure:
            say(f"SSH is off. {words.failure_text(ssh_failure)}", err=True)
        if self._registry.stored:
            say(f"Brought back {count(len(self._registry.stored), 'table')}.")
        say("Ctrl+C stops the server. Its tables come back when it is started again.")

    def opened(self, id: str) -> None:
        say(f"Table {id} opened; {len(self._registry.stored)} open.")

    def closed(self, id: str) -> None:
        say(f"Table {id} closed; {len(self._registry.stored)} open.")

    def lost(self, failure: Failure) -> None:
        say(words.failure_text(failure), err=True)

    def saving(self, problem: str | None) -> None:
        say(words.saving_text(problem), err=True)


class ClubLog(ClubObserver):
    """It has no card, code or token, and none of the players' chat."""

    def arrived(self, visit: Visit) -> None:
        kind, via = (
            "member" if visit.identity.you.member else "visitor",
            "SSH" if visit.caller.guest else "HTTP",
        )
        say(f"Arrived: {visit.name} ({kind}), over {via} from {visit.address}.")

    def left(self, visit: Visit) -> None:
        say(f"Left: {visit.name}.")

    def joined(self, table: str, name: str, address: str) -> None:
        say(f"Joined table {table}: {name}, from {address}.")

    def enrolled(self, name: str) -> None:
        say(f"New member: {name}.")

    def renamed(self, old: str, new: str) -> None:
        say(f"Renamed: {old} is now {new}.")

    def linked(self, name: str) -> None:
        say(f"Linked another key: {name}.")

    def deleted(self, name: str) -> None:
        say(f"Deleted their profile: {name}.")

    def finished(self, table: str, winners: Sequence[Seat], others: Sequence[Seat]) -> None:
        say(f"Result at table {table}: {_names(winners)} beat {_names(others)}.")

    def rated(self, ratings: dict[str, Rating]) -> None:
        say(f"Rated: {', '.join(f'{name} {rating}' for name, rating in ratings.items())}.")

    def administered(self, action: Action, answer: Answer) -> None:
        for line in action_log_lines(action, answer):
            say(line)

    def storing(self, problem: str | None) -> None:
        say(storing_text(problem), err=True)

    def bad_key_list(self, failure: Failure) -> None:
        say(f"{words.failure_text(failure)} The keys that could last be read are let in.", err=True)


def _names(seats: Sequence[Seat]) -> str:
    return listed([seat.name if seat.member else f"{seat.name} (bot)" for seat in seats])
