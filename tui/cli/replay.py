"""`uno replay`: look at recorded games."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click
import msgspec

from engine.game.match import Match
from engine.records.format import FORMAT_1, BadRecord
from engine.records.journal import RECORD_ERRORS, read_record
from engine.records.replay import Replay
from engine.table.pace import Pace
from tui.cli.flags import ascii_flag, pace_flag
from tui.cli.launch import launch, make_context
from tui.text.errors import record_error, record_fault

if TYPE_CHECKING:
    from tui.app import UnoApp


files_argument = click.argument(
    "files", nargs=-1, type=click.Path(readable=False, path_type=Path), metavar="[FILE]..."
)


@click.command("replay")
@files_argument
@click.option("--json", is_flag=True, help="Print each record's last position, one line a file.")
@pace_flag
@ascii_flag
def command(files: Sequence[Path], json: bool, pace: Pace | None, ascii: bool | None) -> None:
    """Step through a recorded game. With several, or none, choose from a list."""
    if json:
        print_each(files, _print_position)
    view(files, pace, ascii)


def print_each(files: Sequence[Path], print_line: Callable[[Path], bool]) -> NoReturn:
    """`print_line` says whether the file was sound."""
    if not files:
        raise click.UsageError("--json needs a FILE.")
    sound = [print_line(path) for path in files]
    sys.exit(0 if all(sound) else 1)


def view(files: Sequence[Path], pace: Pace | None, ascii: bool | None, review: bool = False) -> None:
    """One file opens in the viewer or the review. Several are listed, and with none, History opens."""
    from engine.history.replay import open_replay

    try:
        for path in files:
            path.stat()
        replay = open_replay(path) if len(files) == 1 else None
    except RECORD_ERRORS as fault:
        raise click.ClickException(record_error(path, fault)) from None
    if review and replay and replay.whole and not replay.finished:
        from tui.text.tips import NO_REVIEW

        raise click.ClickException(f"{path}: {NO_REVIEW}")

    async def opening(app: "UnoApp") -> None:
        from tui.navigation import OpenReplay, OpenReview

        if replay:
            app.post_message(OpenReview(replay.data) if review else OpenReplay(replay))
        else:
            from tui.history.screen import HistoryPage

            app.open(HistoryPage(files))

    launch(make_context(None, pace, ascii), opening)


def _print_position(path: Path) -> bool:
    replay = error = None
    try:
        replay = Replay(read_record(path))
        replay.to_end()
    except RECORD_ERRORS as fault:
        error = report_fault(path, fault)
    position = _position(replay.match if replay else None)
    if replay and replay.header.format == FORMAT_1:
        del position["out"], position["side"]
    click.echo(msgspec.json.encode({**position, "error": error}))
    return error is None


def report_fault(path: Path, fault: Exception) -> dict[str, object]:
    """Tells it on stderr, and returns it as the `error` of a line of JSON."""
    click.echo(f"uno: {record_error(path, fault)}", err=True)
    return {"line": fault.line if isinstance(fault, BadRecord) else None, "reason": record_fault(fault)}


def _position(match: Match | None) -> dict[str, object]:
    """Before the first deal, there is nothing but scores."""
    round = match.round if match else None
    return {
        "turn": round and round.turn,
        "direction": round and round.direction,
        "color": round and round.color,
        "top": round and round.top,
        "hands": [sorted(card.whole for card in hand) for hand in round.hands] if round else [],
        "stacks": [stack.count if stack else 0 for stack in round.stacks] if round else [],
        "marks": [len(marks) for marks in round.marks] if round else [],
        "exposed": sorted(round.exposed) if round else [],
        "winner": match.result.winner if match and match.result else None,
        "scores": match.scores if match else [],
        "out": round.out if round else [],
        "side": round.side if round else "light",
    }
