"""A rating in words."""

from engine.history.rating import Rating, Unrated
from tui.text.lines import Inked, Line, dim, strong

_UNRATED = {
    Unrated.TIPS: "Not rated, as you asked for a tip.",
    Unrated.TAKEN_OVER: "Not rated, as the seat changed hands.",
}


def signed(points: int) -> Inked:
    return Inked(f"{points:+}", "good" if points > 0 else "bad") if points else dim("0")


def rating_line(rating: Rating, change: int | None) -> Line:
    line: Line = ["Your rating: ", strong(str(rating))]
    return line if change is None else [*line, " (", signed(change), ")"]


def unrated_line(reason: Unrated) -> Line:
    """Empty where nobody would expect a rating."""
    return [dim(_UNRATED[reason])] if reason in _UNRATED else ""
