"""Finds the `uno serve` that this user is running, and sends it one request."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from net.admin.protocol import (
    CONTACT_FILE,
    AdminAction,
    AdminAnswer,
    AdminFailure,
    AdminProblem,
    AdminReply,
    AdminRequest,
    Contact,
)

_TIMEOUT_SECONDS = 30

T = TypeVar("T", bound=AdminAnswer)


def find_server(state: Path, port: int | None) -> Contact:
    """The one on `port`, or with None, the only one. Raises `AdminFailure`."""
    found = []
    for path in sorted(state.glob(f"served/*/{CONTACT_FILE}")):
        with suppress(OSError, ValueError):  # a server that was killed has left its file behind
            contact = msgspec.json.decode(path.read_bytes(), type=Contact)
            if port is None or port in contact.ports:
                _connect(contact).close()
                found.append(contact)
    if not found:
        raise AdminFailure(AdminProblem.NO_SERVER, port or "")
    if len(found) > 1:
        ports = (contact.ports[0 if port is None else -1] for contact in found)
        raise AdminFailure(AdminProblem.WHICH_SERVER, ", ".join(map(str, ports)))
    return found[0]


def ask(contact: Contact, action: AdminAction, answer: type[T]) -> T:
    """Raises `AdminFailure`."""
    request = AdminRequest(contact.secret, msgspec.Raw(msgspec.json.encode(action)))
    try:
        with _connect(contact) as connection, connection.makefile("rb") as lines:
            connection.sendall(msgspec.json.encode(request) + b"\n")
            line = lines.readline()
    except OSError:
        line = b""
    if not line:
        raise AdminFailure(AdminProblem.NO_ANSWER)
    try:
        reply = msgspec.json.decode(line, type=AdminReply)
        if reply.refused:
            raise AdminFailure(reply.refused, reply.about)
        return msgspec.json.decode(reply.answer, type=answer)
    except ValueError:
        raise AdminFailure(AdminProblem.OTHER_VERSION) from None


def _connect(contact: Contact) -> socket.socket:
    return socket.create_connection(("127.0.0.1", contact.admin_port), _TIMEOUT_SECONDS)
