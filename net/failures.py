"""Why a table cannot be hosted, reached or joined. A table's own refusals pass through unchanged."""

from enum import StrEnum

from engine.table.denials import Refusal


class Problem(StrEnum):
    # A server's answers.
    BAD_REQUEST = "bad-request"
    TOO_LARGE = "too-large"
    NOT_JSON = "not-json"
    WEB_PAGE = "web-page"
    OTHER_VERSION = "other-version"
    UNKNOWN_TOKEN = "unknown-token"
    NO_SUCH_TABLE = "no-such-table"
    WHICH_TABLE = "which-table"
    CODE_NEEDED = "code-needed"
    WRONG_CODE = "wrong-code"
    ONE_TABLE_ONLY = "one-table-only"
    SERVER_FULL = "server-full"
    TOO_MANY_TABLES = "too-many-tables"
    NO_NEWCOMERS = "no-newcomers"
    REMOVED = "removed"
    NO_RECORD = "no-record"
    STOPPING = "stopping"
    # What a client finds out by itself.
    BAD_ADDRESS = "bad-address"
    UNKNOWN_HOST = "unknown-host"
    NOBODY_THERE = "nobody-there"
    NO_ANSWER = "no-answer"
    NOT_UNO = "not-uno"
    GARBLED = "garbled"
    # What keeps a server from starting.
    BUSY_PORT = "busy-port"
    FORBIDDEN_PORT = "forbidden-port"
    BUSY_SSH_PORT = "busy-ssh-port"
    FORBIDDEN_SSH_PORT = "forbidden-ssh-port"
    BAD_HOST_KEY = "bad-host-key"
    HOST_KEY_NOT_MADE = "host-key-not-made"
    NO_PTYS = "no-ptys"
    BAD_BIND = "bad-bind"
    NOTHING_TO_RESUME = "nothing-to-resume"
    DAMAGED = "damaged"


class Failure(Exception):
    def __init__(self, cause: Problem | Refusal, about: object = "") -> None:
        """`about` is the address, port or file that a message should name."""
        super().__init__(cause)
        self.cause = cause
        self.about = str(about)
