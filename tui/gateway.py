"""What the SSH gateway runs for its guests, and the words that it sends them away with."""

import sys
from pathlib import Path

from net.ssh.config import MAX_GUESTS, MAX_GUESTS_PER_ADDRESS, GatewayConfig
from tui.text.network import goodbye_text

# With -P, nothing is imported from the working directory.
# With no_debug_ranges, tracebacks have no carets, and each guest takes a little less memory.
GUEST_PROGRAM = sys.executable, "-P", "-Xno_debug_ranges", "-m", "tui.guest"


def gateway_config(
    state: Path,
    max_guests: int = MAX_GUESTS,
    max_guests_per_address: int = MAX_GUESTS_PER_ADDRESS,
    standing: bool = False,
) -> GatewayConfig:
    """A `standing` server has a log, and keeps the game loaded for its guests. A player's own has neither."""
    return GatewayConfig(
        (*GUEST_PROGRAM, "--preload") if standing else GUEST_PROGRAM,
        goodbye_text,
        state / "ssh_host_key",
        max_guests,
        max_guests_per_address,
        log_faults=standing,
        keep_warm=standing,
    )
