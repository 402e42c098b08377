"""The lobby's right side: the rules, and how the table is run."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.game.options import choices_of
from engine.game.rules import PRESETS, Rules, why_unplayable
from engine.table import commands
from engine.table.updates import Invite
from tui.dialogs.question import ask_number
from tui.lobby.deck_summary import deck_changes
from tui.lobby.option_text import CAUSES, GROUPS, option_help, option_value, why_no_effect
from tui.lobby.rule_sets import RuleSets
from tui.table.owner_menu import pace_row, step_option, timer_row
from tui.table.session import TableSession
from tui.text.lines import Inked, Line, dim
from tui.text.rules import OPTION_HELP, preset_name, value_name
from tui.text.table import PACE_HELP, TIMER_HELP
from tui.widgets.menu import Row, stepped

_CHOICES = choices_of(Rules)
# Where left and right stop in a long range; Enter takes any number.
_STOPS: dict[str, Sequence[int]] = {
    "target_score": (0, 100, 200, 300, 500, 750, 1000, 2000, 5000),
    "move_limit": (10, 50, 100, 200, 500, 1000, 2000, 5000, 10_000),
    "mercy": (0, 12, 15, 20, 25, 30, 40, 50),
}


class RuleRows:
    """The rows for the table as it is now."""

    def __init__(self, session: TableSession, sets: RuleSets, open_deck: Callable[[], None]) -> None:
        self._session = session
        self._sets = sets
        self._open_deck = open_deck
        self._table = table = session.update.table
        self._changes = table.rules.changes()
        reason = why_unplayable(table.rules, len(table.seats))
        self._causes = CAUSES.get(reason, ()) if reason else ()

    def all(self) -> list[Row]:
        rows = [self._sets.first_row()]
        if self._table.invite:
            rows += self._table_rows(self._table.invite)
        for title, names in GROUPS.items():
            rows.append(_heading(title))
            rows += (self._deck_row() if name == "cards" else self._option_row(name) for name in names)
        return rows + self._sets.last_rows()

    def _table_rows(self, invite: Invite) -> list[Row]:
        session = self._session
        switch_tips = partial(step_option, session, "tips", (False, True))
        rows = [
            replace(timer_row(session), help=TIMER_HELP),
            replace(pace_row(session), help=PACE_HELP),
            Row("Tips", None, value_name(self._table.tips), switch_tips, "Players can ask for a good move."),
        ]
        if invite.ssh_switch:
            on, switch = value_name(bool(invite.ssh_port)), commands.SwitchSsh(not invite.ssh_port)
            help = "Lets friends in over SSH, with nothing installed. They get the game and nothing else."
            rows.append(Row("SSH guests", None, on, lambda step: session.send(switch), help))
        return rows if session.owns else [replace(row, step=None) for row in rows]

    def _deck_row(self) -> Row:
        rules = self._table.rules
        offer = "Change how many there are of any card, or make your own."
        help = offer if self._session.owns else "Look at every card in the deck."
        if rules.cards:
            help = f"Changed: {deck_changes(rules)}."
        return Row("The deck…", self._open_deck, [self._value("cards")], help=help)

    def _option_row(self, name: str) -> Row:
        rules, title = self._table.rules, OPTION_HELP[name][0]
        label: Line = title
        value, help = [self._value(name)], [Inked(option_help(rules, name), "text")]
        if no_effect := why_no_effect(rules, name):
            label, help = [dim(title)], [Inked(no_effect, "text")]
            value = [dim("(no effect) "), value[0] if name in self._changes else dim(value[0].text)]
        if name in self._changes:
            help.append(dim(f" {preset_name(rules)}: {option_value(PRESETS[rules.preset], name)}."))
        if not self._session.owns:
            return Row(label, value=value, help=help)
        ask = partial(ask_number, title, getattr(rules, name), _CHOICES[name], partial(self._set, name))
        return Row(label, ask if name in _STOPS else None, value, partial(self._step, name), help)

    def _value(self, name: str) -> Inked:
        rules = self._table.rules
        shown = option_value(rules, name)
        unused = name in ("korbo_cards", "cards") and not getattr(rules, name)  # so it is no cause
        if name in self._causes and not unused:
            return Inked(f"! {shown}", "bad")
        return Inked(f"* {shown}", "accent") if name in self._changes else Inked(shown, "text")

    def _set(self, name: str, value: object) -> None:
        self._sets.use(replace(self._session.update.table.rules, **{name: value}))

    def _step(self, name: str, step: int) -> None:
        value = getattr(self._session.update.table.rules, name)
        choices = sorted({value, *_STOPS[name]}) if name in _STOPS else _CHOICES[name]
        self._set(name, stepped(choices, value, step))


def _heading(title: str) -> Row:
    return Row([Inked("── ", "faint"), dim(title), Inked(" ──", "faint")], heading=True)
