"""A hand as cards side by side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from textual.message import Message

from tui.drawing.canvas import Canvas
from tui.drawing.faces import MEDIUM, NARROWEST, SMALL, TINY, draw_blank, draw_card
from tui.table.widgets.hand_state import HandPlace, HandState
from tui.text.lines import Inked

_MARGIN = 1


class Fan(NamedTuple):
    card: Size
    step: int
    end: int  # the width of the place at the end, with its gap


def fan_of(state: HandState, room: Size) -> Fan | None:
    for size, least in (MEDIUM, MEDIUM.width), (SMALL, NARROWEST), (TINY, NARROWEST):
        if size.height + 2 <= room.height:
            end = size.width + 3 if state.decline else 0
            step = min(size.width + 1, (room.width - 2 * _MARGIN - end + 1) // max(1, len(state.slots)))
            if step >= least:
                return Fan(size.with_width(min(size.width, step - (step > TINY.width))), step, end)
    return None


def fan_places(at: Region, state: HandState, fan: Fan) -> dict[HandPlace, Region]:
    width, height = fan.card
    cards_width = len(state.slots) * fan.step - (fan.step - width)
    left, top = at.x + (at.width - cards_width - fan.end) // 2, at.y + (at.height - height - 2) // 2 + 1
    cards: dict[HandPlace, Region] = {
        slot: Region(left + index * fan.step, top, width, height) for index, slot in enumerate(state.slots)
    }
    return (
        cards | {None: Region(left + cards_width + 2, top, fan.end - 2, height)} if state.decline else cards
    )


def draw_fan(
    canvas: Canvas, at: Region, state: HandState, fan: Fan, point: Callable[[HandPlace], Message]
) -> None:
    width, height = fan.card
    for place, resting in fan_places(at, state, fan).items():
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
