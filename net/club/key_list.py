"""The SSH keys that `--members` admits, from a file in OpenSSH's authorized_keys format."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import asyncssh

from net.address import plain_ip
from net.failures import Failure, Problem


class KeyList:
    def __init__(self, path: Path) -> None:
        """Raises `Failure`."""
        self.on_problem: Callable[[Failure], None] = lambda failure: None
        self._path = path
        self._stamp = self._stamp_now()
        self._entries: dict[str, list[tuple[asyncssh.SSHKey, asyncssh.SSHAuthorizedKeys]]] = {}
        self._read()

    def admits(self, fingerprint: str | None, address: str) -> bool:
        """Options that limit a key, such as `from` and `expiry-time`, count."""
        self._read_if_changed()
        address = str(plain_ip(address))
        entries = self._entries.get(fingerprint or "", ())
        return any(line.validate(key, address, address) is not None for key, line in entries)

    def _read_if_changed(self) -> None:
        if (stamp := self._stamp_now()) != self._stamp:
            self._stamp = stamp
            try:
                self._read()
            except Failure as failure:
                self.on_problem(failure)

    def _read(self) -> None:
        """A bad line raises `Failure`, but the others count: a slip must not keep a deleted key in force."""
        try:
            text = self._path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise Failure(Problem.BAD_KEY_LIST, f"{self._path} ({error.strerror})") from None
        self._entries, bad = {}, []
        # asyncssh refuses a line with any other letter in it, even in its comment.
        for number, line in enumerate(text.encode("ascii", "replace").decode().split("\n"), 1):
            if line.strip() and not line.lstrip().startswith("#"):
                try:
                    options, key = asyncssh.import_authorized_keys(line), _key_in(line)
                except ValueError:
                    bad.append(number)
                else:
                    self._entries.setdefault(key.get_fingerprint(), []).append((key, options))
        if bad:
            raise Failure(Problem.BAD_KEY_LIST, f"line {bad[0]} of {self._path} is not a public key")

    def _stamp_now(self) -> tuple[int, int] | None:
        with suppress(OSError):
            stat = self._path.stat()
            return stat.st_mtime_ns, stat.st_size
        return None


def _key_in(line: str) -> asyncssh.SSHKey:
    """asyncssh checks a key against a line, but does not say which key the line has."""
    for pair in pairwise(line.split()):
        with suppress(ValueError):
            return asyncssh.import_public_key(" ".join(pair))
    raise ValueError(line)
