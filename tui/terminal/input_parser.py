"""Turns the bytes that a terminal sends into key, mouse and paste events, and drops the rest.

Textual's parser raises on invalid UTF-8 and on absurd numbers, types out sequences that it does not know,
reads Alt and a key as Esc and that key, and waits for ever for the end of a paste. So the input is split
here, and Textual names one complete sequence at a time.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

_ESC = b"\x1b"
_PASTE = b"\x1b[200~"
_INCOMPLETE = re.compile(
    rb"""( \x1b\[200~ (?!.*\x1b\[201~) .*
         | \x1b (\[M.{0,2} | [\]P_][ -~]*\x1b?)
         | \x1b{1,2} (\[\[ | \[[0-?]*[ -/]* | O)?
         | \x1b? ([\xc2-\xf4] | [\xe0-\xf4][\x80-\xbf] | [\xf0-\xf4][\x80-\xbf]{2})
         )\Z""",
    re.VERBOSE | re.DOTALL,
)
_COMPLETE = re.compile(
    rb"""  \x1b\[200~ .*? \x1b\[201~
         | \x1b\[M...                          # an old-style mouse report, which is not UTF-8
         | \x1b\[\[? [0-?]* [ -/]* [@-~]?
         | \x1bO[!-~]
         | \x1b[\]P_] [ -~]* (\x07|\x1b\\)     # a terminal's answer to some other program
         | \x1b (?!\x1b\[200~) (?P<with_alt>
               \x1b\[ [0-9;]* [A-DFHZa-d~^$] | \x1bO[!-~] | [\xc2-\xf4][\x80-\xbf]{1,3} | [^\x1b]
           )
         | [\xc2-\xf4][\x80-\xbf]{1,3}
         | .""",
    re.VERBOSE | re.DOTALL,
)
# A key's number and its modifiers. Textual's table of sequences has Alt+Left as Esc, then Left.
_NUMBERED_KEY = re.compile(rb"\x1b\[(\d+(;\d+)?u|[1-8];\d+[A-FH~])")
_LONGEST_SEQUENCE = 32  # Textual would type out a longer one
_LONGEST_PASTE = 4096  # bytes; the rest is dropped
_ESC_SECONDS = 0.05  # an ESC that nothing follows for this long is the Esc key
_SEQUENCE_SECONDS = 0.5  # a sequence that is still incomplete after this long is dropped
_IGNORED_PREFIXES = b"\x1b[M", b"\x1b]", b"\x1bP", b"\x1b_"
_WANTED_EVENTS = events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput


class InputParser:
    def __init__(self) -> None:
        self._pending = b""
        self._deadline = 0.0

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """`data` was read at `now`, which becomes each event's `time`. With no data, only time has passed."""
        for event in self._parse(data, now) if data else self._expire(now):
            event.time = now
            yield event

    @property
    def waiting(self) -> bool:
        """Whether time alone may complete an event."""
        return bool(self._pending)

    def _expire(self, now: float) -> Iterator[Message]:
        if now >= self._deadline:
            if self._only_escapes:
                yield from (events.Key("escape", "\x1b") for _ in self._pending)
            self._pending = b""

    def _parse(self, data: bytes, now: float) -> Iterator[Message]:
        # Keys that someone presses, to find out why nothing answers, must not prolong the wait.
        in_sequence = self._pending.startswith(_ESC) and not self._only_escapes
        keep_deadline = in_sequence and len(data) < _LONGEST_SEQUENCE
        stream, at = (b"" if keep_deadline and now >= self._deadline else self._pending) + data, 0
        while not _INCOMPLETE.match(stream, at) and (found := _COMPLETE.match(stream, at)):
            yield from _alt_chords(found["with_alt"]) if found["with_alt"] else _events(found[0])
            at, keep_deadline = found.end(), False
        rest = stream[at:]
        self._pending = rest[:_LONGEST_PASTE] + rest[_LONGEST_PASTE:][-len(_PASTE) :]
        if not keep_deadline:
            self._deadline = now + (_ESC_SECONDS if self._only_escapes else _SEQUENCE_SECONDS)

    @property
    def _only_escapes(self) -> bool:
        return not self._pending.strip(_ESC)


def _alt_chords(sequence: bytes) -> Iterator[events.Key]:
    """The key that `sequence` stands for, with Alt held. It types no character."""
    for event in _events(sequence):
        if isinstance(event, events.Key):
            *modifiers, key = event.key.split("+")
            if key != key.lower():
                modifiers.append("shift")
            yield events.Key("+".join([*sorted({"alt", *modifiers}), key.lower()]), None)


def _events(sequence: bytes) -> list[Message]:
    if sequence.startswith(_PASTE):
        return [events.Paste(sequence[len(_PASTE) : -len(_PASTE)].decode(errors="ignore"))]
    if sequence == _ESC:
        return [events.Key("escape", "\x1b")]
    if len(sequence) <= _LONGEST_SEQUENCE and not sequence.startswith(_IGNORED_PREFIXES):
        with suppress(ValueError, OverflowError):
            parser, text = XTermParser(), sequence.decode()
            if _NUMBERED_KEY.fullmatch(sequence):
                return list(parser._parse_extended_key(text) or ())
            return [event for event in parser.feed(text) if isinstance(event, _WANTED_EVENTS)]
    return []
