"""What the SSH gateway runs for each guest, and the words that it sends them away with."""

import sys
from pathlib import Path

from net.ssh.config import MAX_GUESTS, GatewayConfig
from tui.text.network import DISCONNECT_TEXTS

# With -P, nothing is imported from the working directory.
GUEST_PROGRAM = sys.executable, "-P", "-m", "tui.guest"


def gateway_config(state: Path, max_guests: int = MAX_GUESTS, log_faults: bool = False) -> GatewayConfig:
    return GatewayConfig(GUEST_PROGRAM, DISCONNECT_TEXTS, state / "ssh_host_key", max_guests, log_faults)
