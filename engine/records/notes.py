"""What a table writes into a record besides the game itself."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.records.format import Header, Moved, Note, encode, parse, whole_lines

LATEST_DATE = 2**33


class About(Struct, frozen=True, omit_defaults=True):
    """Extra fields of the header."""

    started: float | None = None  # seconds since 1970
    bots: tuple[Level | None, ...] = ()  # by seat; None for a person
    network: bool = False
    rules_name: str | None = None  # of the saved set; players' text, to be cleaned before it is shown


class _Remark(Struct, frozen=True, tag_field="note"):
    pass


class Chat(_Remark, frozen=True, tag="chat"):
    name: str
    text: str


class TookOver(_Remark, frozen=True, tag="took-over"):
    seat: int
    name: str


class Mine(_Remark, frozen=True, tag="mine"):
    """Whose history this copy belongs in. The last such line counts; a server's records have none."""

    seat: int


class Finished(_Remark, frozen=True, tag="finished"):
    """Follows the match's last move, so that a record's tail says whether it can be continued."""

    at: float


class TipTaken(_Remark, frozen=True, tag="tip"):
    """The seat asked for a tip, so the match does not count for its rating."""

    seat: int


class Daily(_Remark, frozen=True, tag="daily"):
    """The match is the daily deal of that date."""

    date: datetime.date


Remark = Chat | TookOver | Mine | Finished | TipTaken | Daily


def note(remark: Remark) -> Note:
    return Note(msgspec.to_builtins(remark))


def remark_in(line: Note) -> Remark | None:
    """None for a line that another program, or a later version, has added."""
    with suppress(msgspec.ValidationError):
        remark: Remark = msgspec.convert(line.fields, Remark)
        return remark
    return None


def own_copy(record: bytes, seat: int) -> bytes:
    """With a last line that says whose history it belongs in."""
    return whole_lines(record).rstrip(b"\n") + b"\n" + encode(note(Mine(seat)))


def opening_remarks(record: bytes) -> Iterator[Remark | None]:
    """Those before the first move. Raises `BadRecord`."""
    lines = takewhile(lambda line: not isinstance(line, Moved), (line for _, line in parse(record)[1]))
    return (remark_in(line) for line in lines if isinstance(line, Note))


def daily_date(record: bytes) -> datetime.date | None:
    """If the record is of a daily deal. Raises `BadRecord`."""
    return next((remark.date for remark in opening_remarks(record) if isinstance(remark, Daily)), None)


def about(header: Header) -> About:
    """With one entry in `bots` for each seat, and a date that can be shown, whoever wrote the header."""
    try:
        found = msgspec.convert(header.extra, About)
    except msgspec.ValidationError:
        found = About()
    return replace(
        found,
        started=found.started if found.started and 0 < found.started < LATEST_DATE else None,
        bots=found.bots if len(found.bots) == len(header.players) else (None,) * len(header.players),
    )
