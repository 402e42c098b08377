"""What `uno serve` prints."""

import sys
import time
from collections.abc import Sequence

from engine.history.rating import Rating
from engine.table.seating import Seat
from net.admin.protocol import AdminAction, AdminAnswer
from net.club.observer import ClubObserver
from net.club.visits import Visit
from net.failures import Failure
from net.server.table_registry import Observer, TableRegistry
from tui.text.admin import action_log_lines
from tui.text.lines import count, listed
from tui.text.network import failure_text
from tui.text.table import join_command, ssh_command


def say(line: str, err: bool = False) -> None:
    print(line + "\n", end="", file=sys.stderr if err else sys.stdout)  # one write, so that lines stay whole


def log(line: str, err: bool = False) -> None:
    say(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}", err)


class ServerLog(Observer):
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry

    def started(self, ssh_failure: Failure | None) -> None:
        invite = self._registry.policy.invite(self._registry.invite)
        for host in () if invite.ssh_only else invite.hosts:
            say(f"Players run: {join_command(host, invite.port)}")
        if invite.ssh_port:
            lead = "Players run" if invite.ssh_only else "Or, with nothing installed"
            for host in invite.hosts:
                say(f"{lead}: {ssh_command(host, invite.ssh_port)}")
            say(f"SSH host key: {invite.ssh_fingerprint}")
        if ssh_failure:
            say(f"SSH is off. {failure_text(ssh_failure)}", err=True)
        if self._registry.stored:
            say(f"Brought back {count(len(self._registry.stored), 'table')}.")
        say("Ctrl+C stops the server. Its tables come back when it is started again.")

    def opened(self, id: str) -> None:
        stored = self._registry.stored
        log(f"Table {id} opened by {stored[id].table.owner}; {len(stored)} open.")

    def closed(self, id: str) -> None:
        log(f"Table {id} closed; {len(self._registry.stored)} open.")

    def lost(self, failure: Failure) -> None:
        log(failure_text(failure), err=True)

    def saving(self, problem: str | None) -> None:
        if problem is None:
            log("Saving works again, and has caught up.", err=True)
        else:
            risk = "Play goes on, but is lost if the server stops before this is mended."
            log(f"Cannot save: {problem}. {risk}", err=True)


class ClubLog(ClubObserver):
    """It has no card, code or token, and none of the players' chat."""

    def arrived(self, visit: Visit) -> None:
        kind = "member" if visit.identity.you.member else "visitor"
        via = "SSH" if visit.caller.guest else "HTTP"
        log(f"Arrived: {visit.name} ({kind}), over {via} from {visit.caller.source}.")

    def left(self, visit: Visit) -> None:
        log(f"Left: {visit.name}.")

    def joined(self, table: str, name: str, address: str) -> None:
        log(f"Joined table {table}: {name}, from {address}.")

    def enrolled(self, name: str) -> None:
        log(f"New member: {name}.")

    def renamed(self, old: str, new: str) -> None:
        log(f"Renamed: {old} is now {new}.")

    def linked(self, name: str) -> None:
        log(f"Linked another key: {name}.")

    def unlinked(self, name: str) -> None:
        log(f"Unlinked a key: {name}.")

    def deleted(self, name: str) -> None:
        log(f"Deleted their profile: {name}.")

    def finished(self, table: str, winners: Sequence[Seat], others: Sequence[Seat]) -> None:
        log(f"Result at table {table}: {_names(winners)} beat {_names(others)}.")

    def rated(self, ratings: dict[str, Rating]) -> None:
        log(f"Rated: {', '.join(f'{name} {rating}' for name, rating in ratings.items())}.")

    def administered(self, action: AdminAction, answer: AdminAnswer) -> None:
        for line in action_log_lines(action, answer):
            log(line)

    def storing(self, problem: str | None) -> None:
        if problem is None:
            log("The file of members works again.", err=True)
        else:
            log(
                f"Cannot use the file of members: {problem}. Results are counted once this is mended.",
                err=True,
            )

    def bad_key_list(self, failure: Failure) -> None:
        log(f"{failure_text(failure)} The keys that could last be read are let in.", err=True)


def _names(seats: Sequence[Seat]) -> str:
    return listed([seat.name if seat.member else f"{seat.name} (bot)" for seat in seats])
