"""A player's fingers on their hand: where the cursor is, and which cards are set aside for one play."""

from collections.abc import Sequence

from textual.geometry import Size

from engine.game import legal
from engine.game.cards import Card, in_order
from engine.game.moves import DECLINES, Action, Move, Pick, Play
from engine.game.view import View
from tui.table.widgets.hand import HandState, Place, Slot, places, slots_of
from tui.text.prompts import decline_label


def sorted_hand(cards: Sequence[Card], order: str) -> Sequence[Card]:
    if order == "drawn":
        return cards
    by_color = in_order(cards)
    if order == "number":
        return sorted(by_color, key=lambda card: (card.points, card.face if card.color else ""))
    return by_color


def stepped_through(rows: list[list[Place]], cursor: Place, across: int, down: int = 0) -> Place:
    """The place beside `cursor`: across runs on through all the rows, and down keeps to its column."""
    row = next((row for row in rows if cursor in row), None)
    if row is None and cursor:
        return stepped_through(rows, Slot(cursor.card), across, down)  # a copy in a hand that is now folded
    assert row is not None
    if down:
        other = rows[(rows.index(row) + down) % len(rows)]
        return other[min(row.index(cursor), len(other) - 1)]
    everywhere = [place for row in rows for place in row]
    return everywhere[(everywhere.index(cursor) + across) % len(everywhere)]


class HandSelection:
    def __init__(self, view: View, order: str) -> None:
        self.cursor: Place = None
        self.chosen: tuple[Slot, ...] = ()
        self._placed = False  # by the player, rather than for them
        self.follow(view, order, anew=True)

    def follow(self, view: View, order: str, anew: bool) -> None:
        """Take up a new view. `anew` says that it asks for another decision than the last."""
        self.view = view
        self.slots = slots_of(sorted_hand(view.hand, order))
        self._choose(() if anew or not set(self.chosen) <= set(self.slots) else self.chosen)
        lost = self.cursor is not None and self.cursor not in self.slots
        if lost or (anew and not self._placed) or (anew and view.may and not self._on_playable()):
            self.rest()
        elif anew and view.may:
            self._placed = False

    @property
    def decline(self) -> Action | None:
        return next((action for action in self.view.may if action in DECLINES), None)

    @property
    def holding(self) -> HandState:
        view = self.view
        word = decline_label(view)
        choosing = bool(view.may) and Action.COLOR not in view.may and Action.TRADE not in view.may
        pointing = bool(self.cursor or self._placed or self.decline)
        return HandState(
            self.slots, self.cursor, self.playable, choosing, self.chosen, word, bool(self.decline), pointing
        )

    @property
    def cards(self) -> tuple[Card, ...]:
        """What Enter would play: those set aside, and the one under the cursor if it can follow them."""
        cards = tuple(slot.card for slot in self.chosen)
        cursor = self.cursor
        if cursor and cursor not in self.chosen and (not cards or cursor.card in self.playable):
            return (*cards, cursor.card)
        return cards

    def rest(self) -> None:
        self.cursor, self._placed = self._resting_place(), False

    def point(self, place: Place) -> None:
        self.cursor, self._placed = place, True

    def move(self, room: Size, across: int, down: int = 0) -> None:
        self.point(stepped_through(places(self.holding, room), self.cursor, across, down))

    def to_playable(self, step: int) -> None:
        if self.playable:
            self.step_among(
                [slot for slot in self.slots if slot.card in self.playable and not slot.copy], step
            )
        elif self.decline and not self.chosen:
            self.rest()

    def step_among(self, slots: Sequence[Slot], step: int = 1) -> None:
        """To the next of `slots` after the cursor, round the end of the hand."""
        here = self.slots.index(self.cursor) if self.cursor else len(self.slots)
        if slots:
            self.point(
                min(
                    slots,
                    key=lambda slot: ((self.slots.index(slot) - here) * step - 1) % (len(self.slots) + 1),
                )
            )

    def toggle(self) -> tuple[Card, ...] | None:
        """Set the card under the cursor aside, or put it back. Returns the cards if they are no play."""
        cursor = self.cursor
        if cursor is None:
            return None
        spare = [
            slot for slot in (cursor, *self.slots) if slot.card is cursor.card and slot not in self.chosen
        ]
        if spare:
            first = cursor.card is Card.OVERRIDE
            chosen = (spare[0], *self.chosen) if first else (*self.chosen, spare[0])
            cards = tuple(slot.card for slot in chosen)
            if (len(cards) == 1 and cursor.card in self.view.leads) or not legal.why_not(self.view, cards):
                self._choose(chosen)
                return None
            if cursor not in self.chosen:
                return cards
        rest = tuple(slot for slot in self.chosen if slot.card is not cursor.card)
        still = rest and rest[0].card in self.view.leads
        self._choose(rest if still else ())
        return None

    def set_up(self, move: Move) -> None:
        """Leave the hand so that Enter plays the cards of `move`, or if it has none, declines."""
        slots = slots_of(
            move.cards if isinstance(move, Play) else [move.card] if isinstance(move, Pick) else []
        )
        self._choose(slots if len(slots) > 1 else ())
        self.point(slots[-1] if slots else None)

    def put_back(self) -> None:
        self._choose(())

    def _choose(self, chosen: tuple[Slot, ...]) -> None:
        self.chosen = chosen
        cards = [slot.card for slot in chosen]
        self.playable = frozenset(legal.additions(self.view, cards) if cards else self.view.leads)

    def _on_playable(self) -> bool:
        return self.cursor is not None and self.cursor.card in self.playable

    def _resting_place(self) -> Place:
        """On a playable card, sparing wilds; in a War, on the highest."""
        view = self.view
        playable = [slot for slot in self.slots if slot.card in self.playable]
        if Action.PICK in view.may:
            return max(playable, key=lambda slot: slot.card.points)
        return min(
            playable, key=lambda slot: (slot.card.color is None, slot.card is Card.OVERRIDE), default=None
        )
