"""The key by which guests know this server: made once, and kept private."""

from pathlib import Path

import asyncssh

from engine.records.safe_write import write_private
from net.failures import Failure, Problem


def host_key(path: Path) -> asyncssh.SSHKey:
    """Raises `Failure`. A damaged key is never replaced: every guest's ssh would warn of an impostor."""
    try:
        if not path.exists():
            write_private(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    except OSError as error:
        raise Failure(Problem.HOST_KEY_NOT_MADE, f"{path} ({error.strerror})") from None
    try:
        return asyncssh.import_private_key(path.read_bytes())
    except (OSError, ValueError):
        raise Failure(Problem.BAD_HOST_KEY, path) from None
