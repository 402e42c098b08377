"""Where the cursor is in a player's hand, and which cards are set aside for one play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from msgspec import structs

from engine.game import legal
from engine.game.cards import Card, in_order
from engine.game.moves import DECLINES, Action, Move, Pick, Play
from engine.game.view import View
from tui.table.sensible_move import sensible_move
from tui.table.widgets.hand_state import HandPlace, HandState, Slot, slots_of
from tui.text.lines import Inked
from tui.text.prompts import decline_label


def sorted_hand(cards: Sequence[Card], order: str) -> Sequence[Card]:
    if order == "drawn":
        return cards
    by_color = in_order(cards)
    if order == "number":
        return sorted(by_color, key=lambda card: (card.points, card.face if card.color else ""))
    return by_color


def _cards_of(move: Move) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Play) else (move.card,) if isinstance(move, Pick) else ()


def _without_hand(view: View) -> HandState:
    """For a spectator, or a player who is out of the round."""
    if view.seat not in view.out:
        return HandState(())
    return HandState(
        (), banner=Inked("OUT", "bad") if view.seat in view.knocked_out else Inked("DONE", "good")
    )


@dataclass(frozen=True)
class HandSelection:
    """A value: each change gives a new one."""

    view: View
    slots: tuple[Slot, ...] = ()
    cursor: HandPlace = None
    chosen: tuple[Slot, ...] = ()
    placed: bool = False  # by the player, rather than for them

    def following(self, view: View, order: str, anew: bool) -> Self:
        """For a new view. `anew` says that it asks for another decision than the last."""
        slots = slots_of(sorted_hand(view.hand, order))
        kept = () if anew or not set(self.chosen) <= set(slots) else self.chosen
        new = replace(self, view=view, slots=slots, chosen=kept)
        lost = self.cursor is not None and self.cursor not in slots
        on_playable = self.cursor is not None and self.cursor.card in new.playable
        if lost or (anew and not self.placed) or (anew and view.may and not on_playable):
            return new.rested()
        return replace(new, placed=False) if anew and view.may else new

    @cached_property
    def playable(self) -> frozenset[Card]:
        cards = [slot.card for slot in self.chosen]
        return frozenset(legal.additions(self.view, cards) if cards else self.view.leads)

    @property
    def decline(self) -> Action | None:
        return next((action for action in self.view.may if action in DECLINES), None)

    @property
    def hand_state(self) -> HandState:
        view, decline = self.view, bool(self.decline)
        if view.seat is None or view.seat in view.out:
            return _without_hand(view)
        choosing = bool(view.may) and Action.COLOR not in view.may and Action.TRADE not in view.may
        pointing = bool(self.cursor or self.placed or decline)
        return HandState(
            self.slots,
            self.cursor,
            self.playable,
            choosing,
            self.chosen,
            decline_label(view),
            decline,
            pointing,
            view.side,
        )

    @property
    def cards(self) -> tuple[Card, ...]:
        """What Enter would play: those set aside, and the one under the cursor if it can follow them."""
        cards = tuple(slot.card for slot in self.chosen)
        cursor = self.cursor
        if cursor and cursor not in self.chosen and (not cards or cursor.card in self.playable):
            return (*cards, cursor.card)
        return cards

    def rested(self) -> Self:
        """On the card that the normal bot would begin with, or on drawing if it would play none."""
        playable = [slot for slot in self.slots if slot.card in self.playable]
        if playable and self.view.may and not self.chosen:
            playable = [slot for slot in playable if slot.card in _cards_of(self.sensible)[:1]]
        return replace(self, cursor=next(iter(playable), None), placed=False)

    @property
    def sensible(self) -> Move:
        """Of equally good cards, the leftmost."""
        leads = tuple(slot.card for slot in self.slots if slot.card in self.view.leads)
        return sensible_move(structs.replace(self.view, leads=leads))

    def aiming(self) -> Self:
        """With the Override under the cursor set aside, and the cursor on a card for it to aim."""
        aiming = (self.without_chosen().with_one_more() or self).at_next_playable(1)
        cards = _cards_of(self.sensible)
        return aiming.at(Slot(cards[1])) if cards[1:] and cards[:1] == self.cards else aiming

    def at(self, place: HandPlace) -> Self:
        """A card may have left the hand since it was pointed at."""
        return replace(self, cursor=place, placed=True) if place is None or place in self.slots else self

    def at_next_playable(self, step: int) -> Self:
        if self.playable:
            return self.at_next(
                [slot for slot in self.slots if slot.card in self.playable and not slot.copy], step
            )
        return self.rested() if self.decline and not self.chosen else self

    def at_next(self, slots: Sequence[Slot], step: int = 1) -> Self:
        """The first of `slots` after the cursor, round the end of the hand."""
        places: list[HandPlace] = [*self.slots, None]
        here = places.index(self.cursor)
        ahead = sorted(slots, key=lambda slot: ((places.index(slot) - here) * step - 1) % len(places))
        return self.at(ahead[0]) if ahead else self

    def with_one_more(self) -> Self | None:
        """With the card under the cursor set aside too, be that a play or not. None if no copy is left."""
        if self.cursor is None:
            return None
        card = self.cursor.card
        spare = [slot for slot in (self.cursor, *self.slots) if slot.card == card and slot not in self.chosen]
        goes_first = legal.needs_card(self.view, [card])
        chosen = (*spare[:1], *self.chosen) if goes_first else (*self.chosen, *spare[:1])
        return replace(self, chosen=chosen) if spare else None

    @property
    def is_allowed(self) -> bool:
        """Whether the cards set aside are a play, or the start of one."""
        cards = [slot.card for slot in self.chosen]
        return (len(cards) == 1 and cards[0] in self.view.leads) or not legal.why_not(self.view, cards)

    def without_cursor_card(self) -> Self:
        rest = tuple(slot for slot in self.chosen if self.cursor and slot.card != self.cursor.card)
        return replace(self, chosen=rest if rest and rest[0].card in self.view.leads else ())

    def without_chosen(self) -> Self:
        return replace(self, chosen=())

    def set_up_for(self, move: Move) -> Self:
        """So that Enter plays the cards of `move`, or if it has none, declines."""
        slots = slots_of(_cards_of(move))
        return replace(self, chosen=slots if len(slots) > 1 else ()).at(slots[-1] if slots else None)
