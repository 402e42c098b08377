"""The SSH keys that `--members` admits, from a file in OpenSSH's authorized_keys format."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import asyncssh

from net.failures import Failure, Problem


class KeyList:
    def __init__(self, path: Path) -> None:
        """Raises `Failure`."""
        self.on_problem: Callable[[Failure], None] = lambda failure: None
        self._path = path
        self._stamp = self._stamp_now()
        self._entries = _read(path)

    def admits(self, fingerprint: str | None, address: str) -> bool:
        """Options that limit a key, such as `from` and `expiry-time`, count."""
        self._read_if_changed()
        address = address.removeprefix("::ffff:")  # how an IPv6 socket gives an IPv4 address
        entries = self._entries.get(fingerprint or "", ())
        return any(line.validate(key, address, address) is not None for key, line in entries)

    def _read_if_changed(self) -> None:
        if (stamp := self._stamp_now()) != self._stamp:
            self._stamp = stamp
            try:
                self._entries = _read(self._path)
            except Failure as failure:  # a slip in an edit must not shut the members out
                self.on_problem(failure)

    def _stamp_now(self) -> tuple[int, int] | None:
        with suppress(OSError):
            stat = self._path.stat()
            return stat.st_mtime_ns, stat.st_size
        return None


def _read(path: Path) -> dict[str, list[tuple[asyncssh.SSHKey, asyncssh.SSHAuthorizedKeys]]]:
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        raise Failure(Problem.BAD_KEY_LIST, f"{path} ({error.strerror})") from None
    entries: dict[str, list[tuple[asyncssh.SSHKey, asyncssh.SSHAuthorizedKeys]]] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            try:
                options, key = asyncssh.import_authorized_keys(line), _key_in(line)
            except ValueError:
                raise Failure(Problem.BAD_KEY_LIST, f"line {number} of {path} is not a public key") from None
            entries.setdefault(key.get_fingerprint(), []).append((key, options))
    return entries


def _key_in(line: str) -> asyncssh.SSHKey:
    """asyncssh checks a key against a line, but does not say which key the line has."""
    for pair in pairwise(line.split()):
        with suppress(ValueError):
            return asyncssh.import_public_key(" ".join(pair))
    raise ValueError(line)
