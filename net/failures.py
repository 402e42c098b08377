"""Why a table cannot be hosted, reached or joined. A table's own refusals pass through unchanged."""

from enum import StrEnum

from engine.table.denials import Refusal


class Problem(StrEnum):
    # A server's answers. Their comments go into the protocol's reference.
    BAD_REQUEST = "bad-request"  # The path or the body is wrong; `detail` says how.
    TOO_LARGE = "too-large"  # The body is too long.
    NOT_JSON = "not-json"  # The Content-Type is not `application/json`.
    WEB_PAGE = "web-page"  # The request has an `Origin` header.
    OTHER_VERSION = "other-version"  # The path is not under `/v1`, or the rules need `Uno-Rules`.
    UNKNOWN_TOKEN = "unknown-token"  # The token holds no place here.
    NO_SUCH_TABLE = "no-such-table"  # No table fits the request.
    WHICH_TABLE = "which-table"  # There are several: give `table` or `code`.
    CODE_NEEDED = "code-needed"  # The table has a code.
    WRONG_CODE = "wrong-code"  # No table has that code.
    ONE_TABLE_ONLY = "one-table-only"  # Only `uno serve` lets players create tables.
    SERVER_FULL = "server-full"  # There is no room for another table.
    TOO_MANY_TABLES = "too-many-tables"  # This address has all the tables that it may.
    NO_NEWCOMERS = "no-newcomers"  # The owner has locked the table.
    TABLE_MOVED = "table-moved"  # The table has a new host, whose address is in `detail`.
    REMOVED = "removed"  # The owner has removed this player.
    NO_RECORD = "no-record"  # The table has no finished match that this player was in.
    STOPPING = "stopping"  # The server is stopping: try again.
    SSH_ONLY = "ssh-only"  # The server takes nobody but its SSH guests.
    MEMBERS_ONLY = "members-only"  # The guest's SSH key is not on the server's list.
    BANNED = "banned"  # Whoever runs the server has banned this player.
    ADDRESS_CLOSED = "address-closed"  # After a ban at this address, it may bring no newcomer for a day.
    NOT_A_MEMBER = "not-a-member"  # The request has no `Uno-Client`, or one that is no member's.
    NO_VISIT = "no-visit"  # This `Uno-Visit` does not have the club's stream open.
    CLUB_FULL = "club-full"  # The club, or this address, has all the visits that it may.
    WRONG_LINK_CODE = "wrong-link-code"  # The link code is wrong, used or too old.
    HAS_MATCHES = "has-matches"  # Linking would lose the sender's settled rating for a newer one.
    TOO_MUCH_TO_STORE = "too-much-to-store"  # It is too long, or documents or keys are too many.
    CANNOT_ASK = "cannot-ask"  # The table is not private, or its owner is not there to be asked.
    ASKED_TOO_OFTEN = "asked-too-often"  # The table's owner has been asked enough for now.
    DECLINED = "declined"  # The table's owner said no.
    NOT_ANSWERED = "not-answered"  # The table's owner did not answer in time.
    NO_SUCH_MATCH = "no-such-match"  # The member has no such match, or its record has been deleted.
    NOT_SAVED = "not-saved"  # The server cannot use its file of members just now.
    # Why a club sends someone away, other than in an answer.
    KICKED = "kicked"
    UNLINKED = "unlinked"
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
    TABLE_STAYED = "table-stayed"
    TRANSFER_IN_DOUBT = "transfer-in-doubt"
    BAD_CLUB_FILE = "bad-club-file"
    NEWER_CLUB_FILE = "newer-club-file"
    BAD_KEY_LIST = "bad-key-list"


class Failure(Exception):
    def __init__(self, cause: Problem | Refusal, about: object = "") -> None:
        """`about` is the address, port or file that a message should name."""
        super().__init__(cause)
        self.cause = cause
        self.about = str(about)
