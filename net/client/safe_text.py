"""Makes the text that a server sends plain and short, so that it is safe to show."""

from functools import lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.game.rules import Rules
from engine.table.player_text import CHAT_CHARACTERS, NAME_CELLS, clean_rules_name, is_clean_name, printable
from net.protocol import MAX_HOSTS, Listing

_NAME_FIELDS = {"name", "host", "owner", "watching", "asking", "asked_by", "preset"}
_MAX_TABLES = 5000
_MAX_LINE = 100

T = TypeVar("T")


def safe_listing(listing: Listing) -> Listing:
    return replace(listing, tables=safe_text(listing.tables[:_MAX_TABLES]))


def safe_text(value: T, field: str = "") -> T:
    """A struct, or the value of the field with this name. Rules check their own text."""
    return cast("T", _plain(field, value))


def _plain(field: str, value: Any) -> Any:
    if type(value) is str and (value or field == "name"):
        return _plain_text(field, value[:CHAT_CHARACTERS])
    if isinstance(value, tuple):
        return tuple(_plain(field, item) for item in value[: MAX_HOSTS if field == "hosts" else None])
    if isinstance(value, Struct) and not isinstance(value, Rules):
        return type(value)(*map(_plain, value.__struct_fields__, astuple(value)))
    return value


@lru_cache(maxsize=256)
def _plain_text(field: str, text: str) -> str | None:
    if field == "rules_name":
        return clean_rules_name(text)
    text = printable(text)
    if field in _NAME_FIELDS:  # not `clean_name`: a table from version 1.0 can have names that it refuses
        return text if is_clean_name(text) else text[: NAME_CELLS // 2].strip() or "?"
    return text if field == "text" else text[:_MAX_LINE]
