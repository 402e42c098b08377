"""What the SSH gateway runs for each guest, and the words that it sends them away with."""

import sys
from pathlib import Path

from net.ssh.config import MAX_GUESTS, Terms
from tui.text.network import PARTINGS

# With -P, nothing is imported from the working directory.
GUEST_PROGRAM = sys.executable, "-P", "-m", "tui.guest"


def guest_terms(state: Path, max_guests: int = MAX_GUESTS, log_faults: bool = False) -> Terms:
    return Terms(GUEST_PROGRAM, PARTINGS, state / "ssh_host_key", max_guests, log_faults)
