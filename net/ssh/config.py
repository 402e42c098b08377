"""What a gateway is told by whoever starts it, and what it tells each child."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from net.address import Address

DEFAULT_SSH_PORT = 2222
MAX_GUESTS = 50
GUEST_START = "UNO_GUEST"  # an environment variable: unlike a command line, other users cannot read it


class DisconnectReason(Enum):
    """Why the gateway sends a guest away."""

    NO_TERMINAL = auto()
    FULL = auto()
    IDLE = auto()
    STOPPED = auto()
    FAULT = auto()


@dataclass(frozen=True)
class GatewayConfig:
    program: Sequence[str]  # the child's command line, to which no guest adds anything
    words: Mapping[DisconnectReason, str]
    key_file: Path
    max_guests: int = MAX_GUESTS
    log_faults: bool = False  # children share this process's stderr
    login_seconds: float = 120  # time to compare a fingerprint
    idle_seconds: float = 30 * 60


class GuestStart(Struct, frozen=True):
    server: Address
    ticket: str
    user: str  # as it was typed
