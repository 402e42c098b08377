"""Writes docs/protocol-reference.md from the source: `python -m scripts.protocol_reference`.

Any struct or enum that the protocol can carry is found by following the types. Its docstring, and the comment
at the end of each field's line, become its description.
"""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from engine.game.cards import SIDE_COLORS, Card, Color, names_of
from engine.game.cards.changes import MAX_NAME, MAX_OWN_CARDS
from engine.game.cards.deck import MAX_DECK
from engine.game.cards.definition import KNOWN, Definition
from engine.game.events import Secret
from engine.game.moves import Move
from engine.game.options import choices_of
from engine.game.phases import Phase
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, PRESETS, Rules, deck_of
from engine.history.summary import Summary
from engine.table import absences, commands, player_text, seating
from engine.table.denials import Denial
from engine.table.pace import PACES, Pace
from engine.table.recorded_match import IDS_KEPT, LOG_LENGTH
from engine.table.updates import Ended, TableEvent, Update
from net import club_protocol, protocol
from net.club import identities, join_requests, matchmaking, overviews, visits
from net.failures import Problem
from net.server import code_throttle, event_stream, exchange, policy, routes
from net.server.app import BROADER, status_of
from tui.text.refusals import refusal_text
from tui.text.rules import OPTION_HELP

PAGE = Path(__file__).parents[1] / "docs/protocol-reference.md"
_INTRODUCTION = """\
# Protocol reference

Written from the source by `python -m scripts.protocol_reference`. Read [the guide](protocol.md) first.

A field that has a default can be left out, by the client and by the server. A seat is a number, from 0.
"""
_SUMMARY = """\
### Summary

An array for this game's own History, laid out as the page's `version` says. Read the record instead.
"""
_LOCAL_COMMANDS = commands.AddPerson, commands.HandOver, commands.SkipMoments, commands.SwitchSsh
_UNIONS: dict[str, list[type[Struct]]] = {
    "Command": [command for command in get_args(commands.Command) if command not in _LOCAL_COMMANDS],
    "Move": list(get_args(Move)),
    "News": [Update, Ended],
    "Phase": list(get_args(Phase)),
    "Event": list(get_args(TableEvent)),
    "ClubNews": list(get_args(club_protocol.ClubNews)),
}
_BODIES = protocol.Listing, protocol.Create, protocol.Join, protocol.Admitted, protocol.Refused
_CLUB_BODIES = (
    club_protocol.Named,
    club_protocol.Welcome,
    club_protocol.You,
    club_protocol.AskToJoin,
    club_protocol.Answer,
    club_protocol.Standings,
    club_protocol.LinkCode,
    club_protocol.OtherKeys,
    club_protocol.Unlink,
    club_protocol.Document,
    club_protocol.MatchPage,
)
_OWN_SECTIONS = Rules, Card, Color, Summary
_TIMINGS = PACES[Pace.NORMAL]
_LIMITS = {
    "players at a table": f"{MIN_PLAYERS} to {MAX_PLAYERS}",
    "spectators at a table": seating.MAX_SPECTATORS,
    "a name": f"{player_text.NAME_CELLS} terminal cells",
    "a chat line": f"{player_text.CHAT_CHARACTERS} characters",
    "chat lines and requests for a seat": f"{seating.CHAT_BURST} in {seating.CHAT_SECONDS} s",
    "a request's body": f"{protocol.MAX_REQUEST_BYTES} bytes, sent within {exchange.BODY_SECONDS} s",
    "move ids that a match remembers": f"the last {IDS_KEPT}",
    "events in a fresh update": f"the last {LOG_LENGTH}",
    "streams for one person; another ends the oldest": routes.STREAMS_PER_PERSON,
    "unread updates, before a stream is dropped": f"{event_stream.MAX_BACKLOG_BYTES} bytes",
    f"without a pulse, on a stream with `{protocol.PULSE_HEADER}`": f"{event_stream.SILENT_SECONDS} s",
    "without a stream, until a bot plays or a spectator is dropped": f"{_TIMINGS.away} s",
    "a seat is held for someone who has never opened a stream, while others are at the table": (
        f"{absences.JOINED_GRACE_SECONDS} s after joining, "
        f"or {absences.COMMAND_GRACE_SECONDS} s after a command"
    ),
    "time to call UNO before a catch lands": f"{_TIMINGS.grace} s",
    "without a command, until `owner_idle`": f"{absences.OWNER_IDLE_SECONDS} s",
    "wait after each wrong code from an address": f"{', '.join(map(str, code_throttle.DELAYS))} s",
    "tables on a server, unless it is set otherwise": (
        f"{policy.MAX_TABLES}, and {policy.MAX_TABLES_PER_ADDRESS} for one address"
    ),
    "a table with nobody connected is kept": (
        f"{policy.LOBBY_KEPT_SECONDS} s in the lobby, and up to {policy.MATCH_KEPT_SECONDS} s in a match"
    ),
    "the club's streams, besides SSH guests'": (
        f"{visits.MAX_VISITS}, and {visits.MAX_VISITS_PER_ADDRESS} for one address"
    ),
    "new members from one address; more are visitors": f"{identities.NEW_MEMBERS_PER_HOUR} an hour",
    "overviews": f"one in {overviews.PAUSE_SECONDS} s, with up to {club_protocol.MAX_PEOPLE_SHOWN} people",
    "a table for those who play anyone": (
        f"up to {matchmaking.TABLE_SIZE}, dealt {matchmaking.GATHER_SECONDS} s after the second comes"
    ),
    "asking to join one table": (
        f"{join_requests.ASKS} times in {join_requests.ASKS_SECONDS} s, "
        f"each for {club_protocol.ASK_SECONDS} s"
    ),
    "a link code lasts": f"{club_protocol.LINK_CODE_SECONDS} s",
    "a member's documents": (
        f"{club_protocol.MAX_DOCUMENTS}, of {club_protocol.MAX_DOCUMENT_BYTES} bytes each"
    ),
    "the body of a document or a daily deal": f"{club_protocol.MAX_UPLOAD_BYTES} bytes",
    "matches on the first page": club_protocol.MATCHES_ON_FIRST_PAGE,
    "matches on a later page": club_protocol.MATCHES_PER_PAGE,
    "members in the standings, besides yourself": club_protocol.STANDINGS_SHOWN,
    "cards in a deck": MAX_DECK,
    "cards of one's own": f"{MAX_OWN_CARDS}, each with a name of up to {MAX_NAME} printable characters",
}


def reference() -> str:
    sections = [
        _INTRODUCTION,
        "## Requests and answers\n",
        *map(_object, _BODIES),
        "## The club's requests and answers\n",
        *map(_object, _CLUB_BODIES),
        _SUMMARY,
        *(_union(name, members) for name, members in _UNIONS.items()),
        "## Parts\n",
        *(_object(part) if issubclass(part, Struct) else _enum(part) for part in _parts()),
        _rules(),
        _cards(),
        _refusals(),
        "## Limits\n",
        _table(["of", "limit"], _LIMITS.items()),
    ]
    return "\n".join(sections)


def _parts() -> list[Any]:
    """The structs and enums inside the others, in the order in which they are first used."""
    found: list[Any] = [
        *_BODIES,
        *_CLUB_BODIES,
        *(member for members in _UNIONS.values() for member in members),
    ]
    listed = len(found)
    for struct in found:  # which grows meanwhile
        for field in _fields(struct) if issubclass(struct, Struct) else ():
            found += [cls for cls in _classes_in(field.type) if cls not in (*found, *_OWN_SECTIONS)]
    return found[listed:]


def _classes_in(type: types.Type) -> Iterator[Any]:
    if isinstance(type, types.StructType | types.EnumType):
        yield type.cls
    for name in ("types", "item_types"):
        for inner in getattr(type, name, ()):
            yield from _classes_in(inner)
    if isinstance(type, types.CollectionType):
        yield from _classes_in(type.item_type)


def _union(name: str, members: Sequence[type[Struct]]) -> str:
    tag_field = members[0].__struct_config__.tag_field
    lines = [f"## {name}\n", f"An object whose `{tag_field}` says which of these it is.\n"]
    for member in members:
        remarks = [
            "For the owner." * issubclass(member, commands.OwnerCommand),
            "Secret: only the seat `to` is sent it." * issubclass(member, Secret),
        ]
        lines.append(_object(member, f'`"{tag_field}": "{member.__struct_config__.tag}"`', *remarks))
    return "\n".join(lines)


def _object(struct: type[Struct], title: str = "", *remarks: str) -> str:
    rows = [
        (f"`{field.encode_name}`", _type(field.type), _default(field), _comment(struct, field.name))
        for field in _fields(struct)
    ]
    summary = (struct.__doc__ or "").partition("\n\n")[0]
    if "`engine." in summary:  # written for those who read the source
        summary = ""
    about = " ".join(filter(None, (*remarks, _in_wire_terms(summary))))
    fields = rows and _table(["field", "type", "default", "meaning"], rows)
    return "\n".join(filter(None, (f"### {title or struct.__name__}\n", about and f"{about}\n", fields)))


def _enum(enum: type[Enum]) -> str:
    rows = [(f"`{member.value}`", _comment(enum, member.name)) for member in enum]
    plain = f"{', '.join(value for value, _ in rows)}\n"
    body = _table(["value", "meaning"], rows) if any(comment for _, comment in rows) else plain
    return f"### {enum.__name__}\n\n{body}"


def _rules() -> str:
    presets = [rules.spelled_out() for rules in PRESETS.values()]
    rows = [
        (
            f"`{name}`",
            _choices(choices_of(Rules)[name]),
            *(_json(preset[name]) for preset in presets),
            OPTION_HELP[name][1],
        )
        for name in OPTIONS
    ]
    return f"""\
## Rules

An object with a `preset` (`classic` unless given), any of these options, and `cards`. An option that is left
out has the preset's value. [The rules](rules.md) say how the game goes.

{_table(["option", "values", *(f"`{name}`" for name in PRESETS), "meaning"], rows)}
`cards` changes the deck. By [key](#card), it holds the number of copies of a known card, or the definition of
a new one. `points` is 20 for a colored card and 50 for another, unless given.

{_object(Definition)}"""


def _cards() -> str:
    faces = {name: {card.face for card in deck_of(rules).faces} for name, rules in PRESETS.items()}
    rows = [
        (
            f"`{card.face}`",
            card.definition.name,
            *("yes" * fact for fact in (card.definition.colored, card.names_color, card.aimable)),
            ", ".join(name for name in PRESETS if card.face in faces[name]),
        )
        for card in (Card(names_of(key, definition)[0]) for key, definition in KNOWN.items())
    ]
    colors = [(f"`{side}`", ", ".join(f"`{one}`" for one in colors)) for side, colors in SIDE_COLORS.items()]
    return f"""\
## Card

A string: the key, after the color and a dash if the card is colored, as in `red-7` and `wild`. A Flip card is
named by the face that shows. A card of the table's own names a color unless it is colored, and
can be aimed by an Override if `draw` is its only property.

{_table(["key", "name", "colored", "names a color", "can be aimed", "in the presets"], rows)}
### Color

{_table(["`view.side`", "colors"], colors)}"""


def _refusals() -> str:
    meanings = {cause: refusal_text(cause) for cause in (*Denial, *Reason) if cause is not Denial.OFFLINE}
    meanings |= {problem: text for problem in Problem if (text := _comment(Problem, problem.name))}
    rows = [
        (
            f"`{BROADER[cause]}`, exactly `{cause}`" if cause in BROADER else f"`{cause}`",
            status_of(cause),
            meanings[cause],
        )
        for cause in sorted(meanings, key=status_of)
    ]
    return f"## Refusals\n\n{_table(['`refused`', 'status', 'meaning'], rows)}"


def _fields(struct: type[Struct]) -> tuple[types.Field, ...]:
    return types.type_info(struct).fields


def _type(type: types.Type) -> str:
    match type:
        case types.UnionType():
            return " or ".join(dict.fromkeys(map(_type, type.types)))
        case types.StructType() | types.EnumType():
            name = next((name for name, members in _UNIONS.items() if type.cls in members), type.cls.__name__)
            return f"[{name}](#{name.lower()})"
        case types.CollectionType():
            item = _type(type.item_type)
            return f"list of ({item})" if " or " in item else f"list of {item}"
        case types.TupleType():
            return f"[{', '.join(map(_type, type.item_types))}]"
        case types.DictType():
            return f"object of {_type(type.value_type)}"
        case types.LiteralType():
            return _choices(type.values)
        case types.IntType():
            return (
                "integer" if type.ge is None or type.le is None or type.ge < 0 else f"{type.ge} to {type.le}"
            )
        case types.StrType():
            return f"string of up to {type.max_length}" if type.max_length else "string"
    return {types.BoolType: "boolean", types.FloatType: "number", types.NoneType: "null"}[type.__class__]


def _choices(values: Sequence[object]) -> str:
    if isinstance(values[0], bool):
        return "boolean"
    if isinstance(values[0], str):
        return ", ".join(f"`{value}`" for value in values)
    starts = [value for value in values if value - 1 not in values]
    ends = [value for value in values if value + 1 not in values]
    return ", ".join(f"{a} to {b}" if a != b else str(a) for a, b in zip(starts, ends, strict=True))


def _default(field: types.Field) -> str:
    if field.default_factory is not msgspec.NODEFAULT:
        return _json(field.default_factory())
    # An empty default that the type forbids only stands for "not given".
    too_short = field.default == "" and getattr(field.type, "min_length", None)
    return "" if field.default in (msgspec.NODEFAULT, msgspec.UNSET) or too_short else _json(field.default)


def _json(value: object) -> str:
    return f"`{msgspec.json.encode(value).decode()}`"


def _comment(cls: type, name: str) -> str:
    found = re.search(rf"^    {name}(?::| =) .*?  # (.*)$", _source(cls), re.MULTILINE)
    return _in_wire_terms(found[1]) if found else ""


@cache
def _source(cls: type) -> str:
    """With that of its bases."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith(("engine.", "net."))]
    return "".join(map(inspect.getsource, ours))


def _in_wire_terms(text: str) -> str:
    for members in _UNIONS.values():
        for member in members:
            text = text.replace(f"`{member.__name__}`", f"`{member.__struct_config__.tag}`")
    return " ".join(re.sub(r"\bNone\b", "null", text).split())


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
