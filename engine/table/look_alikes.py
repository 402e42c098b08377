"""Text reduced to its shapes, by Unicode's table of confusable characters (UTS 39)."""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

# ASCII's own look-alikes. The table's "rn" for "m" is left out: in a terminal they differ by a whole cell.
_ASCII_SHAPES = str.maketrans("I1|0`", "lllO'")
_DIRECTION_MARK = "\u200e"  # the table puts it around right-to-left characters


class _LookAlike(msgspec.Struct):
    text: str = msgspec.field(name="c")


def shapes(text: str) -> str:
    """The same for texts that look alike. It is for comparing, never for showing."""
    if not text.isascii():
        # Twice, because decomposing a compatibility form can both hide a likeness and reveal one.
        text = "".join(map(_shape, unicodedata.normalize("NFD", text)))
        text = "".join(map(_shape, unicodedata.normalize("NFKD", text)))
    return text.translate(_ASCII_SHAPES)


@lru_cache(maxsize=4096)
def _shape(character: str) -> str:
    """The first, in code order, of the characters that look like this one."""
    if character.isascii():
        return character
    # The table links each character to one prototype, and each prototype to all of its characters.
    near = _look_alikes(character)
    group = {character, *near, *(far for each in near for far in _look_alikes(each))}
    return min(each for each in group if len(each) == 1)


def _look_alikes(text: str) -> list[str]:
    entry = _table().get(text) or _table().get(f"{_DIRECTION_MARK}{text}{_DIRECTION_MARK}") or b"[]"
    return [each.text.strip(_DIRECTION_MARK) for each in msgspec.json.decode(entry, type=list[_LookAlike])]


@cache
def _table() -> dict[str, msgspec.Raw]:
    """Only the package's data is read: its modules import urllib, and take several times as long."""
    package = find_spec("confusable_homoglyphs")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("confusable-homoglyphs is not installed")
    data = Path(package.origin).with_name("confusables.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, msgspec.Raw])
