"""Help: the keys, the rules in force, and one card."""

from collections.abc import Mapping

from textual.geometry import Region, Size

from engine.game.cards import Card
from engine.game.rules import Rules
from tui.dialogs.reading import Reading, section_lines
from tui.drawing.canvas import Canvas
from tui.drawing.faces import MEDIUM, draw_card
from tui.keys import BINDINGS, Keymap
from tui.text import card_help
from tui.text.lines import Inked, Line
from tui.text.rules import describe


def key_lines(keymap: Keymap, actions: list[str], meanings: Mapping[str, str]) -> list[Line]:
    width = max(len(keymap.labels(action)) for action in actions) + 2
    return [
        [
            Inked(keymap.labels(action).ljust(width), "accent"),
            meanings.get(action, BINDINGS[action].description),
        ]
        for action in actions
    ]


class Help(Reading):
    single = True

    def __init__(
        self, keymap: Keymap, actions: list[str], rules: Rules | None = None, meanings: Mapping[str, str] = {}
    ) -> None:
        """`meanings` says what a key does on this page, where that is not what it does at a table."""
        tabs = {"Rules": section_lines(describe(rules))} if rules else {}
        super().__init__({"Keys": key_lines(keymap, actions, meanings), **tabs})

    def do_help(self) -> None:
        self.close()


class AboutCard(Reading):
    single = True

    def __init__(self, card: Card, rules: Rules) -> None:
        self._card = card
        super().__init__({card_help.title(card): section_lines(card_help.explain(card, rules))})

    def inside(self, room: Size) -> Size:
        self.margin = MEDIUM.width + 2 if room.width >= 60 else 0
        width, height = super().inside(Size(min(room.width, 76), room.height))
        return Size(width, max(height, MEDIUM.height))

    def draw_inside(self, canvas: Canvas, at: Region) -> None:
        super().draw_inside(canvas, at)
        if self.margin:
            draw_card(canvas, Region(at.x, at.y, *MEDIUM), self._card)

    def do_about(self) -> None:
        self.close()
