"""The lobby's right side: the rules, and how the table is run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.game.options import OptionError, choices_of, read_value
from engine.game.rules import OPTIONS, Rules
from engine.table import commands
from tui.dialogs.question import Question
from tui.lobby.rule_sets import RuleSets
from tui.table.session import TableSession
from tui.text.errors import choices_text, option_error
from tui.text.lines import Inked, Line
from tui.text.rules import OPTION_HELP, goal, value_name
from tui.widgets.menu import Row, stepped
from tui.widgets.text_box import TextBox

_CHOICES = choices_of(Rules)
# Where left and right stop in a long range; Enter takes any number.
_STOPS: dict[str, Sequence[int]] = {
    "target_score": (0, 100, 200, 300, 500, 750, 1000, 2000, 5000),
    "move_limit": (10, 50, 100, 200, 500, 1000, 2000, 5000, 10_000),
}
_TIMERS = (0, 10, 15, 30, 60, 120, 300)


def rule_rows(session: TableSession, sets: RuleSets) -> list[Row]:
    table = session.update.table

    def row(label: Line, value: Line, step: Callable[[int], object], help: str) -> Row:
        return Row(label, None, value, step if session.owns else None, help)

    def configure(**changes: Any) -> None:
        session.send(commands.Configure(**changes))

    def step_timer(step: int) -> None:
        configure(timer=stepped(_TIMERS, table.timer, step))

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
                row("SSH guests", value_name(bool(invite.ssh_port)), lambda step: session.send(switch), help)
            )
    return [*rows, *(_option_row(session, name) for name in OPTIONS), *sets.last_rows()]


def _option_row(session: TableSession, name: str) -> Row:
    rules = session.update.table.rules
    label, help = OPTION_HELP[name]
    shown = (
        goal(rules) if name == "target_score" and not rules.target_score else value_name(getattr(rules, name))
    )
    value = Inked(shown, "accent" if name in rules.changes() else "text")
    if not session.owns:
        return Row(label, value=[value], help=help)
    typed = partial(_ask_number, session, name) if name in _STOPS else None
    return Row(label, typed, [value], partial(_step, session, name), help)


def _set(session: TableSession, name: str, value: object) -> None:
    session.send(commands.Configure(replace(session.update.table.rules, **{name: value})))


def _step(session: TableSession, name: str, step: int) -> None:
    value = getattr(session.update.table.rules, name)
    choices = sorted({value, *_STOPS[name]}) if name in _STOPS else _CHOICES[name]
    _set(session, name, stepped(choices, value, step))


def _ask_number(session: TableSession, name: str) -> None:
    def submit(typed: str) -> str | None:
        try:
            _set(session, name, read_value(name, typed, _CHOICES[name]))
        except OptionError as error:
            return option_error(error)
        return None

    field = TextBox(limit=6, placeholder=f" now {getattr(session.update.table.rules, name)}")
    Question(OPTION_HELP[name][0], f"Type {choices_text(_CHOICES[name])}.", field, submit).open()
