"""`uno admin`: look after the `uno serve` that this user runs on this machine."""

from functools import partial

import click
import msgspec

from engine.table.player_text import CHAT_CHARACTERS, printable
from net.admin import protocol as admin
from net.admin.client import ask, find_server
from net.admin.protocol import AdminFailure
from net.club_protocol import STANDINGS_SHOWN, Period
from tui.context import user_folders
from tui.text.admin import admin_failure_text, answer_lines

_PORT_HELP = "The server's port or SSH port, if several are running."


@click.group("admin", no_args_is_help=False)
def command() -> None:
    """Look after the uno serve that you run here.

    WHO is a name, a key's fingerprint, or an IP address.
    """


@command.command()
def who() -> None:
    """List who is on, and the tables."""
    _run(admin.Who(), admin.WhoIsOn)


@command.command()
@click.argument("text", nargs=-1, required=True)
def say(text: tuple[str, ...]) -> None:
    """Show TEXT to everyone."""
    _run(admin.Announce(_sendable(*text)), admin.Announced)


@command.command()
@click.argument("who", nargs=-1, required=True)
def kick(who: tuple[str, ...]) -> None:
    """Send WHO away. They lose their seats, and may come back."""
    _run(admin.Kick(_sendable(*who)), admin.Kicked)


@command.command()
@click.argument("who", nargs=-1, required=True)
def ban(who: tuple[str, ...]) -> None:
    """Kick WHO, and keep them out."""
    _run(admin.Ban(_sendable(*who)), admin.Banned)


@command.command()
@click.argument("who", nargs=-1, required=True)
def unban(who: tuple[str, ...]) -> None:
    """Let WHO in again."""
    _run(admin.Unban(_sendable(*who)), admin.BanList)


@command.command()
def bans() -> None:
    """List the bans."""
    _run(admin.ListBans(), admin.BanList)


@command.command()
@click.argument("member", nargs=-1, required=True)
def link(member: tuple[str, ...]) -> None:
    """Make a link code for a MEMBER who has lost their key."""
    _run(admin.Link(_sendable(*member)), admin.Linking)


@command.command()
@click.argument("table")
def close(table: str) -> None:
    """Close TABLE, given by its id or its code."""
    _run(admin.Close(_sendable(table)), admin.Closed)


@command.command()
@click.option("--month", is_flag=True, help="For this month, not for all time.")
@click.option(
    "--top",
    type=click.IntRange(1, 10**9),
    default=STANDINGS_SHOWN,
    metavar="N",
    show_default=True,
    help="List no more.",
)
def standings(month: bool, top: int) -> None:
    """List the members by rating."""
    _run(admin.Rank(Period.MONTH if month else Period.ALL, top), admin.Ranking)


def _remember(ctx: click.Context, flag: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[f"admin.{flag.name}"] = value


_shared_flag = partial(click.Option, callback=_remember, expose_value=False)
for each in command, *command.commands.values():  # they count before a command's name and after it
    each.params += [
        _shared_flag(["--port"], type=click.IntRange(1, 65535), metavar="N", help=_PORT_HELP),
        _shared_flag(["--json"], is_flag=True, help="Print one JSON object."),
    ]


def _sendable(*words: str) -> str:
    """What is too long stays so, but not so long that the server would hang up."""
    return printable(" ".join(words))[: CHAT_CHARACTERS + 1]


def _run(action: admin.AdminAction, expected: type[admin.AdminAnswer]) -> None:
    flags = click.get_current_context().meta
    try:
        answer = ask(find_server(user_folders().network, flags.get("admin.port")), action, expected)
    except AdminFailure as failure:
        raise click.ClickException(admin_failure_text(failure)) from None
    click.echo(
        msgspec.json.encode(answer) if flags.get("admin.json") else "\n".join(answer_lines(action, answer))
    )
