"""Refuses an update that no table would send, so that a screen can rely on any that it is given."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from engine.game import phases
from engine.game.cards import KEY
from engine.game.cards.deck import MAX_DECK
from engine.game.chance import DIE
from engine.game.events import Discarded, Matched, Played, Rolled, WarFought
from engine.game.moves import Action
from engine.game.offers import NOTHING, offer
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, deck_of, why_unplayable
from engine.game.view import View
from engine.table.highlights import Feat
from engine.table.seating import MAX_SPECTATORS
from engine.table.updates import Changed, Said, TransferStage, Update
from net.client.safe_text import safe_text
from net.failures import Failure, Problem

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


def safe_update(update: Update) -> Update:
    """With the deck's own cards, and safe text. Raises `Failure`."""
    if update.view:
        deck = deck_of(update.view.rules)
        update = replace(update, view=deck.bind(update.view), events=deck.bind(update.events))
    if not all(_conditions(update)):
        raise Failure(Problem.GARBLED)
    with_text = "table", "name", "events", "rejoin"
    return replace(update, **{field: safe_text(getattr(update, field), field) for field in with_text})


def _conditions(update: Update) -> Iterator[object]:
    """What is true of every real update. Each condition may rely on those before it."""
    table, view, seats = update.table, update.view, len(update.table.seats)
    yield seats <= MAX_PLAYERS and len(table.asking) <= len(table.watching) <= MAX_SPECTATORS
    yield table.invite and table.invite.hosts and update.hand_over is None and not update.hands
    if table.transfer and table.transfer.stage is TransferStage.MOVED:
        yield table.transfer.invite and table.transfer.invite.hosts and table.transfer.password
    yield len(update.events) <= _MAX_EVENTS and len(update.decision) <= 64
    yield 0 <= (update.seconds_left or 0) <= _MAX_NUMBER
    yield _in_range("seat", update.seat, seats) and _in_range("", table, seats)
    yield view or not table.playing
    yield _in_range("", update.highlights, seats) and len(update.highlights) <= len(Feat)
    for event in update.events:
        yield view or isinstance(event, Said | Changed)
        yield _in_range("", event, seats)
        yield not isinstance(event, Played | Discarded) or event.cards
        yield not isinstance(event, Matched) or len(event.shown) == seats
        yield not isinstance(event, WarFought) or event.losers
        yield not isinstance(event, Rolled) or event.roll in DIE
    if view:
        yield view.seat == update.seat and seats >= MIN_PLAYERS and _in_range("", view, seats)
        yield from _view_conditions(view, seats)


def _view_conditions(view: View, seats: int) -> Iterator[object]:
    phase = view.phase
    yield len(view.scores) == len(view.counts) == len(view.stacks) == len(view.marks) == seats
    yield len(view.hand) == (0 if view.seat is None else view.counts[view.seat])
    yield all(KEY.fullmatch(stack.last) for stack in view.stacks if stack)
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
    if field in _SEAT_FIELDS:
        return 0 <= value < seats
    return 0 <= value < (MAX_DECK + 1 if field in _CARD_COUNTS else _MAX_NUMBER)
