"""The gallery: each preset's deck, with every card's help under that preset."""

from collections import Counter
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center
from textual.geometry import Size
from textual.reactive import var

from engine.game.cards import SIDE_COLORS, Card, Side
from engine.game.rules import PRESETS, Rules, deck_of
from tui.dialogs.help import AboutCard
from tui.dialogs.text_dialog import section_lines
from tui.drawing.faces import SMALL, TINY
from tui.text import card_help
from tui.text.cards import card_name
from tui.text.lines import dim, strong
from tui.text.rules import preset_name
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.card_details import CardDetails
from tui.widgets.card_grid import CardGrid, Grid, Tile, faces_on
from tui.widgets.menu import stepped
from tui.widgets.page import Page
from tui.widgets.tab_bar import TabBar

_OTHER_LINES = 17  # for the bars, the tabs and the help


class Tab(NamedTuple):
    """A preset's deck, or one side of it."""

    name: str
    rules: Rules
    side: Side = "light"

    def copies(self) -> Counter[Card]:
        return faces_on(deck_of(self.rules), self.side)


def _tabs_of(rules: Rules) -> list[Tab]:
    if rules.deck != "flip":
        return [Tab(preset_name(rules), rules)]
    return [Tab(f"{preset_name(rules)} {side}", rules, side) for side in SIDE_COLORS]


TABS = [tab for rules in PRESETS.values() for tab in _tabs_of(rules)]


def _grid_of(copies: Counter[Card], side: Side, terminal: Size) -> Grid:
    """A row for each color: of cards where they fit, or else of chips."""
    tiles = [Tile(card, [dim(f"×{count}")], side=side) for card, count in copies.items()]
    rows = [list(row) for _, row in groupby(tiles, attrgetter("card.color"))]
    for size in SMALL, TINY:
        width, height = (size.width + 1) * max(map(len, rows)), (size.height + 1) * len(rows)
        if width < terminal.width and height + _OTHER_LINES < terminal.height:
            return Grid(rows, size)
    # The names of Korbo's cards need a row to themselves.
    return Grid([list(row) for _, row in groupby(tiles, attrgetter("card.color", "card.traits.korbo"))])


class GalleryPage(Page):
    BINDINGS = bind(
        "confirm",
        "about",
        next="turn(1)",
        previous="turn(-1)",
        page_up="scroll_help(-1)",
        page_down="scroll_help(1)",
    )
    KEY_MEANINGS = {
        "next": "go to the next deck",
        "previous": "go to the deck before",
        "confirm": "read on, or go to the next card",
    }

    tab = var(TABS[0], init=False)

    def __init__(self) -> None:
        super().__init__()
        self._tab_bar, self._cards, self._details = (
            TabBar([tab.name for tab in TABS]),
            CardGrid(),
            CardDetails(),
        )
        self.watch_tab()

    @property
    def rules(self) -> Rules:
        return self.tab.rules

    @property
    def card(self) -> Card:
        assert self._cards.tile.card
        return self._cards.tile.card

    def compose_body(self) -> ComposeResult:
        yield from (self._tab_bar, self._cards, Center(self._details))

    def watch_tab(self) -> None:
        self._copies, self._tab_bar.active = self.tab.copies(), TABS.index(self.tab)
        self.title_bar.heading = [strong(self.tab.name), dim(f" · {self._copies.total()} cards")]
        following = Hint("next", stepped(TABS, self.tab, 1).name)
        self.key_bar.hints = Hint("left right up down", "card"), following, Hint("back", "back")
        self._show_cards()

    def on_mount(self) -> None:
        self.watch(self._cards, "cursor", self._show_details)

    def on_resize(self) -> None:
        self._show_cards()

    def _show_details(self) -> None:
        card = self.card
        title = strong(card_name(card)), dim(f" · {self._copies[card]} in the deck")
        lines = section_lines(card_help.explain(card, self.rules))
        self._details.show(card, [title, "", *lines], self.tab.side)

    def on_tab_bar_clicked(self, message: TabBar.Clicked) -> None:
        self.tab = TABS[message.tab]

    def action_turn(self, step: int) -> None:
        self.tab = stepped(TABS, self.tab, step)

    def action_scroll_help(self, pages: int) -> None:
        self._details.turn_pages(pages)

    def action_confirm(self) -> None:
        if self._details.has_more:
            self._details.turn_pages(1)
        else:
            self._cards.action_across(1)

    def action_about(self) -> None:
        AboutCard(self.card, self.rules, self.tab.side).open_alone()

    def _show_cards(self) -> None:
        """The cursor stays on its card, or in its place if this deck lacks the card."""
        old, new = self._cards.grid, _grid_of(self._copies, self.tab.side, self.app.size)
        if not old.rows:
            self._cards.show(new, 0)
            return
        cards, place = [tile.card for tile in new.tiles], old.row_and_column(self._cards.cursor)
        self._cards.show(new, cards.index(self.card) if self.card in cards else new.index_at(*place))
        self._show_details()
