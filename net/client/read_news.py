"""Reads one event of a host's stream, ignoring whatever a later version may have added."""

from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.json import Decoder

from engine.game.cards.definition import Definition
from engine.game.rules import Rules
from engine.table.updates import Change, Ended, TableEvent, Update
from net.failures import Failure, Problem
from net.protocol import decode

_NEWS: Decoder[Update | Ended] = Decoder(Update | Ended)
_OBJECT = Decoder(dict[str, Any])
_NEWS_TAGS = [news.__struct_config__.tag for news in (Update, Ended)]
_EVENT_TAGS = [event.__struct_config__.tag for event in get_args(TableEvent)]


def read_news(data: str | bytes) -> Update | Ended | None:
    """None for a kind of news that this version does not know. Raises `Failure`."""
    try:
        return decode(data, _NEWS, Problem.GARBLED)
    except Failure:
        fields = decode(data, _OBJECT, Problem.GARBLED)
    try:
        if fields["news"] not in _NEWS_TAGS:
            return None
        _drop_unknown(fields)
        return decode(msgspec.json.encode(fields), _NEWS, Problem.GARBLED)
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
    return event["change"] in list(Change) if event["event"] == "changed" else event["event"] in _EVENT_TAGS


def _known_fields(fields: dict[str, Any], struct: type[Struct]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in struct.__struct_fields__}
