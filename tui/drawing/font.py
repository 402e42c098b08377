"""Large letters and pictures, three rows high, for the faces of large cards and for headings."""

from textual.geometry import Region

from tui.drawing.canvas import Canvas
from tui.text.lines import Inked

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
    "r": "▄█▄| █ |▀█▀",  # a narrow Reverse
}
_PICTURES = {
    "skip": "▄▀▀▀█▄|█ ▄▀ █|▀█▄▄▄▀",
    "reverse": "▄█▄  █ | █   █ | █  ▀█▀",
    "again": "▄▀▀▀▀▄█|█   ▀▀▀|▀▄▄▄▄▄▀",
    "discard": "  ███  |▀█████▀|  ▀█▀  ",
    "swap": "▄▄▄▄▄▄█▄ |  ▄   ▀  | ▀█▀▀▀▀▀▀",
    "shuffle": "▀▀▄  ▄▀██|   ██    |▄▄▀  ▀▄██",
    "rotate": "    █▄  |███████ |    █▀  ",
    "flip": "█▀▀▀▀██|█  ▄███|█▄█████",
    "star": "  ▄█▄  |▀█████▀| █▀ ▀█ ",
    "roulette": "▄▀▀▀▄|  ▄▀ |  ▄  ",
}


def symbol(name: str, width: int) -> list[str]:
    """The three rows of the picture of that name, or else of the text, narrowed until it fits."""
    if name in _PICTURES:
        return _PICTURES[name].split("|")
    texts = name, name.replace("1", "l"), name.replace("+", "")
    forms = (large(text) for text in texts if set(text) <= _GLYPHS.keys())
    return next((rows for rows in forms if len(rows[0]) <= width), ["", name, ""])


def large(text: str) -> list[str]:
    """The three rows of `text`."""
    return [" ".join(rows) for rows in zip(*(_GLYPHS[glyph].split("|") for glyph in text), strict=True)]


def draw_heading(canvas: Canvas, at: Region, word: Inked) -> None:
    """Centered, in the top three rows."""
    rows = ["", f"* * *  {' '.join(word.text)}  * * *", ""] if canvas.look.ascii else large(word.text)
    for y, row in enumerate(rows, at.y):
        canvas.write(at.x, y, [word._replace(text=row)], at.width, "center")
