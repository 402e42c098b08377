"""What a player may see of the other hands: their backs in Flip, an open partner's, and open hands."""

from collections.abc import Sequence

from textual.app import ComposeResult

from engine.game.cards import Card
from tui.dialogs.dialog import Dialog
from tui.drawing.cells import clipped, width_of
from tui.table.widgets.scene import Scene
from tui.text.cards import chip
from tui.text.lines import Line, joined, strong
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.text import TextPane

_NAME_WIDTH = 12


def cards_in_sight(scene: Scene) -> list[tuple[str, Sequence[Card]]]:
    """Each with whose they are."""
    view, names = scene.view, scene.people.names
    rows: list[tuple[str, Sequence[Card]]] = [("Partner's hand", view.partner_hand)]
    others = (seat for seat in scene.order if seat != view.seat)
    rows += [(clipped(names[seat], _NAME_WIDTH), scene.cards_shown(seat)) for seat in others]
    rows.append(("Draw pile", [view.pile_back] if view.pile_back else []))
    return [(name, cards) for name, cards in rows if cards]


class OtherHands(Dialog):
    BINDINGS = bind(open_hands="close")

    def __init__(self, scene: Scene) -> None:
        title = "The backs of the cards" if scene.two_sided else "Your partner's hand"
        super().__init__(
            "The other hands" if scene.hands else title, [Hint("back", "close"), Hint("up down", "scroll")]
        )
        self._pane = TextPane(_lines(scene))

    def compose_body(self) -> ComposeResult:
        yield self._pane

    def on_mount(self) -> None:
        self.watch(self.page, "scene", self._show, init=False)

    def _show(self, scene: Scene) -> None:
        self._pane.lines = _lines(scene)


def _lines(scene: Scene) -> list[Line]:
    rows = cards_in_sight(scene)
    width = max((width_of(name) for name, _ in rows), default=0) + 2
    return [
        [strong(name + " " * (width - width_of(name))), *joined(map(chip, cards), " ")]
        for name, cards in rows
    ]
