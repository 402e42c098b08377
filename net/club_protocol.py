"""What travels between a client and the club that `uno serve` runs. See docs/protocol.md."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.history.rating import Rating
from engine.history.summary import Summary
from engine.records.notes import LATEST_DATE
from net.protocol import Key, RequestBody, TableListing

BOTS_OFFERED_SECONDS = 20  # to someone who waits for anyone to play with
ASK_SECONDS = 60  # for a table's owner to answer
LINK_CODE_SECONDS = 10 * 60
MAX_KEYS = 50  # of one member
MAX_DOCUMENTS = 4
MAX_DOCUMENT_BYTES = 12_000  # also of a daily deal's record, once compressed
MAX_UPLOAD_BYTES = 256 * 2**10
MAX_PEOPLE_SHOWN = 500
STANDINGS_SHOWN = 100
MATCHES_PER_PAGE = 250
MATCHES_ON_FIRST_PAGE = 50  # enough to fill a screen, which is waiting for them

Number = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Named(RequestBody, frozen=True):
    name: str
    visitor: bool = False  # go by `name`, unrated, and leave the key's profile alone


class LinkCode(RequestBody, frozen=True):
    code: Annotated[str, Meta(max_length=64)]


class Unlink(RequestBody, frozen=True):
    fingerprint: Annotated[str, Meta(max_length=64)]


class Document(RequestBody, frozen=True):
    """A text that the club keeps for a member, such as their settings. The server does not read it."""

    name: Key
    text: str


class AskToJoin(RequestBody, frozen=True):
    table: str  # its `id`


class Answer(RequestBody, frozen=True):
    id: str  # of the `JoinRequest`
    agree: bool


class You(Struct, frozen=True, omit_defaults=True):
    name: str  # to give when joining a table; under any other, a member plays unrated
    member: bool = False
    rating: Rating | None = None  # None until a rated match
    keys: Number = 0  # the SSH keys and computers that are this member


class LinkedKey(Struct, frozen=True):
    fingerprint: str  # an SSH key's begins with `SHA256:`; any other is that of a computer's secret
    last_used: Annotated[float, Meta(ge=0, lt=LATEST_DATE)]  # in seconds since 1970


class OtherKeys(Struct, frozen=True):
    """The member's, besides the one that asks."""

    keys: tuple[LinkedKey, ...]  # the one used last comes first


class Activity(StrEnum):
    HERE = "here"  # at no table
    WAITING = "waiting"  # for anyone to play with
    IN_LOBBY = "in-lobby"
    PLAYING = "playing"
    WATCHING = "watching"


class Person(Struct, frozen=True, omit_defaults=True):
    name: str
    activity: Activity
    member: bool = False
    rating: Rating | None = None
    table: Key | None = None  # its `id`, if it is public or can be asked to join


class _ClubNews(Struct, frozen=True, omit_defaults=True, tag_field="news"):
    pass


class Overview(_ClubNews, frozen=True, tag="overview"):
    """The club as it is now. None is sent to someone who is at a table."""

    you: You
    people: tuple[Person, ...]  # who is on, the reader included
    tables: tuple[TableListing, ...]


class Notice(_ClubNews, frozen=True, tag="notice"):
    """From whoever runs the server. Every table gets it as chat, too."""

    text: str


class JoinRequest(Struct, frozen=True):
    id: Key
    person: Person


class JoinRequests(_ClubNews, frozen=True, tag="join-requests"):
    """For a private table's owner: everyone who is now waiting for an answer."""

    requests: tuple[JoinRequest, ...]


class SentAway(_ClubNews, frozen=True, tag="sent-away"):
    """Nothing follows this."""

    why: str  # `kicked`, `banned` or `unlinked`


ClubNews = Overview | Notice | JoinRequests | SentAway


class Welcome(Struct, frozen=True, omit_defaults=True):
    club: Key  # its id
    overview: Overview
    documents: dict[Key, str] = {}  # a member's, by name
    new: bool = False  # they became a member just now
    renamed: bool = False  # the name that they gave is taken or unusable, so they have another


class Period(StrEnum):
    MONTH = "month"  # this calendar month, in UTC; everyone starts it afresh
    ALL = "all"


class Standing(Struct, frozen=True):
    rank: Number
    name: str
    rating: Rating
    won: Number  # of the rating's matches


class Standings(Struct, frozen=True, omit_defaults=True):
    top: tuple[Standing, ...]
    ranked: Number  # how many members have a rank
    yours: Standing | None = None
    month: Key | None = None  # such as 2027-01; None for all time


class ClubMatch(Struct, frozen=True):
    id: Number  # a later match has a higher one
    summary: Summary  # as the member's seat saw it
    rating: Rating | None  # the member's after it; None if it was not rated


class MatchPage(Struct, frozen=True):
    version: Number  # of a summary's layout, which can change with any release
    matches: tuple[ClubMatch, ...]  # the newest first
    next: Number | None  # to give as `before`; None on the last page
