"""Dialogs that show a hand: the two steps of a Trade, and what a challenge brings to light."""

from collections.abc import Callable, Sequence

from textual.geometry import Region, Size

from engine.game.cards import Card, in_order
from engine.game.events import Challenged
from engine.game.facing import FALSE_CHALLENGE
from engine.game.moves import Trade
from tui.dialogs.dialog import Dialog
from tui.drawing.canvas import Canvas
from tui.drawing.cells import wrap
from tui.drawing.faces import SMALL
from tui.table.hand_selection import stepped_through
from tui.table.widgets.hand import HandState, Place, Slot, draw_hand, places, slots_of
from tui.table.widgets.scene import Scene
from tui.text.cards import named
from tui.text.lines import Inked, Line, dim
from tui.text.people import People
from tui.text.prompts import your_turn
from tui.widgets.bars import Hint

_HAND_HEIGHT = SMALL.height + 2


class _HandDialog(Dialog):
    holding: HandState
    _room = Size(76, _HAND_HEIGHT)

    def text(self) -> Line:
        raise NotImplementedError

    def inside(self, room: Size) -> Size:
        width = min(room.width, 110, max(76, len(self.holding.slots) * (SMALL.width + 1) + 2))
        return Size(width, _HAND_HEIGHT + len(wrap(self.text(), width)))

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        rows = wrap(self.text(), at.width)
        for y, row in enumerate(rows, at.y):
            canvas.write(at.x, y, row, at.width, "center")
        hand = at.split_horizontal(len(rows))[1]
        self._room = hand.size
        draw_hand(canvas, hand, self.holding, self.point)

    def point(self, place: Place) -> None:
        self.holding = self.holding._replace(cursor=place)

    def do_left(self) -> None:
        self._move(-1, 0)

    def do_right(self) -> None:
        self._move(1, 0)

    def do_up(self) -> None:
        self._move(0, -1)

    def do_down(self) -> None:
        self._move(0, 1)

    do_previous = do_left
    do_next = do_right

    def _move(self, across: int, down: int) -> None:
        cursor = stepped_through(places(self.holding, self._room), self.holding.cursor, across, down)
        self.holding = self.holding._replace(cursor=cursor)


class TradeDialog(_HandDialog):
    def __init__(
        self, scene: Scene, target: int, trade: Callable[[Trade], None], start: Trade | None
    ) -> None:
        """Without `start`, it offers the cheapest card for the dearest."""
        view = self._view = scene.view
        self._name = scene.seats[target].name
        self._trade = trade
        self._taken: Card | None = None
        self._start = start or Trade(max(view.their_hand, key=_points), min(view.hand, key=_points))
        self._ask_take(self._start.take)

    def text(self) -> Line:
        assert self.holding.cursor is not None
        card = named(self.holding.cursor.card)
        if self._taken is None:
            return [f"{self._name}'s hand. Take ", card, "?"]
        return ["Your hand. Give ", card, " for ", named(self._taken), "?"]

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("confirm", "give" if self._taken else "take"),
            Hint("left right", "choose"),
            Hint("back", "back"),
        ]

    def point(self, place: Place) -> None:
        if place == self.holding.cursor:
            self.do_confirm()
        else:
            super().point(place)

    def do_confirm(self) -> None:
        assert self.holding.cursor is not None
        card = self.holding.cursor.card
        if self._taken is None:
            self._taken = card
            self.title = your_turn(f"give {self._name} a card")
            self.holding = HandState(slots_of(in_order(self._view.hand)), Slot(self._start.give))
        else:
            self.close()
            self._trade(Trade(self._taken, card))

    def do_back(self) -> None:
        if self._taken is None:
            self.close()
        else:
            self._ask_take(self._taken)

    def _ask_take(self, card: Card) -> None:
        self._taken = None
        self.title = your_turn(f"take a card from {self._name}")
        self.holding = HandState(slots_of(self._view.their_hand), Slot(card))


class ChallengeDialog(_HandDialog):
    def __init__(self, challenge: Challenged, cards: Sequence[Card], people: People) -> None:
        self.title = "Challenge"
        self._challenge = challenge
        self._name = people.names[challenge.suspect]
        guilty = frozenset(card for card in cards if card.color is challenge.color)
        slots = slots_of(cards)
        cursor = next((slot for slot in slots if slot.card in guilty), Slot(Card.WILD_DRAW4))
        self.holding = HandState(
            slots, cursor if cursor in slots else slots[0], guilty, choosing=bool(guilty)
        )

    def text(self) -> Line:
        color = named(self._challenge.color)
        if self._challenge.guilty:
            return [Inked("A bluff! ", "good"), f"{self._name} held ", color, ", and draws the cards."]
        return [
            Inked("It was fair. ", "bad"),
            f"{self._name} held no ",
            color,
            dim(f", so you draw {FALSE_CHALLENGE} more."),
        ]


def _points(card: Card) -> int:
    return card.points
