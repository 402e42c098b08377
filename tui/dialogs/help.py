"""Help: the keys, the rules in force, and one card."""

from textual.app import ComposeResult

from engine.game.cards import Card, Side
from engine.game.rules import Rules
from tui.dialogs.text_dialog import TextDialog, section_lines
from tui.keys import BINDINGS
from tui.text import card_help
from tui.text.cards import card_name
from tui.text.lines import Inked, Line
from tui.text.rules import describe
from tui.widgets.bindings import bind
from tui.widgets.card_row import CardRow
from tui.widgets.page import Page


class Help(TextDialog):
    BINDINGS = bind(help="close")

    def __init__(self, page: Page) -> None:
        rules = {"Rules": section_lines(describe(page.rules))} if page.rules else {}
        super().__init__({"Keys": _key_lines(page), **rules})


def _key_lines(page: Page) -> list[Line]:
    listed = page.help_actions()
    labels = {action: page.app.keymap.labels(action) for action in BINDINGS if action in listed}
    width = max(map(len, labels.values())) + 2
    return [
        [Inked(label.ljust(width), "accent"), page.KEY_MEANINGS.get(action, BINDINGS[action].description)]
        for action, label in labels.items()
    ]


class AboutCard(TextDialog):
    BINDINGS = bind(about="close")

    def __init__(self, card: Card, rules: Rules, side: Side | None = None) -> None:
        super().__init__({card_name(card): section_lines(card_help.explain(card, rules))}, width=76)
        self._face = CardRow([card], side=side)

    def compose_body(self) -> ComposeResult:
        yield self._face
        yield from super().compose_body()
