"""What a gateway is told by whoever starts it, and what it tells each child."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from net.address import Address
from net.failures import Problem

DEFAULT_SSH_PORT = 2222
MAX_GUESTS = 50
MAX_GUESTS_PER_ADDRESS = 20


class DisconnectReason(Enum):
    """Why the gateway sends a guest away."""

    NO_TERMINAL = auto()
    FULL = auto()
    ADDRESS_FULL = auto()
    IDLE = auto()
    STOPPED = auto()
    RESTARTING = auto()  # stopped, with every seat kept
    FAULT = auto()


GoodbyeCause = DisconnectReason | Problem  # a problem is why the club sends them away


class GatewayConfig(Struct, frozen=True):
    program: Sequence[str]  # the command line of the fork server, which calls `serve_forks`
    goodbye: Callable[[GoodbyeCause, str | None], str]  # given the rejoin code of a guest with no key
    key_file: Path
    max_guests: int = MAX_GUESTS
    max_guests_per_address: int = MAX_GUESTS_PER_ADDRESS
    log_faults: bool = False  # children share this process's stderr
    keep_warm: bool = False  # one fork server runs all the time; otherwise a brief one for each guest
    login_seconds: float = 120  # time to compare a fingerprint
    idle_seconds: float = 30 * 60


class GuestTerminal(Struct, frozen=True):
    variables: dict[str, str]  # for the child's environment
    encoding: str


class GuestStart(Struct, frozen=True):
    server: Address
    ticket: str
    user: str  # as it was typed
    terminal: GuestTerminal
