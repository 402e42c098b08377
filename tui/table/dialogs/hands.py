"""Dialogs that show a hand: the two steps of a Trade, and what a challenge brings to light."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from textual.app import ComposeResult

from engine.game.cards import Card, in_order
from engine.game.events import Challenged
from engine.game.facing import FALSE_CHALLENGE
from engine.game.moves import Trade
from tui.dialogs.dialog import Dialog
from tui.drawing.faces import SMALL
from tui.table.widgets.hand import Hand
from tui.table.widgets.hand_state import HandState, Slot, slots_of
from tui.table.widgets.scene import Scene
from tui.text.cards import named
from tui.text.lines import Inked, Line, dim
from tui.text.prompts import challenge_question, your_turn
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.text import Caption


class HandDialog(Dialog):
    def __init__(self, title: Line, most_cards: int) -> None:
        width = min(110, max(76, most_cards * (SMALL.width + 1) + 2))
        super().__init__(title, [Hint("confirm", "OK")], width)
        self.caption, self.hand = Caption(), Hand()

    def compose_body(self) -> ComposeResult:
        yield from (self.caption, self.hand)

    def on_hand_pointed(self, message: Hand.Pointed) -> None:
        self.hand.state = self.hand.state._replace(cursor=message.place)


class TradePicker(HandDialog):
    BINDINGS = bind("confirm", "back")

    def __init__(
        self, scene: Scene, target: int, trade: Callable[[Trade], None], start: Trade | None
    ) -> None:
        """Without `start`, it offers the cheapest card for the dearest."""
        view = self._view = scene.view
        super().__init__("", max(len(view.hand), len(view.their_hand)))
        self._other = scene.seats[target].name
        self._trade = trade
        self._taken: Card | None = None
        worth = attrgetter("points")
        self._start = start or Trade(max(view.their_hand, key=worth), min(view.hand, key=worth))

    @property
    def card(self) -> Card:
        assert self.hand.state.cursor is not None
        return self.hand.state.cursor.card

    def on_mount(self) -> None:
        self._ask(None, self._start.take)
        self.watch(self.hand, "state", self._show_card)

    def on_hand_pointed(self, message: Hand.Pointed) -> None:
        if message.clicked and message.place == self.hand.state.cursor:
            message.prevent_default()
            self.action_confirm()

    def action_confirm(self) -> None:
        if self._taken is None:
            self._ask(self.card, self._start.give)
        else:
            self._trade(Trade(self._taken, self.card))

    def action_back(self) -> None:
        if self._taken is None:
            self.close()
        else:
            self._ask(None, self._taken)

    def _ask(self, taken: Card | None, cursor: Card) -> None:
        self._taken, name = taken, self._other
        self.hand.state = HandState(
            slots_of(in_order(self._view.hand if taken else self._view.their_hand)), Slot(cursor)
        )
        self.show_title(your_turn(f"give {name} a card" if taken else f"take a card from {name}"))
        verb = "give" if taken else "take"
        self.show_hints([Hint("confirm", verb), Hint("left right", "choose"), Hint("back", "back")])
        self._show_card()

    def _show_card(self) -> None:
        if self._taken is None:
            self.caption.line = [f"{self._other}'s hand. Take ", named(self.card), "?"]
        else:
            self.caption.line = ["Your hand. Give ", named(self.card), " for ", named(self._taken), "?"]


class ChallengeDialog(HandDialog):
    def __init__(self, challenge: Challenged, cards: Sequence[Card], scene: Scene) -> None:
        name, color = scene.people.names[challenge.suspect], named(challenge.color)
        super().__init__(challenge_question(name, challenge.color), len(cards))
        guilty = frozenset(card for card in cards if card.color is challenge.color)
        slots = slots_of(cards)
        cursor = next((slot for slot in slots if slot.card in guilty), slots[-1])
        self.hand.state = HandState(slots, cursor, guilty, choosing=bool(guilty), side=scene.view.side)
        if challenge.guilty:
            self.caption.line = [Inked("A bluff! ", "good"), f"{name} held ", color, ", and draws the cards."]
        else:
            penalty = dim(f", so you draw {FALSE_CHALLENGE} more.")
            self.caption.line = [Inked("It was fair. ", "bad"), f"{name} held no ", color, penalty]
