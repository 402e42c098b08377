"""Names and chat, made safe on the way in."""

import re
import unicodedata
from functools import lru_cache

from engine.table.denials import Denial, Denied
from engine.table.look_alikes import shapes

NAME_CELLS = 20
CHAT_CHARACTERS = 300
RULES_NAME_CHARACTERS = 24
_MARKS_PER_CELL = 4

# Controls, direction overrides, joiners, lone surrogates, and what no font is sure to have.
_DROPPED_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Cn"}
# Variation selectors and skin tones: terminals disagree on their width.
_DROPPED_RANGES = (range(0xFE00, 0xFE10), range(0x1F3FB, 0x1F400), range(0xE0100, 0xE01F0))
# Letters, symbols and marks that show as a space, or as nothing at all.
_BLANKS = {
    **dict.fromkeys((0x115F, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x13441, 0x13442, 0x1D159), " "),
    **dict.fromkeys((0x034F, 0x1160, 0x17B4, 0x17B5, 0x180B, 0x180C, 0x180D, 0x180F, 0x16FE4), ""),
}

# What the screen says in place of a name, and what it says beside one.
_PRONOUNS = "you", "your", "nobody", "everyone"
_LABELS = "you", "bot", "owner", "host", "away", "idle", "thinking", "watching"
_LABEL_START = re.compile(r"[(\[{<·]")


def printable(text: str) -> str:
    """One line of text that any terminal shows as it is."""
    kept = (
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in _DROPPED_CATEGORIES
        and not any(ord(character) in dropped for dropped in _DROPPED_RANGES)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def safe_name(name: str) -> str:
    """What to show of a name in a record, which anyone may have written."""
    return printable(name[:CHAT_CHARACTERS])[: 2 * NAME_CELLS] or "?"


def clean_name(typed: str) -> str:
    """The name to use for someone who arrives. Raises `Denied`."""
    name = _without_blanks(printable(typed))
    if not any(_cells(character) for character in name.replace(" ", "")):  # marks with no letter
        raise Denied(Denial.NAME_EMPTY)
    _check_size(name)
    if _passes_for_the_screens_words(name):
        raise Denied(Denial.NAME_TAKEN)
    return name


def is_clean_name(name: str) -> bool:
    """Whether a stored name is safe to show. Files hold names that `clean_name` would now refuse."""
    try:
        _check_size(name)
    except Denied:
        return False
    return printable(name) == name


def stored_name(name: str, fallback: str) -> str:
    """As `clean_name`, but `fallback` replaces a name that was once allowed. Raises `Denied`."""
    try:
        return clean_name(name)
    except Denied:
        if is_clean_name(printable(name)):
            return fallback
        raise


def name_key(name: str) -> str:
    """The same for names that differ only in case, blanks, compatibility forms or look-alike letters."""
    return shapes(unicodedata.normalize("NFKC", _without_blanks(name)).casefold()).lower()


def same_name(one: str, other: str) -> bool:
    """Whether one could pass for the other."""
    return any(mine == theirs for mine, theirs in zip(name_readings(one), name_readings(other), strict=True))


def clean_chat(typed: str) -> str:
    text = printable(typed)
    if not text:
        raise Denied(Denial.CHAT_EMPTY)
    if len(text) > CHAT_CHARACTERS:
        raise Denied(Denial.CHAT_TOO_LONG)
    return text


def clean_rules_name(name: str | None) -> str | None:
    """What to show of the name of a set of rules, wherever it came from. None if nothing is left."""
    return _without_blanks(printable(name or ""))[:RULES_NAME_CHARACTERS].rstrip() or None


@lru_cache(maxsize=1024)
def name_readings(name: str) -> tuple[str, str]:
    """A name's key, and its shapes as written.

    No one key can do both: I is the capital of i and looks like l, yet Ian is not Lan. For the same reason,
    L stays a capital here.
    """
    as_written = "".join(shape if shape == "L" else shape.lower() for shape in shapes(_without_blanks(name)))
    return name_key(name), as_written


def _passes_for_the_screens_words(name: str) -> bool:
    """Such as `You` and `Pixel (bot)`, but not `You Li` or `Ada (Mum)`."""
    for reading in name_readings(name):
        words = re.findall(r"\w+", reading)
        labels = re.findall(r"\w+", "".join(_LABEL_START.split(reading, maxsplit=1)[1:]))
        if " ".join(words) in _PRONOUNS or any(label in _LABELS for label in labels):
            return True
    return False


def _without_blanks(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.translate(_BLANKS).split()))


def _check_size(name: str) -> None:
    cells = sum(_cells(character) for character in name)
    if cells == 0:
        raise Denied(Denial.NAME_EMPTY)
    if cells > NAME_CELLS or len(name) > NAME_CELLS * _MARKS_PER_CELL:
        raise Denied(Denial.NAME_TOO_LONG)


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
