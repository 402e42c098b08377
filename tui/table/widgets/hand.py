"""A hand of cards: fanned out while it fits, and folded into rows by color when it does not."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import reactive

from engine.game.cards import ALL_COLORS, Card, Side
from tui.drawing.canvas import Canvas
from tui.drawing.faces import MEDIUM, NARROWEST, SMALL, TINY, draw_blank, draw_card
from tui.drawing.font import draw_heading
from tui.text.cards import label, letter, tint
from tui.text.lines import Inked, dim
from tui.widgets.bindings import bind
from tui.widgets.drawing import Drawing

_MARGIN = 1


class Slot(NamedTuple):
    card: Card
    copy: int = 0


# Where a cursor can be. None is the place at the end of the hand for drawing, taking or keeping.
Place = Slot | None


class HandState(NamedTuple):
    slots: tuple[Slot, ...]
    cursor: Place = None
    playable: frozenset[Card] = frozenset()
    choosing: bool = False  # cards that are not playable fade
    chosen: tuple[Slot, ...] = ()
    decline: str = ""  # the word on the place at the end; without one there is no such place
    may_decline: bool = False
    pointing: bool = True  # the cursor is shown
    side: Side = "light"
    banner: Inked | None = None  # in large letters, in place of the cards of a player who is out
    new: frozenset[Slot] = frozenset()  # drawn or traded since the player's last move
    coming: tuple[Slot, ...] = ()  # still on their way, the next first: each has its place, which is empty


def slots_of(cards: Sequence[Card]) -> tuple[Slot, ...]:
    seen: Counter[Card] = Counter()
    slots = []
    for card in cards:
        slots.append(Slot(card, seen[card]))
        seen[card] += 1
    return tuple(slots)


class _Fan(NamedTuple):
    card: Size
    step: int
    end: int  # the width of the place at the end, with its gap


def _fan(state: HandState, room: Size) -> _Fan | None:
    for size, least in (MEDIUM, MEDIUM.width), (SMALL, NARROWEST), (TINY, NARROWEST):
        if size.height + 2 <= room.height:
            end = size.width + 3 if state.decline else 0
            step = min(size.width + 1, (room.width - 2 * _MARGIN - end + 1) // max(1, len(state.slots)))
            if step >= least:
                return _Fan(size.with_width(min(size.width, step - (step > TINY.width))), step, end)
    return None


def places(state: HandState, room: Size) -> list[list[Place]]:
    """The rows that a cursor moves through. A folded hand has one place for all copies of a card."""
    end: list[Place] = [None] if state.decline else []
    if _fan(state, room):
        return [[*state.slots, *end]]
    rows: list[list[Place]] = [
        [slot for slot in state.slots if slot.card.color is color and not slot.copy]
        for color in (*ALL_COLORS, None)
    ]
    rows[-1] += end
    return [row for row in rows if row]


def place_beside(rows: list[list[Place]], cursor: Place, across: int, down: int) -> Place:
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


def draw_hand(canvas: Canvas, at: Region, state: HandState, point: Callable[[Place], Message]) -> None:
    if fan := _fan(state, at.size):
        _draw_fan(canvas, at, state, fan, point)
        return
    rows = places(state, at.size)
    if state.coming:  # a folded hand keeps no places for them
        state = state._replace(slots=tuple(slot for slot in state.slots if slot not in state.coming))
        rows = [kept for row in rows if (kept := [place for place in row if place not in state.coming])]
    if not rows:
        return
    copies = Counter(slot.card for slot in state.slots)
    chips = [_chips(state, row, copies, at.width) for row in rows]
    apart = max(sum(map(len, row)) + len(row) for row in chips) + 2
    gap = int(apart <= at.width)
    widest = apart if gap else max(sum(map(len, row)) for row in chips) + 2
    left, top = at.x + max(0, (at.width - widest) // 2), at.y + max(0, (at.height - len(rows)) // 2)
    for y, (row, texts) in enumerate(zip(rows, chips, strict=True), top):
        _draw_row(canvas, Region(left, y, at.right - left, 1), state, row, texts, gap, point)


def _fan_places(at: Region, state: HandState, fan: _Fan) -> dict[Place, Region]:
    width, height = fan.card
    cards_width = len(state.slots) * fan.step - (fan.step - width)
    left, top = at.x + (at.width - cards_width - fan.end) // 2, at.y + (at.height - height - 2) // 2 + 1
    cards: dict[Place, Region] = {
        slot: Region(left + index * fan.step, top, width, height) for index, slot in enumerate(state.slots)
    }
    return (
        cards | {None: Region(left + cards_width + 2, top, fan.end - 2, height)} if state.decline else cards
    )


def _draw_fan(
    canvas: Canvas, at: Region, state: HandState, fan: _Fan, point: Callable[[Place], Message]
) -> None:
    width, height = fan.card
    for place, resting in _fan_places(at, state, fan).items():
        current, chosen = state.pointing and place == state.cursor, place in state.chosen
        x, top = resting.x, resting.y - 1
        card = resting.translate((0, -(current or chosen)))
        if place in state.coming:
            continue
        if place:
            playable = place.card in state.playable
            draw_card(
                canvas,
                card,
                place.card,
                state.choosing and not (playable or chosen),
                current,
                side=state.side,
            )
            if place in state.new:
                edge = card.y if height > TINY.height else card.bottom - 1  # a tiny card's top has its color
                canvas.write(x + max(1, (width - 3) // 2), edge, [Inked("new", "strong", filled=True)])
        else:
            playable = state.may_decline
            style = canvas.palette.button if playable else canvas.ground + canvas.palette.inks["faint"]
            inside = draw_blank(canvas, card, style, current, state.side)
            canvas.put(
                inside.x, inside.y + inside.height // 2, state.decline.title().center(inside.width), style
            )
        middle = x + card.width // 2
        if current:
            canvas.write(middle, card.bottom, [Inked("▲", "accent")])
            canvas.cursor = Offset(x + 1, card.y + card.height // 2)
        if chosen and place:
            canvas.write(middle - 1, top + height + 1, [Inked(f"✓{state.chosen.index(place) + 1}", "good")])
        elif playable:
            canvas.write(middle, top + height + 1, [Inked("•", "good")])
        canvas.spot(Region(x, top, card.width, height + 2), partial(point, place))


def _chips(state: HandState, row: list[Place], counts: Counter[Card], width: int) -> list[str]:
    whole = [_chip(state, place, counts, narrow=False) for place in row]
    fits = sum(map(len, whole)) + 2 <= width
    return whole if fits else [_chip(state, place, counts, narrow=True) for place in row]


def _chip(state: HandState, place: Place, counts: Counter[Card], narrow: bool) -> str:
    """Its ends are filled in by the cursor, so that moving it shifts nothing."""
    if place is None:
        return f" {state.decline.title()} "
    copies = counts[place.card]
    chosen = sum(slot.card == place.card for slot in state.chosen)
    new = any(slot.card == place.card for slot in state.new)
    return f" {label(place.card, narrow)}{f'×{copies}' if copies > 1 else ''}{'◆' * new}{'✓' * chosen} "


def _draw_row(
    canvas: Canvas,
    at: Region,
    state: HandState,
    row: list[Place],
    texts: list[str],
    gap: int,
    point: Callable[[Place], Message],
) -> None:
    cursor = state.cursor and Slot(state.cursor.card)
    if row[0] and row[0].card.color:
        canvas.write(at.x, at.y, [Inked(letter(row[0].card), tint(row[0].card))])
    first = 0
    if cursor in row:  # a row that is too long slides, to keep the cursor in sight
        while (
            first < row.index(cursor) and sum(map(len, texts[first : row.index(cursor) + 1])) > at.width - 3
        ):
            first += 1
    if first:
        canvas.write(at.x + 1, at.y, [dim("‹")])
    x = at.x + 2
    for place, text in zip(row[first:], texts[first:], strict=True):
        if x + len(text) > at.right - (place != row[-1]):
            canvas.write(at.right - 1, at.y, [dim("›")])
            break
        playable = place.card in state.playable if place else state.may_decline
        if place is None:
            style = canvas.palette.fills["text" if playable else "dim"]
        elif state.choosing and not playable and place not in state.chosen:
            style = canvas.palette.faded[tint(place.card)]
        else:
            style = canvas.palette.fills[tint(place.card)]
        if state.pointing and place == cursor:
            text, style = f"[{text[1:-1]}]", canvas.palette.fills["strong"]
            canvas.cursor = Offset(x + 1, at.y)
        elif playable:
            text = "•" + text[1:]
        canvas.spot(Region(x, at.y, len(text), 1), partial(point, place))
        x = canvas.put(x, at.y, text, style, opaque=True) + gap


class Hand(Drawing, can_focus=True):
    """It does not move its own cursor, but says where it should go."""

    BINDINGS = bind(left="move(-1, 0)", right="move(1, 0)", up="move(0, -1)", down="move(0, 1)")
    state = reactive(HandState(()))
    _last_choice = HandState(())

    @dataclass
    class Pointed(Message):
        place: Place
        clicked: bool = False

    def places(self) -> list[list[Place]]:
        return places(self.state, self.size)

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
        fan = _fan(state, self.size)
        return _fan_places(self.region, state, fan).get(slot, self.region) if fan and slot else self.region

    def draw(self, canvas: Canvas) -> None:
        if self.state.banner:
            draw_heading(canvas, canvas.area.shrink(((canvas.height - 3) // 2, 0, 0, 0)), self.state.banner)
        else:
            draw_hand(canvas, canvas.area, self.state, partial(self.Pointed, clicked=True))

    def action_move(self, across: int, down: int) -> None:
        if self.state.slots or self.state.decline:
            self.post_message(self.Pointed(place_beside(self.places(), self.state.cursor, across, down)))
