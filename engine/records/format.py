"""The lines of a game record, to and from JSON."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from engine.game.chance import Luck
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.options import OptionError
from engine.game.refusals import Reason
from engine.game.rules import Rules, make_rules, why_unplayable

FORMAT = "uno-record/2"
FORMAT_1 = "uno-record/1"  # differs only in that `korbo_once` is off
FORMATS = (FORMAT_1, FORMAT)
MAX_LINE_BYTES = 2**20  # decoded JSON takes many times its size in memory
_TEXT = re.compile(rb"\S[^\n]*")
_HEADER_START = re.compile(rb"[\xfe\xff]{0,2}\{.*uno-record/")


class Header(Struct, frozen=True):
    rules: Rules
    players: tuple[str, ...]
    extra: dict[str, Any] = {}  # fields that the game itself has no use for
    format: str = FORMAT

    def new_match(self) -> Match:
        return Match(self.rules, len(self.players), reshuffle_all=self.format == FORMAT_1)


class Moved(Struct, frozen=True):
    seat: int
    move: Move
    luck: Luck
    id: str | None = None  # the client's, so that a retry is known even after a restart


class Note(Struct, frozen=True):
    """A line that is neither a deal nor a move, such as chat."""

    fields: dict[str, Any]


RecordLine = Deal | Moved | Note


class Bookmark(NamedTuple):
    """The end of a line, from where reading can go on."""

    line: int
    offset: int


class NotARecord(Struct, frozen=True):
    found: object = None  # the format that the header names instead


class Malformed(Struct, frozen=True):
    detail: str


class NotUtf8(Struct, frozen=True):
    pass


class NoDeal(Struct, frozen=True):
    """A sound record, with nothing in it to look at."""


@dataclass
class BadRecord(Exception):
    line: int  # the header is line 1
    fault: Reason | OptionError | NotARecord | Malformed | NotUtf8 | NoDeal


class _Header(Struct):
    rules: dict[str, Any]
    players: tuple[str, ...]


class _Sender(Struct):
    seat: int
    id: object = None


def encode(line: Header | RecordLine) -> bytes:
    fields: dict[str, Any]
    match line:
        case Header():
            # Every option is written, so that the record outlives any change to a preset.
            rules = line.rules.spelled_out()
            fields = {"format": line.format, "rules": rules, "players": line.players, **line.extra}
        case Deal():
            fields = {"deal": line}
        case Moved():
            fields = {"seat": line.seat, **msgspec.to_builtins(line.move), **msgspec.to_builtins(line.luck)}
            if line.id is not None:
                fields["id"] = line.id
        case Note():
            fields = line.fields
    return msgspec.json.encode(fields) + b"\n"


def whole_lines(data: bytes) -> bytes:
    """The record without a last line that a crash tore in two."""
    whole, newline, last = data.rpartition(b"\n")
    return whole + newline if _torn(last) else data


def parse(data: bytes) -> tuple[Header, Iterator[tuple[Bookmark, RecordLine]]]:
    """The header, and the lines after it, each read when it is asked for."""
    start = Bookmark(1, len(BOM_UTF8) * data.startswith(BOM_UTF8))
    end, text = next(_texts(data, start), (start, b""))
    return _header(end.line, text), lines_after(data, end)


def lines_after(data: bytes, start: Bookmark) -> Iterator[tuple[Bookmark, RecordLine]]:
    return ((end, _line(end.line, text)) for end, text in _texts(data, start))


def _texts(data: bytes, start: Bookmark) -> Iterator[tuple[Bookmark, bytes]]:
    number, end = start
    for found in _TEXT.finditer(data, end):
        number += data.count(b"\n", end, found.start())
        end = found.end()
        if end < len(data) or not _torn(found[0]):
            yield Bookmark(number, end), found[0]


def _torn(last: bytes) -> bool:
    """Whether this is the beginning of a line, and no more. A power cut can leave zero bytes after it."""
    start = last.rstrip(b"\0")
    # The decoder calls `1.` a mistake until it gets a digit, and `t}` truncated until it gets more bytes.
    endings = [b"    "] if start.rstrip().endswith(b"}") else [b"", b"0"]
    return len(last) <= MAX_LINE_BYTES and any(_ends_early(start + ending) for ending in endings)


def _ends_early(text: bytes) -> bool:
    try:
        _fields(text)
    except ValueError as error:
        return "truncated" in str(error)
    return False


def _fields(text: bytes) -> dict[str, Any]:
    if len(text) > MAX_LINE_BYTES:
        raise ValueError(f"it is longer than {MAX_LINE_BYTES // 2**20} MiB")
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None


@lru_cache(maxsize=1)  # one record is often parsed several times over, and its rules are slow to check
def _header(number: int, text: bytes) -> Header:
    try:
        fields = _fields(text)
    except ValueError as error:
        if not _HEADER_START.match(text.replace(b"\0", b"")):
            raise BadRecord(number, NotARecord()) from None
        # UTF-16 has a zero byte beside each ASCII one.
        raise BadRecord(number, NotUtf8() if b"\0" in text[:4] else _fault(text, error)) from None
    if fields.get("format") not in FORMATS:
        raise BadRecord(number, NotARecord(fields.get("format")))
    try:
        header = msgspec.convert(fields, _Header)
        rules = make_rules(header.rules.items())
    except msgspec.ValidationError as error:
        raise BadRecord(number, Malformed(str(error))) from None
    except OptionError as error:
        raise BadRecord(number, error) from None
    if reason := why_unplayable(rules, len(header.players)):
        raise BadRecord(number, reason)
    extra = {name: value for name, value in fields.items() if name not in ("format", "rules", "players")}
    return Header(rules, header.players, extra, fields["format"])


def _line(number: int, text: bytes) -> RecordLine:
    try:
        fields = _fields(text)
        if "deal" in fields:
            return msgspec.convert(fields["deal"], Deal)
        if "do" in fields:
            move: Move = _MOVE.decode(text)
            sender = msgspec.convert(fields, _Sender)
            id = sender.id if isinstance(sender.id, str) else None
            return Moved(sender.seat, move, msgspec.convert(fields, Luck), id)
    except (ValueError, msgspec.ValidationError) as error:
        raise BadRecord(number, _fault(text, error)) from None
    return Note(fields)


def _fault(text: bytes, error: Exception) -> Malformed | NotUtf8:
    try:
        text.decode()
    except UnicodeDecodeError:
        return NotUtf8()
    return Malformed(str(error))


_MOVE = msgspec.json.Decoder(Move)
