"""TOML files that people also edit by hand: read forgivingly, and changed without losing their comments."""

import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from engine.game.options import OptionError, plain
from engine.records.safe_write import write_private

T = TypeVar("T")
MAX_BYTES = 64 * 2**10
_BARE_WORD = re.compile(r"^([ \t]*[\w-]+[ \t]*=[ \t]*)([A-Za-z][\w-]*)(?=[ \t]*(#|$))", re.MULTILINE)
# What word processors, web pages and input methods put in place of TOML's own punctuation.
_PLAIN = {
    **dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\uff02", '"'),
    **dict.fromkeys("\u2018\u2019\u201a\u201b\uff07", "'"),
    **dict.fromkeys("\u00a0\u2009\u202f\u3000", " "),
    "\N{FULLWIDTH EQUALS SIGN}": "=",
    "\N{FULLWIDTH COMMA}": ",",
}


class TooLarge(Exception):
    pass


@dataclass
class TypographicCharacter(ValueError):
    line: int
    found: str
    plain: str


@dataclass
class BadFile(Exception):
    path: Path
    cause: Exception


def read(path: Path, meaning: Callable[[dict[str, Any]], T]) -> T:
    """`meaning` makes sense of the file's pairs, or raises `OptionError`. Raises `BadFile`."""
    with _blaming(path):
        return meaning(_pairs(_text(path)))


def change(
    path: Path, changes: Mapping[str, Any], meaning: Callable[[dict[str, Any]], object], header: str
) -> None:
    """Put `changes` into the file as it is now, or into a new one that begins with `header`.

    None removes a name. Raises `BadFile`, with nothing written, if the file has or would have a mistake.
    """
    import tomlkit

    with _blaming(path):
        text = _text(path) if path.exists() else header
        meaning(_pairs(text))
        document = tomlkit.parse(text)
        _merge(document, changes)
        text = tomlkit.dumps(document)
        meaning(_pairs(text))
        write_private(path.resolve(), text.encode())  # through a link, which stays one


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RecursionError, OptionError, TooLarge) as cause:
        raise BadFile(path, cause) from None


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLarge
    return _BARE_WORD.sub(_as_toml, re.sub("\r\n?", "\n", data.decode("utf-8-sig")))


def _as_toml(pair: re.Match[str]) -> str:
    """`True` and `korbo` are no TOML, but they mean here what they mean after --set."""
    name, word = pair[1], pair[2]
    return name + (word.lower() if word.lower() in ("true", "false") else f'"{word}"')


def _pairs(text: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _typographic_cause(text, str(error)) or error from None


def _typographic_cause(text: str, error: str) -> TypographicCharacter | None:
    """Such characters are fine in a string or a comment, so blame only one whose replacement helps."""
    import tomllib

    lines = text.split("\n")
    place = re.search(r"at line (\d+), column \d+\)$", error)
    number = int(place[1]) if place else len(lines)
    for found in filter(_PLAIN.__contains__, dict.fromkeys(lines[number - 1])):
        mended = [*lines[: number - 1], lines[number - 1].replace(found, _PLAIN[found]), *lines[number:]]
        try:
            tomllib.loads("\n".join(mended))
        except tomllib.TOMLDecodeError as next_error:
            if str(next_error) == error:
                continue
        return TypographicCharacter(number, found, _PLAIN[found])
    return None


def _merge(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        spellings = [spelling for spelling in table if plain(spelling) == plain(name)]
        for spelling in spellings or [name]:
            if value is None:
                table.pop(spelling, None)
            elif isinstance(value, dict):
                for inner in value:  # tomlkit's view of scattered dotted keys goes stale with a removal
                    _merge(table.setdefault(spelling, {}), {inner: value[inner]})
            else:
                table[spelling] = value
