"""`uno review`: judge the decisions of a recorded game."""

from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from engine.records.journal import RECORD_ERRORS, read_record
from engine.review.findings import Review
from engine.review.match import review_of
from engine.table.pace import Pace
from tui.cli.flags import ascii_flag, pace_flag
from tui.cli.replay import files_argument, print_each, report_fault, view

_DIGITS = 4


@click.command("review")
@files_argument
@click.option("--json", is_flag=True, help="Print every seat's figures and decisions, one line a file.")
@pace_flag
@ascii_flag
def command(files: Sequence[Path], json: bool, pace: Pace | None, ascii: bool | None) -> None:
    """See where a finished game was won and lost. With several, or none, choose from a list."""
    if json:
        print_each(files, _print_review)
    view(files, pace, ascii, review=True)


def _print_review(path: Path) -> bool:
    try:
        review = review_of(read_record(path))
    except RECORD_ERRORS as fault:
        click.echo(msgspec.json.encode({"seats": [], "decisions": [], "error": report_fault(path, fault)}))
        return False
    click.echo(msgspec.json.encode(_figures(review)))
    return True


def _figures(review: Review) -> dict[str, object]:
    seats = [
        {
            "accuracy": each.accuracy and round(each.accuracy, 1),
            "luck": round(review.account(seat).luck, _DIGITS),
        }
        for seat, each in enumerate(review.seats)
    ]
    decisions = [
        {
            "line": each.line,
            "seat": each.seat,
            "chance": round(each.chance, _DIGITS),
            "loss": round(each.loss, _DIGITS),
            "best": each.best,
        }
        for each in review.decisions
    ]
    return {"seats": seats, "decisions": decisions}
