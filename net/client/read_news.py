"""Reads one event of a server's stream, ignoring whatever a later version may have added."""

from typing import TYPE_CHECKING, Any, TypeVar, get_args

import msgspec
from msgspec import Struct

from engine.game.cards.definition import Definition
from engine.game.rules import Rules
from engine.table.updates import Change, TableEvent
from net.failures import Failure, Problem
from net.protocol import decode

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


def read_news(data: str | bytes, kinds: "TypeForm[T]") -> T | None:
    """None for news that is of none of these `kinds`. Raises `Failure`."""
    try:
        return decode(data, kinds)
    except Failure:
        fields = decode(data, dict[str, Any])
    try:
        if fields["news"] not in _tags(kinds):
            return None
        _drop_unknown(fields)
        return decode(msgspec.json.encode(fields), kinds)
    except (KeyError, TypeError, AttributeError, RecursionError) as error:  # not shaped like an update
        raise Failure(Problem.GARBLED, error) from None


def _drop_unknown(update: dict[str, Any]) -> None:
    """Most structs skip an unknown field by themselves. Rules refuse one, to catch a player's typing."""
    update["events"] = [event for event in update.get("events", ()) if _is_known(event)]
    for holder in filter(None, (update["table"], update.get("view"))):
        holder["rules"] = rules = _known_fields(holder["rules"], Rules)
        rules["cards"] = {
            key: _known_fields(entry, Definition) if isinstance(entry, dict) else entry
            for key, entry in rules.get("cards", {}).items()
        }


def _is_known(event: dict[str, Any]) -> bool:
    tag = event["event"]
    return event["change"] in list(Change) if tag == "changed" else tag in _tags(TableEvent)


def _tags(union: object) -> list[str]:
    return [struct.__struct_config__.tag for struct in get_args(union)]


def _known_fields(fields: dict[str, Any], struct: type[Struct]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in struct.__struct_fields__}
