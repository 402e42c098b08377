"""What the SSH gateway runs for each guest, and the words that it sends them away with."""

import sys
from pathlib import Path

from net.ssh.config import MAX_GUESTS, MAX_GUESTS_PER_ADDRESS, GatewayConfig
from tui.text.network import goodbye_text

# With -P, nothing is imported from the working directory.
GUEST_PROGRAM = sys.executable, "-P", "-m", "tui.guest"


def gateway_config(
    state: Path,
    max_guests: int = MAX_GUESTS,
    max_guests_per_address: int = MAX_GUESTS_PER_ADDRESS,
    log_faults: bool = False,
) -> GatewayConfig:
    return GatewayConfig(
        GUEST_PROGRAM, goodbye_text, state / "ssh_host_key", max_guests, max_guests_per_address, log_faults
    )
