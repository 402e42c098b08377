"""The gallery: every card, with its help under a preset."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Offset, Region, Size
from textual.reactive import reactive, var

from engine.game.cards import COLORS, Card
from engine.game.rules import PRESETS, Rules, deck_of
from tui.dialogs.help import AboutCard
from tui.dialogs.text_dialog import section_lines
from tui.drawing.canvas import Canvas
from tui.drawing.faces import SMALL, TINY, draw_card
from tui.table.widgets.hand import Hand, HandState, Place, Slot, slots_of
from tui.text import card_help
from tui.text.lines import Inked, dim, strong
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.card_row import CardRow
from tui.widgets.menu import stepped
from tui.widgets.page import Page
from tui.widgets.text import TextPane

_ROWS = [[Slot(card) for card in Card if card.color is color] for color in (*COLORS, None)]
_COLUMNS = max(map(len, _ROWS))
_OTHER_ROWS = 17  # for the bars and the help


class CardGrid(Hand):
    """A row for each color: of cards where they fit, or else of a folded hand's chips."""

    deck: reactive[frozenset[Card]] = reactive(frozenset)

    def places(self) -> list[list[Place]]:
        return [[*row] for row in _ROWS]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        size = _card_size(viewport)
        return len(_ROWS) * (size.height if size else 1)

    def draw(self, canvas: Canvas) -> None:
        if (size := _card_size(self.app.size)) is None:
            super().draw(canvas)
            return
        left = (canvas.width - (size.width + 1) * _COLUMNS + 1) // 2
        for row, slots in enumerate(_ROWS):
            for column, slot in enumerate(slots):
                at = Region(left + column * (size.width + 1), row * size.height, *size)
                draw_card(canvas, at, slot.card, slot.card not in self.deck, slot == self.state.cursor)
                canvas.spot(at, partial(self.Pointed, slot))
                if slot == self.state.cursor:
                    canvas.write(at.x - 1, at.y + at.height // 2, [Inked("▶", "accent")])
                    canvas.cursor = at.offset + Offset(1, at.height // 2)


def _card_size(terminal: Size) -> Size | None:
    for size in SMALL, TINY:
        if (
            size.height * len(_ROWS) + _OTHER_ROWS < terminal.height
            and (size.width + 1) * _COLUMNS < terminal.width
        ):
            return size
    return None


class GalleryPage(Page):
    BINDINGS = bind(
        "confirm",
        "about",
        next="preset(1)",
        previous="preset(-1)",
        page_up="scroll_help(-1)",
        page_down="scroll_help(1)",
    )
    KEY_MEANINGS = {
        "next": "go to the next preset",
        "previous": "go to the preset before",
        "confirm": "read on, or go to the next card",
    }

    card = var(_ROWS[0][0].card)
    preset = var(next(iter(PRESETS)), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._grid, self._face, self._help = CardGrid(), CardRow(), TextPane()
        self._help.can_focus = False

    @property
    def rules(self) -> Rules:
        return PRESETS[self.preset]

    def compose_body(self) -> ComposeResult:
        yield from (self._grid, Horizontal(self._face, self._help))

    def watch_card(self) -> None:
        card, rules, deck = self.card, self.rules, deck_of(self.rules)
        facts = f" · {self.preset.title()} · {len(deck.cards)} in the deck"
        self.title_bar.heading = [strong("The cards"), dim(facts)]
        following = Hint("next", f"{stepped(list(PRESETS), self.preset, 1)} rules")
        self.key_bar.hints = Hint("left right up down", "card"), following, Hint("back", "back")
        self._grid.state, self._grid.deck = HandState(slots_of(list(Card)), Slot(card)), frozenset(deck.faces)
        self._face.cards = [card]
        title = (
            strong(card_help.title(card)),
            dim(f" · {deck.copies(card)} in the deck" * (card in deck.faces)),
        )
        self._help.lines = [title, "", *section_lines(card_help.explain(card, rules))]
        if self._help.max_scroll_y:  # it may fit without its empty lines
            self._help.lines = [line for line in self._help.lines if line]
        self._help.scroll_to(y=0, animate=False)

    watch_preset = watch_card

    def on_hand_pointed(self, message: Hand.Pointed) -> None:
        assert message.place is not None
        self.card = message.place.card

    def action_preset(self, step: int) -> None:
        self.preset = stepped(list(PRESETS), self.preset, step)

    def action_scroll_help(self, pages: int) -> None:
        self._help.scroll_relative(y=pages * self._help.size.height, animate=False)

    def action_confirm(self) -> None:
        if self._help.scroll_y < self._help.max_scroll_y:
            self.action_scroll_help(1)
        else:
            self._grid.action_move(1, 0)

    def action_about(self) -> None:
        AboutCard(self.card, self.rules).open_alone()
