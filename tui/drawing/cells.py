"""Text measured in terminal cells: splitting, wrapping, and the same in ASCII."""

import re
import sys
import unicodedata
from functools import lru_cache
from typing import get_args

from rich.cells import split_graphemes

from tui.drawing.spacing_marks import give_spacing_marks_a_cell, is_spacing_mark
from tui.text.lines import Inked, Line, Tint, pieces

give_spacing_marks_a_cell()

# Rich gives these no width, and tmux does: what follows a joiner, skin tones, and Hangul fillers.
_UNMEASURED = re.compile("\u200d.?|[\U0001f3fb-\U0001f3ff\u3164\uffa0]")
_TINTS = get_args(Tint)
_ASCII = {
    glyph: plain
    for plain, glyphs in {
        "+": "╭╮╰╯╔╗╚╝┏┓┗┛┌┐└┘├┤┬┴┼",
        "-": "─–—·",
        "=": "━",
        "~": "═",
        ":": "║",
        "|": "│▌▐",
        "#": "┃█▓▅▆▇",
        "*": "•●★◆",
        ".": "…░",
        "x": "×",
        "<": "←◀‹",
        ">": "→▶›",
        "^": "↑▲",
        "v": "↓▼✓",
        "/": "╱",
        "\\": "╲",
        '"': "▀",
        "_": "▁▂▃▄",
        "o": "○",
    }.items()
    for glyph in glyphs
}


@lru_cache(maxsize=512)
def cells(text: str) -> tuple[str, ...]:
    """One string for each cell, with a space for each unprintable character."""
    return rendered_cells("".join(character if character.isprintable() else " " for character in text))


@lru_cache(maxsize=512)
def rendered_cells(text: str) -> tuple[str, ...]:
    """One string for each cell that Rich counts. The second cell of a wide character is empty.

    A letter and its spacing mark are one wide character. Nothing that a terminal would act on gets through.
    """
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        shown = text[start:end]
        if not width:
            continue
        if not shown[0].isprintable():
            found += " " * width
            continue
        if len(shown) > 1:
            shown = "".join(filter(str.isprintable, _UNMEASURED.sub("", shown)))
        else:
            shown = sys.intern(shown)  # or each cell of a frame would be a string of its own
        if width == 1 and found and found[-1] and is_spacing_mark(shown[0]):
            found[-1:] = found[-1] + shown, ""
        else:
            found += (shown, "")[:width]
    return tuple(found)


@lru_cache(maxsize=1024)
def ascii_cell(cell: str) -> str:
    if cell.isascii():
        return cell or "?"
    base = _ASCII.get(cell) or unicodedata.normalize("NFKD", cell)[0]
    return base if base.isascii() else "?"


def width_of(line: Line) -> int:
    if isinstance(line, str):
        return len(cells(line))
    return sum(len(cells(piece.text)) for piece in pieces(line))


def cut(text: str, width: int) -> str:
    """As much of it as fits, and never half of a wide character."""
    parts = cells(text)
    return text if len(parts) <= width else "".join(parts[: width if parts[width] else width - 1])


def clipped(text: str, width: int) -> str:
    """Ending in … if it is too long."""
    if len(cells(text)) <= width:
        return text
    return cut(text, width - 1) + "…" if width > 0 else ""


def wrap(line: Line, width: int, indent: int = 0) -> list[list[Inked]]:
    """Break at spaces, or inside a word that is wider than a row."""
    if width_of(line) <= width:
        return [pieces(line)]
    rows: list[list[Inked]] = [[]]
    used = 0
    for word in _words(line, max(2, width - indent)):
        size = width_of(word)
        if used + size > width and rows[-1]:
            if word[0].text.isspace():
                continue
            while rows[-1] and rows[-1][-1].text.isspace():
                rows[-1].pop()
            rows.append([Inked(" " * indent, "text")])
            used = indent
        rows[-1] += word
        used += size
    return rows


def _words(line: Line, width: int) -> list[list[Inked]]:
    """Runs of spaces, and what stays on one row: a chip, a card's name, a word with its punctuation."""
    words: list[list[Inked]] = []
    for piece in pieces(line):
        whole = (piece.filled or piece.ink in _TINTS) and len(cells(piece.text)) <= width
        for text in [piece.text] if whole else re.findall(r" +|[^ ]+", piece.text):
            for part in _parts(text, width):
                last = words[-1] if words else []
                touching = last and not last[-1].text.isspace() and not part.isspace()
                if not touching or width_of(last) + len(cells(part)) > width:
                    words.append([])
                words[-1].append(piece._replace(text=part))
    return words


def _parts(word: str, width: int) -> list[str]:
    parts, found = cells(word), []
    while len(parts) > width:
        end = width if parts[width] else width - 1
        found.append("".join(parts[:end]))
        parts = parts[end:]
    return [*found, "".join(parts)]
