"""A line of text with emphasis. It is pieces, never markup, so that players' words cannot be parsed."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Tint = Literal[
    "red", "yellow", "green", "blue", "wild", "magenta", "violet", "purple", "pink", "teal", "orange"
]
Ink = Literal["text", "strong", "dim", "faint", "accent", "good", "bad"] | Tint


class Inked(NamedTuple):
    text: str
    ink: Ink
    filled: bool = False  # as a chip: the ink is its background


Piece = str | Inked
Line = str | Sequence[Piece]


def pieces(line: Line) -> list[Inked]:
    parts = [line] if isinstance(line, str | Inked) else line
    return [Inked(part, "text") if isinstance(part, str) else part for part in parts]


def plain(line: Line) -> str:
    return "".join(piece.text for piece in pieces(line))


def strong(text: str) -> Inked:
    return Inked(text, "strong")


def dim(text: str) -> Inked:
    return Inked(text, "dim")


def joined(parts: Iterable[Piece | Line], separator: str = ", ") -> list[Piece]:
    lines = ([part] if isinstance(part, str | Inked) else part for part in parts)
    return [piece for line in lines for piece in (separator, *line)][1:]


def paragraphs(lines: Iterable[Line]) -> Line:
    """As one line with breaks in it, for a caption."""
    return joined(lines, "\n")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
