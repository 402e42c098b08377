"""Choosing a player: for an Override to aim at, or to swap hands with."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game import legal
from engine.game.cards import Card
from tui.dialogs.choice import Choice
from tui.table.widgets.scene import Scene
from tui.text.cards import named
from tui.text.lines import Inked, count, dim
from tui.text.prompts import your_turn
from tui.widgets.menu import Row


def target_picker(
    scene: Scene, cards: Sequence[Card], aim: Callable[[int], None], start: int | None
) -> Choice:
    """Starts on `start`, or else on the opponent who is nearest to going out."""
    view = scene.view
    seats = legal.targets(view, cards)
    if start not in seats:
        start = min(seats, key=lambda seat: (view.seat in view.team(seat), view.counts[seat]))
    rows = [
        Row(
            [scene.people.who(seat)],
            partial(aim, seat),
            [Inked("partner, " * (seat == view.partner), "good"), dim(count(view.counts[seat], "card"))],
        )
        for seat in seats
    ]
    aiming = legal.needs_card(view, cards[:1])
    title = your_turn("aim ", named(cards[-1]), " at") if aiming else your_turn("swap hands with")
    return Choice(title, rows, cursor=seats.index(start))
