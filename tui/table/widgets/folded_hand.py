"""A hand that is too large to fan out, as a row of chips for each color."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from textual.geometry import Offset, Region
from textual.message import Message

from engine.game.cards import ALL_COLORS, Card
from tui.drawing.canvas import Canvas
from tui.table.widgets.hand_state import HandPlace, HandState, Slot
from tui.text.cards import face_name, is_own, label, letter, tint
from tui.text.lines import Inked, dim


def folded_places(state: HandState) -> list[list[HandPlace]]:
    """By row. There is one for all copies of a card."""
    rows: list[list[HandPlace]] = [
        [slot for slot in state.slots if slot.card.color is color and not slot.copy]
        for color in (*ALL_COLORS, None)
    ]
    rows[-1] += [None] if state.decline else []
    return [row for row in rows if row]


def draw_folded(canvas: Canvas, at: Region, state: HandState, point: Callable[[HandPlace], Message]) -> None:
    rows = folded_places(state)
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


def _chips(state: HandState, row: list[HandPlace], counts: Counter[Card], width: int) -> list[str]:
    """With the longest names that fit."""
    for name in _full_label, label, partial(label, narrow=True):
        chips = [_chip(state, place, counts, name) for place in row]
        if sum(map(len, chips)) + 2 <= width:
            break
    return chips


def _full_label(card: Card) -> str:
    """A row is measured by its characters, so a name in another script keeps its label."""
    return face_name(card) if is_own(card) and face_name(card).isascii() else label(card)


def _chip(state: HandState, place: HandPlace, counts: Counter[Card], name: Callable[[Card], str]) -> str:
    """Its ends are filled in by the cursor, so that moving it shifts nothing."""
    if place is None:
        return f" {state.decline.title()} "
    copies = counts[place.card]
    chosen = sum(slot.card == place.card for slot in state.chosen)
    new = any(slot.card == place.card for slot in state.new)
    return f" {name(place.card)}{f'×{copies}' if copies > 1 else ''}{'◆' * new}{'✓' * chosen} "


def _draw_row(
    canvas: Canvas,
    at: Region,
    state: HandState,
    row: list[HandPlace],
    texts: list[str],
    gap: int,
    point: Callable[[HandPlace], Message],
) -> None:
    cursor = state.cursor and Slot(state.cursor.card)
    if row[0] and row[0].card.color:
        canvas.write(at.x, at.y, [Inked(letter(row[0].card), tint(row[0].card))])
    first = 0
    if state.pointing and cursor in row:  # a row that is too long slides, to keep the cursor in sight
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
