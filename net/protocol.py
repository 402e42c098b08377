"""What travels between client and server, besides a table's commands and news. See docs/protocol.md."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS, Rules
from engine.table.commands import TurnTimer
from engine.table.state import NETWORK_TIMER
from net.failures import Failure, Problem

if TYPE_CHECKING:
    from typing_extensions import TypeForm

VERSION = "1"
ROOT = f"/v{VERSION}"
VERSION_HEADER = "Uno-Protocol"
TICKET_HEADER = "Uno-Ticket"
CLIENT_HEADER = "Uno-Client"  # a secret that one computer sends with each join at one server
VISIT_HEADER = "Uno-Visit"  # a secret that one running program sends with each request to a club
RULES_HEADER = "Uno-Rules"  # which rules a client knows; without it, those of version 1.0
RULES_VERSION = 2
PULSE_HEADER = "Uno-Pulse"
MAX_REQUEST_BYTES = 16 * 2**10
MAX_HOSTS = 8  # of a server's addresses, in an invitation or an announcement
PULSE_SECONDS = 4

T = TypeVar("T")
Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]  # safe in a header and on a screen
Count = Annotated[int, Meta(ge=0, le=999)]


class Access(StrEnum):
    PUBLIC = "public"  # anyone can walk in
    PRIVATE = "private"  # it has a code, and its owner can be asked to let someone in


class TableListing(Struct, frozen=True, omit_defaults=True):
    id: Key
    owner: str  # a name; empty while it has none
    preset: str  # to show
    people: Count
    bots: Count
    playing: bool  # a match is on
    locked: bool  # needs its code
    yours: bool = False  # the asker has a place there
    no_newcomers: bool = False  # the owner has locked it
    access: Access | None = None  # None unless it was created with one


class Listing(Struct, frozen=True, omit_defaults=True):
    creates: bool  # players can create tables here
    tables: tuple[TableListing, ...]
    club: Key | None = None  # the id of the server's club, if it has one


class RequestBody(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Create(RequestBody, frozen=True):
    name: str
    rules: Rules | None = None  # the server's own, unless given
    bots: Annotated[tuple[Level, ...], Meta(max_length=MAX_PLAYERS - 1)] = ()
    timer: TurnTimer = NETWORK_TIMER  # seconds for a turn; 0 is off
    unlisted: bool = False  # only its code leads to it
    start: bool = False  # deal at once
    access: Access | None = None  # without it, nobody can ask to join, or see who is there


class Join(RequestBody, frozen=True):
    name: str
    table: str | None = None  # its `id`
    code: str | None = None  # the table's, or a rejoin code
    watch: bool = False  # take no seat


class Admitted(Struct, frozen=True, omit_defaults=True):
    table: Key  # its `id`
    name: str  # as the table has it
    token: Key
    code: Key | None = None  # the table's


class Refused(Struct, frozen=True, omit_defaults=True):
    refused: str  # the cause
    detail: str = ""  # for whoever is writing a client
    exactly: str | None = None  # a narrower cause, which a client that does not know it can ignore


_decoder: Callable[[object], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


def decode(data: bytes | str, kind: "TypeForm[T]", otherwise: Problem = Problem.GARBLED) -> T:
    try:
        return cast("T", _decoder(kind).decode(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Failure(otherwise, error) from None
