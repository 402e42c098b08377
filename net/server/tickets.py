"""Who sent a request. A ticket gives an SSH guest's real address, since their process is on this machine."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from engine.table.seating import Member
from net.address import source_of
from net.failures import Failure, Problem


@dataclass
class Caller:
    address: str  # an IP address
    key: str | None = None  # finds their seat again; see `seat_key`
    guest: bool = False  # has nowhere to keep a token, and so gets a rejoin code
    member: Member | None = None  # the place that they were last admitted to
    older: bool = False  # their client knows only the rules of version 1.0
    device: str | None = field(default=None, compare=False)  # see `seat_key`
    visit: str | None = field(default=None, compare=False)  # a secret of the program that they are running
    send_away: Callable[[Problem], None] | None = field(default=None, compare=False)  # ends their SSH session

    @cached_property
    def source(self) -> str:
        return source_of(self.address)


def seat_key(device: str | None, name: str) -> str | None:
    """`device` stands for a computer: the fingerprint of an SSH key, or of a client's secret."""
    return device and f"{device} {name.casefold()}"


def device_of(key: str | None) -> str | None:
    return key and key.partition(" ")[0]


class Tickets:
    def __init__(self) -> None:
        self.check: Callable[[Caller], None] = lambda caller: None  # raises `Failure` to keep a guest out
        self._callers: dict[str, Caller] = {}

    @property
    def guests(self) -> list[Caller]:
        return list(self._callers.values())

    def refusal(self, address: str, fingerprint: str | None) -> Problem | None:
        """Why a guest with this key, or with none, may not come in."""
        try:
            self.check(Caller(address, guest=True, device=fingerprint))
        except Failure as failure:
            assert isinstance(failure.cause, Problem)
            return failure.cause
        return None

    @contextmanager
    def issue(
        self,
        address: str,
        user: str,
        fingerprint: str | None,
        send_away: Callable[[Problem], None] | None = None,
    ) -> Iterator[str]:
        """A secret for one guest's `Client`, good until the block ends."""
        ticket = secrets.token_urlsafe(24)
        self._callers[ticket] = Caller(
            address,
            seat_key(fingerprint, user),
            guest=True,
            device=fingerprint,
            visit=ticket,
            send_away=send_away,
        )
        try:
            yield ticket
        finally:
            del self._callers[ticket]

    def caller(self, ticket: str) -> Caller:
        if ticket not in self._callers:
            raise Failure(Problem.UNKNOWN_TOKEN)
        return self._callers[ticket]
