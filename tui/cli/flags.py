"""The flags that several commands share, and what they come to."""

import os
from collections.abc import Callable, Container, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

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
from tui.storage.toml_file import BadFile
from tui.text.errors import option_error, quoted
from tui.text.files import file_error, no_such_rules
from tui.text.refusals import refusal_text

F = TypeVar("F", bound=Callable[..., Any])


def checked_name(typed: str, flag: str = "--name") -> str:
    try:
        return clean_name(typed)
    except Denied as denied:
        raise click.BadParameter(refusal_text(denied.reason), param_hint=flag) from None


def given_flag(ctx: click.Context, among: Container[str | None] | None = None) -> str | None:
    """The first flag that was typed, of those whose parameters `among` names, or of all."""
    for flag in ctx.command.params:
        typed = ctx.get_parameter_source(flag.name or "") is click.core.ParameterSource.COMMANDLINE
        if typed and (among is None or flag.name in among):
            return flag.opts[0]
    return None


def rules_flags(command: F) -> F:
    """Gives the command `rules` and `changes`, for `chosen_rules`."""
    help = "Change one option, such as jump_in=on. Can be repeated."
    command = click.option("--set", "changes", multiple=True, metavar="OPTION=VALUE", help=help)(command)
    help = f"{', '.join(PRESETS)}, a saved rule set, or a TOML file."
    return click.option("--rules", metavar="PRESET|NAME|FILE", help=help)(command)


def ascii_flag(command: F) -> F:
    return click.option("--ascii", is_flag=True, default=None, help="Draw with ASCII characters only.")(
        command
    )


def pace_flag(command: F) -> F:
    return click.option("--pace", type=click.Choice(Pace, case_sensitive=False), help="How fast bots play.")(
        command
    )


def screen_flags(command: F) -> F:
    """Gives the command `name`, `pace` and `ascii`, for `launch.make_context`."""
    return click.option("--name", metavar="NAME", help="Your name at the table.")(
        pace_flag(ascii_flag(command))
    )


def chosen_rules(
    rules: str | None, changes: Sequence[str], usual: Rules = CLASSIC, players: int | None = None
) -> Rules:
    """Without `players`, only rules that no table could play are refused."""
    pairs = []
    for change in changes:
        name, equals, value = change.partition("=")
        if not equals:
            raise click.BadParameter(f"{quoted(change)} needs a value, as in jump_in=on", param_hint="--set")
        pairs.append((name, value))
    try:
        chosen = make_rules(pairs, usual if rules is None else _named_rules(rules))
    except OptionError as error:
        raise click.ClickException(option_error(error)) from None
    fewest = MIN_PLAYERS if chosen.teams == "off" else 2 * MIN_PLAYERS
    if reason := why_unplayable(chosen, players or fewest):
        raise click.ClickException(refusal_text(reason))
    return chosen


def _named_rules(typed: str) -> Rules:
    preset = preset_named(typed)
    if preset and preset in (CLASSIC, OFFICIAL, KORBO):
        return preset
    folder = user_folders().rule_sets
    if preset and not rule_sets.find(folder, typed):  # a set may have had its name before the preset did
        return preset
    path = rule_sets.find(folder, typed) or Path(os.path.expanduser(typed))  # noqa: PTH111 - never raises
    try:
        return rule_sets.read(path)
    except BadFile as error:
        if typed and not isinstance(error.cause, FileNotFoundError):
            raise click.ClickException(file_error(error)) from None
    saved = [path.stem for path in rule_sets.saved(folder)]
    raise click.BadParameter(no_such_rules(typed, saved), param_hint="--rules")
