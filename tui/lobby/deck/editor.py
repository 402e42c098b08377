"""Makes or changes a card of one's own, with its face and help shown as it is built."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup
from textual.widgets import Input

from engine.game.cards import Card, defined_card, names_of
from engine.game.cards.changes import MAX_NAME
from engine.game.cards.definition import PROPERTIES, Definition
from engine.game.options import Choices, choices_of
from engine.game.rules import Rules, deck_of
from engine.table.player_text import printable
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.help import AboutCard
from tui.dialogs.question import ask_number
from tui.dialogs.text_dialog import section_lines
from tui.lobby.deck import edits, text
from tui.text import card_help
from tui.text.lines import Inked, dim, strong
from tui.text.rules import value_name
from tui.widgets.bars import Hint
from tui.widgets.bindings import bind
from tui.widgets.card_details import CardDetails
from tui.widgets.menu import FollowsCursor, Menu, Row, heading, stepped
from tui.widgets.menu_page import MenuPage
from tui.widgets.page import Page
from tui.widgets.text import Caption
from tui.widgets.text_box import TextBox

# An amount of 0 turns its property off.
_CHOICES: dict[str, Choices] = {
    field: range(choices.stop) if isinstance(choices, range) else choices
    for field, choices in choices_of(Definition).items()
}
_POINT_STOPS = _CHOICES["points"][::5]


def ask_to_delete(name: str, delete: Callable[[], object]) -> None:
    Choice("Delete this card?", [Row("Keep it", nothing), Row("Delete it", delete)], name).open()


class FieldMenu(Menu):
    BINDINGS = bind(add="step(1)")

    def action_cursor_up(self) -> None:
        if not self.highlighted:
            raise SkipAction  # so that the page goes to the name
        super().action_cursor_up()


class CardEditor(Page, FollowsCursor):
    BINDINGS = bind("about", up="go_to_name", previous="go_to_name", down="go_to_menu", next="go_to_menu")
    KEY_MEANINGS = {**MenuPage.KEY_MEANINGS, "add": "change the row", "about": "show the card's whole help"}

    def __init__(
        self, rules: Rules, key: str | None, apply: Callable[[Rules, str | None], str | None]
    ) -> None:
        """`key` is None for a new card. `apply` takes new rules and the card's key, or says why it cannot."""
        super().__init__()
        self._key, self._apply = key, apply
        self._title_hints = self.title_bar.hints
        self._original_rules, self._other_rules = rules, edits.without(rules, key)
        self._original = self._draft = rules.cards[key] if key else Definition()
        self._draft_key = self._key_for(self._draft.name)
        self._name_label = Caption("Name", classes="label")
        self._name_box = TextBox(self._draft.name, MAX_NAME, f" {text.UNNAMED}")
        self._menu, self._details, self._help = FieldMenu(), CardDetails(), Caption(classes="help")

    @property
    def rules(self) -> Rules:
        """With the card as it is now."""
        return self._rules_with(self._draft)

    def compose_body(self) -> ComposeResult:
        name = HorizontalGroup(self._name_label, self._name_box, classes="card-name")
        yield Container(Container(name, self._menu, id="form"), self._details, id="editor")
        yield self._help

    def on_mount(self) -> None:
        self._show_card()
        self.set_focus(self._menu if self._key else self._name_box)

    def on_resize(self) -> None:
        self._show_details()

    def on_descendant_focus(self) -> None:
        typing = self.focused is self._name_box
        self.title_bar.hints = () if typing else self._title_hints  # the box takes their keys
        self._name_label.line = [Inked("Name", "accent" if typing else "dim")]
        self.follow_cursor()

    def follow_cursor(self) -> None:
        row = self._menu.row if self.focused is self._menu else None
        if row is None:
            hints = [Hint("confirm", "go on")]
        elif row.step:
            hints = [Hint("left right", "change"), Hint("last", "finish")]
        else:
            hints = [Hint("confirm", "choose")]
        more = [Hint("up down", "move"), Hint("about", "whole help")] * bool(row)
        self.key_bar.hints = [*hints, Hint("back", "back"), *more]
        self.watch_notice()

    def watch_notice(self) -> None:
        row = self._menu.row if self.focused is self._menu else None
        self._help.line = self.notice or (row.help if row else text.NAME_HELP)
        self._help.set_class(bool(self.notice), "-notice")

    def on_input_changed(self, event: Input.Changed) -> None:
        name = "".join(filter(str.isprintable, printable(event.value)))[:MAX_NAME]
        self._set("name", name.strip())

    def on_input_submitted(self) -> None:
        self.action_go_to_menu()
        if self._draft == Definition():  # so that Enter alone gets through
            self._menu.action_last()

    def action_go_to_name(self) -> None:
        self.set_focus(self._name_box)

    def action_go_to_menu(self) -> None:
        self._menu.go(0)
        self.set_focus(self._menu)

    def action_about(self) -> None:
        AboutCard(*self._preview()).open_alone()

    def leave(self) -> None:
        if self._draft == self._original:
            super().leave()
            return
        rows = [
            Row(self._save_label, self._save),
            Row("Go on editing", nothing),
            Row("Drop the changes" if self._key else "Throw it away", super().leave),
        ]
        Choice("Keep this card?", rows).open()

    @property
    def _save_label(self) -> str:
        return "Keep the changes" if self._key else "Add it to the deck"

    def _key_for(self, name: str) -> str:
        if self._key and name == self._original.name:
            return self._key
        return edits.key_for(name or text.UNNAMED, edits.own_cards(self._other_rules))

    def _rules_with(self, draft: Definition) -> Rules:
        if (key := self._draft_key) == self._key:
            return edits.with_card(self._original_rules, key, draft)
        return edits.with_card(self._other_rules, key, replace(draft, name=draft.name or text.UNNAMED))

    def _preview(self) -> tuple[Card, Rules]:
        """The card, and rules that have it in their deck."""
        rules = self._rules_with(replace(self._draft, copies=self._draft.copies or 1))
        return edits.card_of(rules, self._draft_key), rules

    def _show_details(self) -> None:
        card, rules = self._preview()
        if self.size_classes(self.app.size)["-narrow"]:
            self._details.show(card, [card_help.what_it_does(card, rules)])
        else:
            self._details.show(card, section_lines(card_help.explain(card, rules)))

    def _show_card(self) -> None:
        self._show_details()
        total = dim(f" · deck of {len(deck_of(self.rules).cards)}")
        self.title_bar.heading = [strong("Your card" if self._key else "A new card"), total]
        self._menu.rows = [
            *map(self._field_row, PROPERTIES),
            heading(""),
            *map(self._field_row, ("colored", "copies", "points")),
            heading(""),
            *[Row("Delete this card", self._ask_to_delete, help="It asks first.")] * bool(self._key),
            Row([strong(self._save_label)], self._save, help="You can edit it again at any time."),
        ]

    def _value(self, field: str) -> Any:
        return _points(self._draft) if field == "points" else getattr(self._draft, field)

    def _field_row(self, field: str) -> Row:
        (label, help), value, choices = text.FIELD_HELP[field], self._value(field), _CHOICES[field]
        if field in self._draft.properties:
            shown = Inked(value_name(value), "accent")
        elif field in PROPERTIES:
            shown = dim("off")
        else:
            shown = Inked(("colored" if value else "wild") if field == "colored" else str(value), "text")
        numeric = isinstance(choices, range)
        ask = partial(ask_number, label, value, choices, partial(self._set, field)) if numeric else None
        return Row(label, ask, [shown], partial(self._step, field), help)

    def _step(self, field: str, step: int) -> None:
        value = self._value(field)
        choices = sorted({_points(self._draft), *_POINT_STOPS}) if field == "points" else _CHOICES[field]
        self._set(field, stepped(choices, value, step))

    def _set(self, field: str, value: object) -> None:
        if value == self._value(field):
            return
        if field == "points" and value == _points(replace(self._draft, points=UNSET)):
            value = UNSET  # so that it goes on following the color
        self._draft = replace(self._draft, **{field: value})
        if field == "name":
            self._draft_key = self._key_for(self._draft.name)
        self._show_card()

    def _save(self) -> None:
        self._finish(self.rules, self._draft_key)

    def _ask_to_delete(self) -> None:
        ask_to_delete(self._draft.name, partial(self._finish, self._other_rules, None))

    def _finish(self, rules: Rules, key: str | None) -> None:
        if problem := self._apply(rules, key):
            self.notice = [Inked(problem, "bad")]
        else:
            super().leave()


def _points(definition: Definition) -> int:
    return defined_card(names_of("card", definition)[0], definition).points
