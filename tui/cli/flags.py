"""The flags that several commands share, and what they come to."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from engine.bots.levels import Level
from engine.game.options import OptionError
from engine.game.rules import (
    CLASSIC,
    KORBO,
    MIN_PLAYERS,
    OFFICIAL,
    PRESETS,
    Rules,
    make_rules,
    preset_named,
    why_unplayable,
)
from engine.table.denials import Denied
from engine.table.pace import Pace
from engine.table.player_text import clean_name
from tui.context import user_folders
from tui.storage import rule_sets
from tui.storage.rule_sets import RuleSet
from tui.storage.toml_file import BadFile
from tui.text.errors import option_error, quoted
from tui.text.refusals import refusal_text

F = TypeVar("F", bound=Callable[..., Any])


def together(*flags: Callable[[Any], Any]) -> Callable[[F], F]:
    """One decorator for several flags, which --help lists in this order."""

    def add(command: F) -> F:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return add


ascii_flag = click.option("--ascii", is_flag=True, default=None, help="Draw with ASCII characters only.")
pace_flag = click.option("--pace", type=click.Choice(Pace, case_sensitive=False), help="How fast bots play.")
level_flag = click.option(
    "--level",
    type=click.Choice(Level, case_sensitive=False),
    default="normal",
    show_default=True,
    help="How well they play.",
)
# The arguments of `launch.make_context`.
screen_flags = together(
    click.option("--name", metavar="NAME", help="Your name at the table."), pace_flag, ascii_flag
)
# The arguments of `chosen_rules`.
rules_flags = together(
    click.option(
        "--rules", metavar="PRESET|NAME|FILE", help=f"{', '.join(PRESETS)}, a saved rule set, or a TOML file."
    ),
    click.option(
        "--set",
        "changes",
        multiple=True,
        metavar="OPTION=VALUE",
        help="Change one option, such as jump_in=on. Can be repeated.",
    ),
)


def checked_name(typed: str, flag: str = "--name") -> str:
    try:
        return clean_name(typed)
    except Denied as denied:
        raise click.BadParameter(refusal_text(denied.reason), param_hint=flag) from None


def typed_flags(*names: str) -> list[str]:
    """The running command's flags that were typed: of those with these parameters' names, or of all."""
    ctx = click.get_current_context()
    flags = {flag.name: flag.opts[0] for flag in ctx.command.params}
    typed = click.core.ParameterSource.COMMANDLINE
    return [flags[name] for name in names or flags if ctx.get_parameter_source(name) is typed]


def chosen_rules(rules: str | None, changes: Sequence[str], usual: Rules = CLASSIC) -> RuleSet:
    """What --rules and --set come to. It refuses only rules that no table could play."""
    pairs = []
    for change in changes:
        name, equals, value = change.partition("=")
        if not equals:
            raise click.BadParameter(f"{quoted(change)} needs a value, as in jump_in=on", param_hint="--set")
        pairs.append((name, value))
    base = RuleSet(usual) if rules is None else _named_rules(rules)
    try:
        chosen = make_rules(pairs, base.rules)
    except OptionError as error:
        raise click.ClickException(option_error(error)) from None
    check_playable(chosen, MIN_PLAYERS if chosen.teams == "off" else 2 * MIN_PLAYERS)
    return base if chosen == base.rules else RuleSet(chosen)


def check_playable(rules: Rules, players: int) -> None:
    if reason := why_unplayable(rules, players):
        raise click.ClickException(refusal_text(reason))


def _named_rules(typed: str) -> RuleSet:
    from tui.text.files import no_such_rules

    preset = preset_named(typed)
    if preset and preset in (CLASSIC, OFFICIAL, KORBO):  # a set may have had a later preset's name before it
        return RuleSet(preset)
    folder = user_folders().rule_sets
    if found := rule_sets.find(folder, typed):
        return rule_sets.read_saved(found)
    if preset:
        return RuleSet(preset)
    try:
        return RuleSet(rule_sets.read(Path(os.path.expanduser(typed))))  # noqa: PTH111 - never raises
    except BadFile as error:
        if typed and not isinstance(error.cause, FileNotFoundError):
            raise
    saved = [path.stem for path in rule_sets.saved(folder)]
    raise click.BadParameter(no_such_rules(typed, saved), param_hint="--rules")
