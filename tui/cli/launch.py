"""Starts the application on this terminal, and reports how it ended."""

import os
import sys
import traceback
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from engine.table.pace import Pace
from tui import finish_starting
from tui.cli.flags import checked_name
from tui.context import Context, Lan, user_folders
from tui.storage import settings_file, setup
from tui.terminal.capabilities import can_draw

if TYPE_CHECKING:
    from tui.app import Opening


class UnfitTerminal(click.ClickException):
    """The game cannot be drawn here."""


def make_context(name: str | None, pace: Pace | None, ascii: bool | None, seed: int | None = None) -> Context:
    """The player's settings, with these flags on top. Raises `BadFile`."""
    folders = user_folders()
    stored = settings_file.load(folders.settings)
    flags = {"name": name if name is None else checked_name(name), "pace": pace, "ascii": ascii}
    settings = replace(stored, **{flag: value for flag, value in flags.items() if value is not None})
    return Context(settings, folders, seed=seed, lan=_lan, setup=setup.load(folders.setup))


def _lan() -> Lan:
    from net.address import DEFAULT_PORT
    from net.discovery.mdns import Mdns

    return Lan(Mdns(), "", DEFAULT_PORT)


def launch(context: Context, opening: "Opening") -> None:
    """`opening` may raise a `ClickException`, to end with that line for the terminal."""
    _check_terminal()
    from tui.app import UnoApp
    from tui.keys import Keymap
    from tui.terminal import driver, job_control

    async def open_first_screen(app: UnoApp) -> None:
        driver.end_on_signals(app.exit)
        await opening(app)
        await app.drawn.wait()
        finish_starting(save_memory=context.remote)

    def ctrl_z_suspends() -> bool:
        """Not in a network game, where friends would be left waiting, nor if the player has bound the key."""
        bound = Keymap(context.settings.keys).action("ctrl+z")
        return not (context.remote or bound or job_control.uses_network())

    if driver.needs_ascii():
        context.settings = replace(context.settings, ascii=True)  # for this run alone
    driver.detect_colors()
    app = UnoApp(context, open_first_screen)
    driver.install(app, ctrl_z_suspends)
    app.run()
    if isinstance(app.failure, click.ClickException):
        raise app.failure
    if app.failure:
        raise click.ClickException(_apology(app.failure, context)) from app.failure
    if app.farewell:
        click.echo(app.farewell)


def _check_terminal() -> None:
    if not (sys.stdin.isatty() and sys.__stderr__ and sys.__stderr__.isatty()):
        raise UnfitTerminal("this needs a terminal; run it in one, or over SSH with ssh -t")
    term = os.environ.get("TERM", "")
    if sys.platform != "win32" and not can_draw(term):
        raise UnfitTerminal(
            f"this needs a terminal that can move its cursor, but TERM is {term.strip() or 'not set'};"
            " try TERM=xterm-256color"
        )


def _apology(failure: BaseException, context: Context) -> str:
    apology = "sorry, the game ran into a fault and had to stop."
    if context.folders is None:
        return apology
    report = context.folders.data / "crash.txt"
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text("".join(traceback.format_exception(failure)), encoding="utf-8")
    except OSError:
        return f"{apology} ({failure!r})"
    return f"{apology} The details are in {report}"
