"""Names and chat, made safe on the way in."""

import unicodedata

from engine.table.denials import Denial, Denied

NAME_CELLS = 20
CHAT_CHARACTERS = 300
_MARKS_PER_CELL = 4

# Controls, direction overrides, joiners, lone surrogates, and what no font is sure to have.
_DROPPED_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Cn"}
# Variation selectors and skin tones: terminals disagree on their width.
_DROPPED_RANGES = (range(0xFE00, 0xFE10), range(0x1F3FB, 0x1F400), range(0xE0100, 0xE01F0))


def printable(text: str) -> str:
    """One line of text that any terminal shows as it is."""
    kept = (
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in _DROPPED_CATEGORIES
        and not any(ord(character) in dropped for dropped in _DROPPED_RANGES)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def clean_name(typed: str) -> str:
    name = printable(typed)
    cells = sum(_cells(character) for character in name)
    if cells == 0:
        raise Denied(Denial.NAME_EMPTY)
    if cells > NAME_CELLS or len(name) > NAME_CELLS * _MARKS_PER_CELL:
        raise Denied(Denial.NAME_TOO_LONG)
    return name


def is_clean_name(name: str) -> bool:
    try:
        return clean_name(name) == name
    except Denied:
        return False


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def clean_chat(typed: str) -> str:
    text = printable(typed)
    if not text:
        raise Denied(Denial.CHAT_EMPTY)
    if len(text) > CHAT_CHARACTERS:
        raise Denied(Denial.CHAT_TOO_LONG)
    return text


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
