"""Corrects Rich's table of widths, by which Textual's widgets and our own drawings all measure text.

Rich gives no width to a spacing mark, such as a Tamil or Devanagari vowel sign. The C library gives it a
cell, and so do tmux and most terminals.
"""

import unicodedata
from itertools import groupby
from typing import cast

from rich._unicode_data import load
from rich.cells import cached_cell_len, get_character_cell_size

_LAST_MARK = 0x1FFFF


def is_spacing_mark(character: str) -> bool:
    return unicodedata.category(character) == "Mc"


def give_spacing_marks_a_cell() -> None:
    table = cast(list[tuple[int, int, int]], load("auto").widths)
    corrected = []
    for first, last, width in table:
        if width or first > _LAST_MARK:
            corrected.append((first, last, width))
            continue
        for spacing, group in groupby(map(chr, range(first, last + 1)), is_spacing_mark):
            characters = list(group)
            corrected.append((ord(characters[0]), ord(characters[-1]), int(spacing)))
    table[:] = corrected
    get_character_cell_size.cache_clear()
    cached_cell_len.cache_clear()
