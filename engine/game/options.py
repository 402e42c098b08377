"""Reads `name = value` pairs as people type them, against the fields of a struct."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Struct

Choices = range | tuple[Any, ...]
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MEANINGS = {True: (True, "on"), False: (False, "off")}


class OptionError(ValueError):
    """A pair that cannot be used. It carries the facts; the interface words them."""


@dataclass
class UnknownOption(OptionError):
    name: str
    known: Sequence[str]


@dataclass
class BadValue(OptionError):
    name: str
    value: object
    choices: Choices


@dataclass
class Contradiction(OptionError):
    """One option is given twice, in two spellings, with different values."""

    name: str


def plain(word: str) -> str:
    """One spelling for all that differ in letter case, surrounding spaces, or `-` and space for `_`."""
    return "_".join(word.lower().replace("-", " ").split())


@cache
def choices_of(struct: type[Struct]) -> dict[str, Choices]:
    """The valid values of each field that has a closed set of them."""
    found: dict[str, Choices] = {}
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if hint is bool:
            found[name] = (False, True)
        elif get_origin(hint) is Literal:
            found[name] = get_args(hint)
        elif get_origin(hint) is Annotated:
            _, bounds, *listed = get_args(hint)  # the values are listed where they have a gap
            found[name] = listed[0] if listed else range(bounds.ge, bounds.le + 1)
        elif isinstance(hint, type) and issubclass(hint, Enum):
            found[name] = tuple(hint)
    return found


def read_value(name: str, value: object, choices: Choices) -> Any:
    word = str(value).strip()
    if isinstance(choices, range):
        with suppress(ValueError):
            if int(word) in choices:
                return int(word)
    else:
        switch = _SWITCH.get(plain(word))
        for choice in choices:
            if plain(str(choice)) == plain(word) or (switch is not None and choice in _MEANINGS[switch]):
                return choice
    raise BadValue(name, value, choices)


def read_options(typed: Iterable[tuple[str, object]], struct: type[Struct]) -> dict[str, Any]:
    """The pairs by field name, with clean values. A field with no closed set keeps its value as typed."""
    choices = choices_of(struct)
    options: dict[str, Any] = {}
    for spelling, value in typed:
        name = plain(spelling)
        if name not in struct.__struct_fields__:
            raise UnknownOption(spelling, struct.__struct_fields__)
        clean = read_value(name, value, choices[name]) if name in choices else value
        if options.setdefault(name, clean) != clean:
            raise Contradiction(name)
    return options
