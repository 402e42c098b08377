"""The words of the daily deal."""

from datetime import date

from engine.history.daily import DailyResult, SeatResult
from tui.text.lines import Inked, Line, count, dim, strong
from tui.text.rating import signed

ABOUT = "Everyone gets these cards today.\nThen the hard bot plays your seat.\nWho makes more of it?"
SCORING = "Go out to score the other hands. Cards left in yours count against you."
COPIED = "Copied, if your terminal allows it. The line is also printed when you quit."


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def streak_line(days: int, played_today: bool) -> Line:
    if not days:
        return [dim("Finish it to start a streak.")]
    return ["Streak: ", strong(count(days, "day")), dim("" if played_today else f". Today makes {days + 1}.")]


def verdict(result: DailyResult) -> Line:
    return [Inked(_verdict(result, "You beat"), "good" if result.score > 0 else "strong")]


def outcome_line(who: str, outcome: SeatResult) -> Line:
    return [strong(who), " went out: " if outcome.won else " had cards left: ", signed(outcome.points)]


def in_short(result: DailyResult, days: int) -> Line:
    return [
        "You ",
        signed(result.mine.points),
        ", hard ",
        signed(result.hards.points),
        dim(f" · streak {days}"),
    ]


def line_to_paste(result: DailyResult, days: int) -> str:
    """It names no card, and is ASCII, so that it can be pasted anywhere."""
    scores = f"me {result.mine.points:+}, hard {result.hards.points:+}"
    return f"UNO daily {result.day}: {scores}. {_verdict(result, 'I beat')} Streak: {days}"


def _verdict(result: DailyResult, you_beat: str) -> str:
    if result.score > 0:
        return f"{you_beat} hard by {result.score}!"
    return f"{-result.score} behind hard." if result.score else "Level with hard."
