"""A hand of cards: fanned out while it fits, and folded into rows by color when it does not."""

from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from tui.drawing.canvas import Canvas
from tui.drawing.font import large_or_plain
from tui.table.widgets.fanned_hand import draw_fan, fan_of, fan_places
from tui.table.widgets.folded_hand import draw_folded, folded_places
from tui.table.widgets.hand_state import HandPlace, HandState, Slot
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}  # by their keys' actions


def _place_beside(rows: list[list[HandPlace]], cursor: HandPlace, across: int, down: int) -> HandPlace:
    """Across runs on through all the rows, and down keeps to its column."""
    everywhere = [place for row in rows for place in row]
    if cursor and cursor not in everywhere:
        cursor = Slot(cursor.card)  # a copy in a hand that is now folded
    if (row := next((row for row in rows if cursor in row), None)) is None:
        return next(iter(everywhere), None)
    if down:
        other = rows[(rows.index(row) + down) % len(rows)]
        return other[min(row.index(cursor), len(other) - 1)]
    return everywhere[(everywhere.index(cursor) + across) % len(everywhere)]


class Hand(Drawing, can_focus=True):
    """It does not move its own cursor, but says where it should go."""

    BINDINGS = bind(**{direction: f"move('{direction}')" for direction in DIRECTIONS})
    state = reactive(HandState(()))
    _last_choice = HandState(())

    @dataclass
    class Pointed(Message):
        place: HandPlace
        clicked: bool = False

    def places(self) -> list[list[HandPlace]]:
        """The rows that the cursor moves through."""
        if fan_of(self.state, self.size):
            return [[*self.state.slots, *[None] * bool(self.state.decline)]]
        return folded_places(self.state)

    def watch_state(self, state: HandState) -> None:
        if state.choosing:
            self._last_choice = state

    def arrival(self) -> Region:
        """Where the next card to come will lie."""
        return self._region_of(self.state, next(iter(self.state.coming), None))

    def departure(self) -> Region:
        """Where the card lay that was last played."""
        return self._region_of(self._last_choice, self._last_choice.cursor)

    def _region_of(self, state: HandState, slot: Slot | None) -> Region:
        fan = fan_of(state, self.size)
        return fan_places(self.region, state, fan).get(slot, self.region) if fan and slot else self.region

    def draw(self, canvas: Canvas) -> None:
        point = partial(self.Pointed, clicked=True)
        if word := self.state.banner:
            rows = large_or_plain(word.text, canvas.look, f"* * *  {' '.join(word.text)}  * * *")
            canvas.write_rows(0, (canvas.height - 3) // 2, rows, align="center", ink=word.ink)
        elif fan := fan_of(self.state, self.size):
            draw_fan(canvas, canvas.area, self.state, fan, point)
        else:
            draw_folded(canvas, canvas.area, self.state, point)

    def action_move(self, direction: str) -> None:
        if pointed := self.pointed_toward(direction):
            self.post_message(pointed)

    def pointed_toward(self, direction: str) -> Pointed | None:
        """None if the cursor has no place to be."""
        if not (self.state.slots or self.state.decline):
            return None
        return self.Pointed(_place_beside(self.places(), self.state.cursor, *DIRECTIONS[direction]))
