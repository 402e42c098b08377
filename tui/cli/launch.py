"""Starts the application on this terminal, and reports how it ended."""

import gc
import sys
from typing import TYPE_CHECKING

import click
import platformdirs
from msgspec.structs import replace

from engine.table.pace import Pace
from tui.cli.flags import checked_name
from tui.context import Context, Folders
from tui.settings import Settings

if TYPE_CHECKING:
    from tui.app import Opening


def user_folders() -> Folders:
    return Folders(
        platformdirs.user_config_path("uno-tui", False), platformdirs.user_data_path("uno-tui", False)
    )


def make_context(name: str | None, pace: Pace | None, ascii: bool | None, seed: int | None = None) -> Context:
    """The player's settings, with these flags on top."""
    flags = {"name": name if name is None else checked_name(name), "pace": pace, "ascii": ascii}
    settings = replace(Settings(), **{flag: value for flag, value in flags.items() if value is not None})
    return Context(settings, user_folders(), seed=seed)


def launch(context: Context, opening: "Opening") -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise click.ClickException("this needs a terminal; run it in one, or over SSH with ssh -t")
    gc.disable()  # while importing, which makes many objects and no garbage
    from tui import terminal
    from tui.app import Mistake, UnoApp

    async def open_guarded(app: UnoApp) -> None:
        terminal.end_on_signals(app.exit)
        await opening(app)
        # What was made so far lives as long as the process, so the collector need never look at it.
        gc.freeze()
        gc.enable()

    terminal.tolerate_stray_bytes()
    app = UnoApp(context, open_guarded)
    app.run()
    if isinstance(app.failure, Mistake):
        raise click.ClickException(str(app.failure))
    if app.failure:
        raise click.ClickException(_apology(app.failure, context))
    if app.farewell:
        click.echo(app.farewell)


def _apology(failure: Exception, context: Context) -> str:
    import traceback

    apology = "sorry, the game ran into a fault and had to stop."
    if context.folders is None:
        return apology
    report = context.folders.data / "crash.txt"
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text("".join(traceback.format_exception(failure)), encoding="utf-8")
    except OSError:
        return f"{apology} ({failure!r})"
    return f"{apology} Every move is saved. The details are in {report}"
