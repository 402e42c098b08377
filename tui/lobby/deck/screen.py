"""The deck as cards with their counts, to look at or to change."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.geometry import Size

from engine.game.cards import SIDE_COLORS, Card, Side
from engine.game.cards.changes import ADDABLE, MAX_OWN_CARDS
from engine.game.cards.definition import KNOWN, TRAITS, Definition
from engine.game.options import choices_of
from engine.game.refusals import Reason
from engine.game.rules import Rules, deck_of
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.help import AboutCard
from tui.dialogs.question import ask_number
from tui.dialogs.text_dialog import section_lines
from tui.drawing.faces import MEDIUM, SMALL, TINY
from tui.lobby.deck import edits, text
from tui.lobby.deck.editor import CardEditor, ask_to_delete
from tui.text import card_help
from tui.text.cards import face_name
from tui.text.lines import Inked, Line, count, dim, strong
from tui.text.refusals import refusal_text
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.card_details import CardDetails
from tui.widgets.card_grid import CardGrid, Grid, Tile, faces_on
from tui.widgets.menu import Row
from tui.widgets.page import Page
from tui.widgets.text import Caption

_COPIES = choices_of(Definition)["copies"]
_KNOWN_KEYS = sorted(ADDABLE, key=lambda key: (not KNOWN[key].colored, TRAITS[key].korbo))
_NEW = Tile(None, [strong("New")], sign="+")
_RESET = Tile(None, "Reset", sign="←")
_SIGNS = {"+": 1, "=": 1, "-": -1}  # unless a player has given one another meaning
_MOST_COLUMNS = 13  # the classic colored cards fill the first row


class DeckPage(Page):
    BINDINGS = bind(
        "confirm",
        "about",
        "digit",
        add="step(1)",
        remove="step(-1)",
        add_bot="new_card",
        page_up="scroll_help(-1)",
        page_down="scroll_help(1)",
    )
    KEY_MEANINGS = {
        "confirm": "type a card's count, or edit a card of your own",
        "digit": "type a card's count",
        "add": "put in one more",
        "remove": "take one out",
        "add_bot": "make a card of your own",
    }

    def __init__(self, rules: Rules, change: Callable[[Rules], None] | None) -> None:
        """`change` is given each new set of rules. Without it, the viewer may only look."""
        super().__init__()
        self._change = change
        self._cards, self._details = CardGrid(), CardDetails()
        self._notice_line = Caption(classes="help")
        self._typed = ""  # the last key's character
        self._take(rules)

    @property
    def rules(self) -> Rules:
        return self._rules

    def show(self, rules: Rules) -> None:
        """Also for when someone else has changed them."""
        self._take(rules)
        self._show_details()

    def compose_body(self) -> ComposeResult:
        yield from (self._cards, self._notice_line, Center(self._details))

    def menu_rows(self) -> tuple[Line, list[Row]]:
        rows = [Row("Make a card of your own", self.action_new_card)] * (not self._why_locked())
        return "", rows + [Row("Reset the deck", self._ask_to_reset)] * (_RESET in self._tiles)

    def on_mount(self) -> None:
        self.watch(self._cards, "cursor", self._show_details)

    def on_resize(self) -> None:
        self._cards.show(_grid_of(self._tiles, self.app.size), self._cards.cursor)

    def on_key(self, event: events.Key) -> None:
        self._typed = event.key
        if event.character in _SIGNS and not self.app.keymap.action(event.key):
            self.action_step(_SIGNS[event.character])

    def watch_notice(self) -> None:
        self._notice_line.line = self.notice

    def _show_details(self) -> None:
        tile = self._cards.tile
        if card := tile.card:
            usual = None if card.face in self._own else self._usual[card.face]
            heading = text.card_heading(card, self._copies[card.face], usual)
            sections = card_help.explain(card, self._rules_with(card))
            self._details.show(card, [heading, "", *section_lines(sections)], tile.side)
        elif tile == _NEW:
            self._details.show(None, [[strong("A card of your own")], "", text.NEW_CARD_HELP])
        else:
            self._details.show(None, [[strong("Back to the usual deck")], "", text.RESET_HELP])
        self.key_bar.hints = self._hints()

    def action_confirm(self) -> None:
        tile = self._cards.tile
        if tile == _NEW:
            self.action_new_card()
        elif tile.card is None:
            self._ask_to_reset()
        elif self._why_locked():
            self.action_about()
        elif tile.card.face in self._own:
            self.app.open(CardEditor(self.rules, tile.card.face, self._apply))
        else:
            self._ask_copies(tile.card)

    def action_digit(self) -> None:
        if (card := self._cards.tile.card) and not self._refuse(self._why_locked()):
            self._ask_copies(card, self._typed)

    def action_step(self, step: int) -> None:
        if not (card := self._cards.tile.card) or self._refuse(self._why_locked()):
            return
        copies = self._copies[card.face] + step
        if copies in _COPIES:
            self._refuse(self._set_copies(card.face, copies))
        elif copies > 0:
            self._refuse(text.TOO_MANY_COPIES)
        elif card.face in self._own:
            ask_to_delete(face_name(card), partial(self._apply, edits.without(self.rules, card.face)))

    def action_new_card(self) -> None:
        full = text.TOO_MANY_OWN if len(self._own) >= MAX_OWN_CARDS else None
        if not self._refuse(self._why_locked() or full):
            self.app.open(CardEditor(self.rules, None, self._apply))

    def action_about(self) -> None:
        if card := self._cards.tile.card:
            AboutCard(card, self._rules_with(card), self._cards.tile.side).open_alone()

    def action_scroll_help(self, pages: int) -> None:
        self._details.turn_pages(pages)

    def _take(self, rules: Rules) -> None:
        self._rules = rules
        if rules.deck == "flip":
            cards, self._copies = _both_sides(rules)
            self._own, self._usual = {}, self._copies
        else:
            self._own = edits.own_cards(rules)
            self._copies, self._usual = edits.copies_in(rules), edits.usual_copies(rules)
            keys = [*_KNOWN_KEYS, *self._own]
            cards = [(edits.card_of(rules, key, place), "light") for place, key in enumerate(keys)]
        self._tiles = [
            *(self._tile_of(card, side) for card, side in cards if self._is_listed(card.face)),
            *[_NEW] * (not self._why_locked()),
            *[_RESET] * bool(self._change and rules.cards),
        ]
        changes = [Inked("*", "accent")] * bool(rules.cards)
        self.title_bar.heading = [strong("The deck"), dim(f" · {len(deck_of(rules).cards)} cards"), *changes]
        self.on_resize()

    def _is_listed(self, key: str) -> bool:
        """Cards that could be added are of no use to someone who only looks."""
        return bool(self._change or self._copies[key] or self._usual[key])

    def _tile_of(self, card: Card, side: Side) -> Tile:
        copies = self._copies[card.face]
        changed = card.face in self._own or copies != self._usual[card.face]
        return Tile(card, text.count_note(copies, changed), faded=not copies, side=side)

    def _rules_with(self, card: Card) -> Rules:
        """A card that is left out is explained as it would be played."""
        return self.rules if self._copies[card.face] else edits.with_copies(self.rules, card.face, 1)

    def _why_locked(self) -> str | None:
        if not self._change:
            return text.ONLY_LOOKING
        return refusal_text(Reason.FLIP_WITH_OTHER_CARDS) if self.rules.deck == "flip" else None

    def _refuse(self, problem: str | None) -> bool:
        """Shows the problem, and returns whether there is one."""
        if problem:
            self.notice = [Inked(problem, "bad")]
        return bool(problem)

    def _apply(self, rules: Rules, key: str | None = None) -> str | None:
        """Returns why the deck cannot be so, or None. The cursor goes to the card `key`."""
        assert self._change
        if reason := edits.broken_limit(self.rules, rules):
            return refusal_text(reason)
        if rules != self.rules:
            self.show(rules)
            self._change(rules)
        if key:
            self._cards.go([tile.card and tile.card.face for tile in self._tiles].index(key))
        return None

    def _set_copies(self, key: str, copies: int) -> str | None:
        return self._apply(edits.with_copies(self.rules, key, copies))

    def _ask_copies(self, card: Card, typed: str = "") -> None:
        title = f"{face_name(card)}: copies{' of each color' * bool(card.color)}"
        ask_number(title, self._copies[card.face], _COPIES, partial(self._set_copies, card.face), typed)

    def _ask_to_reset(self) -> None:
        def keep(cards: dict[str, Definition]) -> None:
            self._refuse(self._apply(replace(self.rules, cards=cards)))

        own, rows = edits.own_cards(self.rules), [Row("Keep my changes", nothing)]
        if len(own) < len(self.rules.cards):
            rows.append(Row("Put the counts back", partial(keep, own)))
        if own:
            rows.append(Row(f"Reset all, deleting {count(len(own), 'card')}", partial(keep, {})))
        Choice("Reset the deck?", rows).open()

    def _hints(self) -> list[Hint]:
        tile, back, move = self._cards.tile, Hint("back", "back"), Hint("left right up down", "card")
        if tile.card is None:
            return [Hint("confirm", "make a card" if tile == _NEW else "reset"), back, move]
        if self._why_locked():
            return [move, Hint("about", "explain"), back]
        counting = [Hint("add", "more"), Hint("remove", "less")]
        if tile.card.face in self._own:
            return [Hint("confirm", "edit"), *counting, Hint("add_bot", "new"), back, move]
        return [*counting, Hint("add_bot", "new"), back, move, Hint("digit", "count")]


def _both_sides(rules: Rules) -> tuple[list[tuple[Card, Side]], Counter[str]]:
    """One card of each key on each side, and the copies of each key on a side that has it."""
    deck, cards, copies = deck_of(rules), [], Counter[str]()
    for side, colors in SIDE_COLORS.items():
        counted = {face: n for face, n in faces_on(deck, side).items() if face.color in (colors[0], None)}
        copies |= Counter({face.face: number for face, number in counted.items()})
        for place, face in enumerate(counted):
            card = deck.card(f"{colors[place % len(colors)]}-{face.face}") if face.color else face
            cards.append((card, side))
    return cards, copies


def _grid_of(tiles: list[Tile], terminal: Size) -> Grid:
    """The largest cards that are all in sight, even if they must touch. Or else the smallest, to scroll."""
    lines = terminal.height - (18 if terminal.height >= 32 else 8)  # the rest are for the bars and the help

    def grid(size: Size, gap: int) -> Grid:
        fitting = max(1, (terminal.width - 2) // (size.width + gap))
        columns = min(fitting, _MOST_COLUMNS) if gap else fitting
        rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
        return Grid(rows, size, max(1, lines // (size.height + 1)), gap)

    grids = grid(MEDIUM, 1), grid(SMALL, 1), grid(TINY, 1), grid(TINY, 0)
    return next((each for each in grids if len(each.rows) * each.row_height <= lines), grid(TINY, 1))
