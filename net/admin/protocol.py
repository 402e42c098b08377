"""The requests and answers of `uno admin`, each one line of JSON, and the file that leads to a server.

The server listens on a loopback port, and writes it with a secret into a file that only its user can read.
A Unix socket would need no secret, but asyncio has none on Windows, and its path must be short.
"""

from enum import StrEnum

from msgspec import Raw, Struct

from net.club_protocol import Activity, Period

CONTACT_FILE = "admin.json"


class Contact(Struct, frozen=True):
    admin_port: int
    secret: str
    ports: tuple[int, ...]  # by which the server is known: that for `uno join`, and that for SSH


class _Action(Struct, frozen=True, tag=str.lower, tag_field="action"):
    pass


class Who(_Action, frozen=True):
    pass


class Announce(_Action, frozen=True):
    text: str


class Kick(_Action, frozen=True):
    who: str  # a name, a key's fingerprint or an IP address


class Ban(_Action, frozen=True):
    who: str


class Unban(_Action, frozen=True):
    who: str


class ListBans(_Action, frozen=True):
    pass


class Link(_Action, frozen=True):
    member: str  # their name


class Close(_Action, frozen=True):
    table: str  # its id or its code


class Rank(_Action, frozen=True):
    period: Period
    most: int


AdminAction = Who | Announce | Kick | Ban | Unban | ListBans | Link | Close | Rank


class AdminRequest(Struct, frozen=True):
    secret: str
    action: Raw  # read only once the secret is right


class AdminProblem(StrEnum):
    NO_SERVER = "no-server"
    WHICH_SERVER = "which-server"
    NO_ANSWER = "no-answer"
    OTHER_VERSION = "other-version"
    BAD_TEXT = "bad-text"
    NOBODY = "nobody"
    WHICH_PERSON = "which-person"
    NO_SUCH_MEMBER = "no-such-member"
    NOT_BANNED = "not-banned"
    NO_SUCH_TABLE = "no-such-table"
    NOT_SAVED = "not-saved"


class AdminFailure(Exception):
    def __init__(self, cause: AdminProblem, about: object = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.about = str(about)


class AdminReply(Struct, frozen=True):
    answer: Raw = Raw(b"null")
    refused: AdminProblem | None = None
    about: str = ""


class PersonOn(Struct, frozen=True):
    name: str
    member: bool
    rating: int | None
    via: str  # "ssh" or "http"
    address: str
    key: str | None  # a fingerprint
    activity: Activity
    table: str | None  # its id
    seconds: int  # since they arrived


class OpenTable(Struct, frozen=True):
    id: str
    owner: str | None
    access: str  # "public", "private" or "unlisted"; "code" or "open" if it was created without saying
    playing: bool
    people: tuple[str, ...]
    bots: int


class WhoIsOn(Struct, frozen=True):
    people: tuple[PersonOn, ...]
    tables: tuple[OpenTable, ...]


class Announced(Struct, frozen=True):
    text: str
    people: int  # who are on


class Kicked(Struct, frozen=True):
    kicked: tuple[str, ...]  # names


class BanKind(StrEnum):
    MEMBER = "member"  # with every key of theirs
    KEY = "key"  # one that is no member's
    KEYLESS = "keyless"  # whoever has no key, at an address
    ADDRESS = "address"  # whoever is not a member, at an address
    NEWCOMERS = "newcomers"  # the same, for a day, and but for those who are on already


class BanEntry(Struct, frozen=True):
    kind: BanKind
    subject: str  # a profile's id, a fingerprint or an address
    name: str  # of the person, or else the subject again
    date: float  # in seconds since 1970


class Banned(Struct, frozen=True):
    ban: BanEntry
    kicked: tuple[str, ...]
    closed_to_newcomers: tuple[str, ...]  # addresses, for a day


class BanList(Struct, frozen=True):
    bans: tuple[BanEntry, ...]


class Linking(Struct, frozen=True):
    member: str
    code: str


class Closed(Struct, frozen=True):
    closed: OpenTable


class Ranked(Struct, frozen=True):
    rank: int
    name: str
    rating: int
    provisional: bool
    played: int
    won: int


class Ranking(Struct, frozen=True):
    month: str | None  # None for all time
    ranked: int
    standings: tuple[Ranked, ...]


AdminAnswer = WhoIsOn | Announced | Kicked | Banned | BanList | Linking | Closed | Ranking
