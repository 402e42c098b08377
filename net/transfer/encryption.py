"""Keeps a table's secrets from the player who holds a copy, unless the table does move to them."""

import hashlib
from base64 import urlsafe_b64encode

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from msgspec import Struct

from net.failures import Failure, Problem
from net.protocol import decode
from net.server.table_store import Credentials
from net.transfer.messages import Password


class TableSecrets(Struct, frozen=True):
    credentials: tuple[Credentials, ...]
    record: bytes  # of the match in play; empty in the lobby


def encrypt(secrets: TableSecrets, password: Password) -> str:
    return _cipher(password).encrypt(msgspec.json.encode(secrets)).decode()


def decrypt(encrypted: str, password: Password) -> TableSecrets:
    """Raises `Failure`."""
    try:
        return decode(_cipher(password).decrypt(encrypted.encode()), TableSecrets)
    except InvalidToken:
        raise Failure(Problem.WRONG_CODE) from None


def _cipher(password: Password) -> Fernet:
    """The password is 192 random bits, so a quick hash is enough."""
    return Fernet(urlsafe_b64encode(hashlib.sha256(password.password.encode()).digest()))
