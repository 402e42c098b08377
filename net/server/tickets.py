"""How the SSH gateway vouches for a guest, whose requests would otherwise seem to come from this machine."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from net.failures import Failure, Problem


class Caller(NamedTuple):
    address: str  # the IP address that wrong guesses count against
    key: str | None = None  # finds their seat again: an SSH key's fingerprint together with the user name
    guest: bool = False  # has nowhere to keep a token, and so gets a rejoin code


class Tickets:
    def __init__(self) -> None:
        self._callers: dict[str, Caller] = {}

    @contextmanager
    def issue(self, address: str, user: str, fingerprint: str | None) -> Iterator[str]:
        """A secret for one guest's `Client`, good until the block ends."""
        ticket = secrets.token_urlsafe(24)
        self._callers[ticket] = Caller(
            address, fingerprint and f"{fingerprint} {user.casefold()}", guest=True
        )
        try:
            yield ticket
        finally:
            del self._callers[ticket]

    def caller(self, ticket: str) -> Caller:
        if ticket not in self._callers:
            raise Failure(Problem.UNKNOWN_TOKEN)
        return self._callers[ticket]
