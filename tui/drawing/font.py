"""Large letters and symbols, three rows high, for the faces of large cards and for headings."""

_GLYPHS = {
    "0": "█▀█|█ █|▀▀▀",
    "1": "▄█ | █ |▀▀▀",
    "2": "▀▀█|█▀▀|▀▀▀",
    "3": "▀▀█| ▀█|▀▀▀",
    "4": "█ █|▀▀█|  ▀",
    "5": "█▀▀|▀▀█|▀▀▀",
    "6": "█▀▀|█▀█|▀▀▀",
    "7": "▀▀█| █ | ▀ ",
    "8": "█▀█|█▀█|▀▀▀",
    "9": "█▀█|▀▀█|▀▀▀",
    "+": " ▄ |▀█▀|   ",
    "A": "▄▀▄|█▀█|▀ ▀",
    "B": "█▀▄|█▀▄|▀▀ ",
    "D": "█▀▄|█ █|▀▀ ",
    "E": "█▀▀|█▀ |▀▀▀",
    "I": "▀█▀| █ |▀▀▀",
    "L": "█  |█  |▀▀▀",
    "M": "█▄ ▄█|█ ▀ █|▀   ▀",
    "N": "█▄ █|█ ▀█|▀  ▀",
    "O": "█▀█|█ █|▀▀▀",
    "R": "█▀▄|█▀▄|▀ ▀",
    "T": "▀█▀| █ | ▀ ",
    "U": "█ █|█ █|▀▀▀",
    "W": "█   █|█▄▀▄█|▀   ▀",
    "⊘": "▄▀▀▀█▄|█ ▄▀ █|▀█▄▄▄▀",
    "⇄": "▄█▄  █ | █   █ | █  ▀█▀",
}


def has_glyphs(text: str) -> bool:
    return all(glyph in _GLYPHS for glyph in text)


def large(text: str) -> list[str]:
    """The three rows of `text`."""
    return [" ".join(rows) for rows in zip(*(_GLYPHS[glyph].split("|") for glyph in text), strict=True)]
