"""Large letters, three rows high, for the faces of large cards and for headings."""

from tui.drawing.palette import Look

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
    "!": "█|▀|▀",
    "?": "▀▀█| ▀ | ▀ ",
    "A": "▄▀▄|█▀█|▀ ▀",
    "B": "█▀▄|█▀▄|▀▀ ",
    "C": "█▀▀|█  |▀▀▀",
    "D": "█▀▄|█ █|▀▀ ",
    "E": "█▀▀|█▀ |▀▀▀",
    "F": "█▀▀|█▀ |▀  ",
    "G": "█▀▀|█ █|▀▀▀",
    "H": "█ █|█▀█|▀ ▀",
    "I": "▀█▀| █ |▀▀▀",
    "K": "█ █|█▀▄|▀ ▀",
    "L": "█  |█  |▀▀▀",
    "M": "█▄ ▄█|█ ▀ █|▀   ▀",
    "N": "█▄ █|█ ▀█|▀  ▀",
    "O": "█▀█|█ █|▀▀▀",
    "P": "█▀█|█▀▀|▀  ",
    "R": "█▀▄|█▀▄|▀ ▀",
    "S": "▄▀▀| ▀▄|▀▀ ",
    "T": "▀█▀| █ | ▀ ",
    "U": "█ █|█ █|▀▀▀",
    "W": "█   █|█▄▀▄█|▀   ▀",
    "l": "█|█|▀",  # a narrow 1
}


def large_number(text: str, width: int) -> list[str]:
    """The three rows of a number such as +10, narrowed until it fits."""
    forms = map(large, (text, text.replace("1", "l"), text.replace("+", "")))
    return next(rows for rows in forms if len(rows[0]) <= width)


def large(text: str) -> list[str]:
    """The three rows of `text`."""
    return [" ".join(rows) for rows in zip(*(_GLYPHS[glyph].split("|") for glyph in text), strict=True)]


def large_or_plain(text: str, look: Look, plain: str = "") -> list[str]:
    """ASCII has no large letters, so there the middle row is `plain`, or else `text`."""
    return ["", plain or text, ""] if look.ascii else large(text)
