"""Makes what a host sends safe to show: its text plain, and its numbers such as a game can have."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.game import phases
from engine.game.cards.deck import MAX_DECK
from engine.game.chance import DIE
from engine.game.events import Discarded, Matched, Played, Rolled, WarFought
from engine.game.moves import Action
from engine.game.offers import NOTHING, offer
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, deck_of, why_unplayable
from engine.game.view import View
from engine.table.player_text import CHAT_CHARACTERS, NAME_CELLS, is_clean_name, printable
from engine.table.seating import MAX_SPECTATORS
from engine.table.updates import Changed, Invite, Said, TableEvent, TableInfo, Update
from net.failures import Failure, Problem
from net.protocol import Listing

_SEAT_FIELDS = {
    "seat",
    "turn",
    "target",
    "by",
    "suspect",
    "to",
    "other",
    "user",
    "winner",
    "losers",
    "exposed",
    "marks",
    "draw_next",
    "places",
    "partner",
    "out",
    "knocked_out",
}
_CARD_COUNTS = {"counts", "pile", "kept"}
_MAX_NUMBER = 10**6
_MAX_EVENTS = 1000
_MAX_TABLES = 5000


def safe_update(update: Update) -> Update:
    """Raises `Failure` for an update that no table would send."""
    if update.view:
        deck = deck_of(update.view.rules)
        update = replace(update, view=deck.bind(update.view), events=deck.bind(update.events))
    if not all(_musts(update)):
        raise Failure(Problem.GARBLED)
    return replace(
        update,
        table=_safe_table(update.table),
        name=safe_name(update.name),
        events=tuple(map(_safe_event, update.events)),
        rejoin=_line(update.rejoin),
    )


def safe_listing(listing: Listing) -> Listing:
    tables = (
        replace(table, owner=table.owner and safe_name(table.owner), preset=safe_name(table.preset))
        for table in listing.tables[:_MAX_TABLES]
    )
    return replace(listing, tables=tuple(tables))


def safe_name(name: str) -> str:
    return _safe_name(name[:CHAT_CHARACTERS])


@lru_cache(maxsize=256)
def _safe_name(name: str) -> str:
    """Not `clean_name`, since a table from version 1.0 can have names that it refuses."""
    name = printable(name)
    return name if is_clean_name(name) else name[: NAME_CELLS // 2].strip() or "?"


def _line(text: str | None) -> str | None:
    return text and printable(text[:100])


def _safe_table(table: TableInfo) -> TableInfo:
    return replace(
        table,
        seats=tuple(replace(seat, name=safe_name(seat.name)) for seat in table.seats),
        owner=table.owner and safe_name(table.owner),
        watching=tuple(map(safe_name, table.watching)),
        asking=tuple(map(safe_name, table.asking)),
        invite=table.invite and _safe_invite(table.invite),
        unsaved=_line(table.unsaved),
    )


def _safe_invite(invite: Invite) -> Invite:
    return replace(
        invite,
        hosts=tuple(_line(host) or "" for host in invite.hosts[:8]),
        code=_line(invite.code),
        ssh_fingerprint=_line(invite.ssh_fingerprint),
        ssh_problem=_line(invite.ssh_problem),
    )


def _safe_event(event: TableEvent) -> TableEvent:
    if isinstance(event, Said):
        return Said(safe_name(event.name), printable(event.text[:CHAT_CHARACTERS]))
    return replace(event, name=safe_name(event.name)) if isinstance(event, Changed) else event


def _musts(update: Update) -> Iterator[object]:
    """In an order in which each may rely on those before it."""
    table, view, seats = update.table, update.view, len(update.table.seats)
    yield seats <= MAX_PLAYERS and len(table.asking) <= len(table.watching) <= MAX_SPECTATORS
    yield table.invite and table.invite.hosts and update.hand_over is None
    yield len(update.events) <= _MAX_EVENTS and len(update.decision) <= 64
    yield 0 <= (update.seconds_left or 0) <= _MAX_NUMBER
    yield _in_range("seat", update.seat, seats) and _in_range("", table, seats)
    yield view or not table.playing
    for event in update.events:
        yield view or isinstance(event, Said | Changed)
        yield _in_range("", event, seats)
        yield not isinstance(event, Played | Discarded) or event.cards
        yield not isinstance(event, Matched) or len(event.shown) == seats
        yield not isinstance(event, WarFought) or event.losers
        yield not isinstance(event, Rolled) or event.roll in DIE
    if view:
        yield view.seat == update.seat and seats >= MIN_PLAYERS and _in_range("", view, seats)
        yield from _musts_of_view(view, seats)


def _musts_of_view(view: View, seats: int) -> Iterator[object]:
    phase = view.phase
    yield len(view.scores) == len(view.counts) == len(view.stacks) == len(view.marks) == seats
    yield len(view.hand) == (0 if view.seat is None else view.counts[view.seat])
    yield view.drawn is None or view.drawn in view.hand
    yield len(set(view.out)) == len(view.out) < seats and {*view.knocked_out} <= {*view.out}
    yield not any(view.counts[seat] for seat in view.out)
    yield len(view.wins) == (seats if view.rules.target_wins else 0) and len(view.backs) in (0, seats)
    yield not why_unplayable(view.rules, seats)
    if not isinstance(phase, phases.RoundOver):
        yield view.turn not in view.out and any(
            seat not in view.team(view.turn) for seat in view.starting_with(0)
        )
        yield view.color in view.colors or isinstance(phase, phases.AwaitingColor)
    picking = Action.PICK in view.may and isinstance(phase, phases.AwaitingWar)
    offered = NOTHING if view.seat is None else offer(view, view.seat, view.hand, view.drawn, picking)
    yield (view.may, view.leads) == offered
    yield (view.hand and view.their_hand) or Action.TRADE not in view.may
    yield not isinstance(phase, phases.FacingStack) or view.stacks[view.turn]
    yield not isinstance(phase, phases.FacingMark) or view.marks[view.turn]
    yield not isinstance(phase, phases.RoundOver) or len(phase.hands) == seats


def _in_range(field: str, value: object, seats: int) -> bool:
    if isinstance(value, Struct):
        return all(_in_range(name, getattr(value, name), seats) for name in value.__struct_fields__)
    if isinstance(value, tuple):
        return len(value) <= MAX_DECK and all(_in_range(field, item, seats) for item in value)
    if not isinstance(value, int):
        return True
    if field == "direction":
        return value in (1, -1)
    return (
        0
        <= value
        < (seats if field in _SEAT_FIELDS else MAX_DECK + 1 if field in _CARD_COUNTS else _MAX_NUMBER)
    )
