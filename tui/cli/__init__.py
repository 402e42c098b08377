"""The `uno` command. Each subcommand is a module here, imported only when it is needed."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

import click
from msgspec.structs import replace

from tui import __version__
from tui.cli.flags import chosen_rules, rules_flags, screen_flags, typed_flags
from tui.cli.launch import launch, make_context
from tui.context import NoHomeFolder
from tui.storage import rule_sets
from tui.storage.toml_file import BadFile

if TYPE_CHECKING:
    from tui.app import UnoApp

COMMANDS = ("play", "host", "join", "serve", "admin", "replay", "review", "simulate", "rules")


class _Commands(click.Group):
    """It is given empty commands, from whose names click suggests one for a typing mistake."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"tui.cli.{cmd_name}").command
        return command


def _normalized(word: str) -> str:
    return word.strip().lower()


@click.group(
    cls=_Commands,
    commands=[click.Command(name) for name in COMMANDS],
    invoke_without_command=True,
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": _normalized},
)
@click.version_option(__version__, message="uno %(version)s")
@rules_flags
@screen_flags
@click.pass_context
def uno(ctx: click.Context, /, rules: str | None, changes: Sequence[str], **screen: Any) -> None:
    """UNO in the terminal: against bots, on a LAN, and over SSH. With no command, the home screen."""
    if ctx.invoked_subcommand:
        if flags := typed_flags():
            raise click.UsageError(f"put {flags[0]} after {ctx.invoked_subcommand}, not before it.")
        return
    context = make_context(**screen)
    assert context.folders is not None
    saved_sets = context.folders.rule_sets
    # The file may have been edited since the last game.
    if context.setup.rules_name and (found := rule_sets.load(saved_sets, context.setup.rules_name)):
        context.setup = replace(context.setup, rules=found.rules, rules_name=found.name)
    if rules is not None or changes:
        context.rules, context.rules_name = chosen_rules(rules, changes, context.setup.rules)
    launch(context, _home)


async def _home(app: "UnoApp") -> None:
    from tui.home.screen import HomePage

    app.open(HomePage())


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # stderr already escapes what its encoding lacks
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(uno.main(prog_name="uno", standalone_mode=False))
    except click.ClickException as mistake:
        line = mistake.format_message()
        if isinstance(mistake, click.UsageError) and not isinstance(mistake, click.BadParameter):
            line += f" See '{mistake.ctx.command_path if mistake.ctx else 'uno'} --help'."
        _fail(line, mistake.exit_code)
    except (BadFile, NoHomeFolder) as error:
        from tui.text.files import NO_HOME, file_error

        _fail(file_error(error) if isinstance(error, BadFile) else NO_HOME)
    except OSError as error:  # such as a full disk under stdout; click itself deals with a closed pipe
        click.echo(f"uno: {error if error.filename else error.strerror or error}", err=True)
        os._exit(1)  # a usual exit would flush stdout, and fail again
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int = 1) -> NoReturn:
    line = " ".join(message.split())
    click.echo("uno: " + "".join(filter(str.isprintable, line)), err=True)
    sys.exit(status)
