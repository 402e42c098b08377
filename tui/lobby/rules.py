"""The lobby's right side: the rules, and how the table is run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.game.options import OptionError, choices_of, read_value
from engine.game.rules import OPTIONS, Rules
from engine.table import commands
from tui.dialogs.entry import Entry
from tui.lobby.rule_sets import RuleSets
from tui.table.seated import SeatedPage
from tui.text.errors import choices_text, option_error
from tui.text.lines import Inked, Line
from tui.text.rules import OPTION_HELP, goal, value_name
from tui.widgets.field import Field
from tui.widgets.menu import Row, stepped

_CHOICES = choices_of(Rules)
# Where left and right stop in a long range; Enter takes any number.
_STOPS: dict[str, Sequence[int]] = {
    "target_score": (0, 100, 200, 300, 500, 750, 1000, 2000, 5000),
    "move_limit": (10, 50, 100, 200, 500, 1000, 2000, 5000, 10_000),
}
_TIMERS = (0, 10, 15, 30, 60, 120, 300)


def rule_rows(page: SeatedPage, sets: RuleSets) -> list[Row]:
    table = page.latest.table

    def row(label: Line, value: Line, step: Callable[[int], object], help: str) -> Row:
        return Row(label, None, value, step if page.owns else None, help)

    def configure(**changes: Any) -> None:
        page.send(commands.Configure(**changes))

    def step_timer(step: int) -> None:
        configure(timer=_TIMERS[stepped(_TIMERS, table.timer, step)])

    rows = [sets.first_row()]
    if invite := table.invite:
        timer = f"{table.timer}s" if table.timer else "off"
        rows += [
            row("Turn timer", timer, step_timer, "When it runs out, a bot plays until the player is back."),
            row(
                "Tips",
                value_name(table.tips),
                lambda step: configure(tips=not table.tips),
                "Players can ask for a good move.",
            ),
        ]
        if invite.ssh_switch:
            switch = commands.SwitchSsh(not invite.ssh_port)
            help = "Lets friends in over SSH, with nothing installed. They get the game and nothing else."
            rows.append(
                row("SSH guests", value_name(bool(invite.ssh_port)), lambda step: page.send(switch), help)
            )
    return [*rows, *(_option_row(page, name) for name in OPTIONS), *sets.last_rows()]


def _option_row(page: SeatedPage, name: str) -> Row:
    rules = page.latest.table.rules
    label, help = OPTION_HELP[name]
    shown = (
        goal(rules) if name == "target_score" and not rules.target_score else value_name(getattr(rules, name))
    )
    value = Inked(shown, "accent" if name in rules.changes() else "text")
    if not page.owns:
        return Row(label, value=[value], help=help)
    typed = partial(_ask_number, page, name) if name in _STOPS else None
    return Row(label, typed, [value], partial(_step, page, name), help)


def _set(page: SeatedPage, name: str, value: object) -> None:
    page.send(commands.Configure(replace(page.latest.table.rules, **{name: value})))


def _step(page: SeatedPage, name: str, step: int) -> None:
    value = getattr(page.latest.table.rules, name)
    choices = sorted({value, *_STOPS[name]}) if name in _STOPS else _CHOICES[name]
    _set(page, name, choices[stepped(choices, value, step)])


def _ask_number(page: SeatedPage, name: str) -> None:
    def submit(typed: str) -> str | None:
        try:
            _set(page, name, read_value(name, typed, _CHOICES[name]))
        except OptionError as error:
            return option_error(error)
        return None

    field = Field(limit=6, placeholder=f" now {getattr(page.latest.table.rules, name)}")
    page.open_dialog(Entry(OPTION_HELP[name][0], f"Type {choices_text(_CHOICES[name])}.", field, submit))
