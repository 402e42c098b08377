"""The `uno` command. Each subcommand is a module here, imported only when it is needed."""

import os
import sys
from importlib import import_module

import click

from tui import __version__

COMMANDS = ("play", "host", "join", "serve", "replay", "simulate", "rules")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"tui.cli.{cmd_name}").command
        return command


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, message="uno %(version)s")
@click.pass_context
def uno(ctx: click.Context) -> None:
    """UNO in the terminal: against bots, on a LAN, and over SSH."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("tui.cli.play").command)


def main() -> None:
    # Textual reads this when it is imported. At its 60 frames a second, quick keys wait for the next one.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    try:
        sys.exit(uno.main(prog_name="uno", standalone_mode=False))
    except click.ClickException as mistake:
        line = " ".join(mistake.format_message().split())
        if isinstance(mistake, click.UsageError) and not isinstance(mistake, click.BadParameter):
            line += f" See '{mistake.ctx.command_path if mistake.ctx else 'uno'} --help'."
        click.echo("uno: " + "".join(filter(str.isprintable, line)), err=True)
        sys.exit(mistake.exit_code)
    except click.Abort:
        sys.exit(130)
