"""History in words: a match in a row, and statistics in columns."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from engine.game.rules import Rules
from engine.history.archive import Archive, ArchivedMatch
from engine.history.rating import PROVISIONAL_MATCHES, Rating
from engine.history.statistics import Opponent, Statistics
from engine.history.summary import Summary
from engine.table.player_text import printable
from tui.drawing.cells import clipped, width_of
from tui.text.home import DAILY
from tui.text.lines import Inked, Line, Piece, count, dim, listed, pieces, strong
from tui.text.rating import signed
from tui.text.rules import OPTION_HELP, goal, preset_name, rules_name, value_name

TABS = "Matches", "By rules", "By opponent", "Progress"
SHORT_TABS = "Matches", "Rules", "Rivals", "Progress"
NO_MATCHES = "No matches yet. Every match that you play, here or on a network, is kept on this page."
NO_CLUB_MATCHES = "No matches yet. Every match that you finish at this club is kept on this page."
NO_STATISTICS = "Statistics begin with the first match that you play to its end."
NO_PROGRESS = "Finish a match, and your rating, accuracy and places are plotted here."


class Column(NamedTuple):
    title: str
    width: int  # 0 takes what is left
    from_width: int = 0  # a narrower table leaves it out
    right: bool = False


MATCH_COLUMNS = (
    Column("Date", 16, 60),
    Column("Result", 12),
    Column("Rules", 12, 50),
    Column("Against", 0),
    Column("Moves", 5, 90, right=True),
)
STATISTICS_COLUMNS = (
    Column("", 0),
    Column("Played", 6, right=True),
    Column("Won", 4, right=True),
    Column("", 10, 90),
    Column("Streak", 6, right=True),
    Column("Best", 4, 50, right=True),
    Column("Catches", 7, 60, right=True),
    Column("Caught", 6, 70, right=True),
    Column("Stack", 5, 70, right=True),
)


def in_columns(columns: Sequence[Column], cells: Sequence[Line], width: int) -> list[Piece]:
    shown = [pair for pair in zip(columns, cells, strict=True) if width >= pair[0].from_width]
    spare = width - sum(column.width + 2 for column, _ in shown) + 2
    line: list[Piece] = []
    for column, cell in shown:
        room, parts = column.width or spare, []
        for piece in pieces(cell):
            parts.append(piece._replace(text=clipped(piece.text, room)))
            room -= width_of(parts[-1:])
        line += [" " * room, *parts, "  "] if column.right else [*parts, " " * room, "  "]
    return line[:-1]


def titles(columns: Sequence[Column], width: int) -> list[Piece]:
    return in_columns(columns, [[dim(column.title)] for column in columns], width)


def heading(title: str, archive: Archive) -> Line:
    total, facts = len(archive.entries), ""
    if archive.unread:
        facts = f" · reading {total - archive.unread} of {total}"
    elif archive.whole and (played := [entry.summary.won for entry in archive.finished() if entry.summary]):
        facts = f" · won {sum(played)} of {len(played)} ({sum(played) / len(played):.0%})"
    damaged = sum(entry.damage is not None for entry in archive.entries)
    return [strong(title), dim(facts), Inked(f" · {damaged} damaged" * bool(damaged), "bad")]


def rating_title(rating: Rating, best: int | None) -> Line:
    """`best` is None while the rating is provisional."""
    if not rating.matches:
        return ["Rating", dim(" · no rated match yet")]
    settling = f"{rating.matches} of {PROVISIONAL_MATCHES} matches to settle"
    return ["Rating ", strong(str(rating)), dim(f" · {settling}" if best is None else f" · best {best}")]


def deletion_warning(entry: ArchivedMatch) -> str:
    match, warning = entry.summary, "It will be gone for good"
    if match and match.winner is None and match.players.network:
        warning += ", and its table cannot be reopened"
    elif entry.after and entry.path:
        warning += ", and your rating is worked out without it"
    if match is None:
        return f"{file_name(entry)}. {warning}."
    names = listed([seat.name for seat in match.players.seats])
    return f"{' · '.join(filter(None, [date(match), rules_of(match), names]))}\n{warning}."


def file_name(entry: ArchivedMatch) -> str:
    return printable(entry.path.name) if entry.path else ""


def rules_of(summary: Summary) -> str:
    return DAILY if summary.daily else rules_name(summary.rules, summary.rules_name)


def date(summary: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.started)) if summary.started else ""


def result(summary: Summary) -> Inked:
    if summary.winner is None:
        return dim("Unfinished")
    if summary.won:
        return Inked("★ Won", "good")
    return Inked("Lost" if summary.players.mine is not None else "Finished", "text")


def match_row(entry: ArchivedMatch, width: int) -> Line:
    summary = entry.summary
    if summary is None:
        state = Inked("Damaged", "bad") if entry.damage else dim("…")
        return in_columns(MATCH_COLUMNS, ["", [state], "", [dim(file_name(entry))], ""], width)
    players, changes = summary.players, len(summary.rules.changes())
    ours = () if players.mine is None else summary.team(players.mine)
    names = ", ".join(seat.name for place, seat in enumerate(players.seats) if place not in ours)
    partner = [dim(f" (with {players.seats[seat].name})") for seat in ours if seat != players.mine]
    preset: Line = [preset_name(summary.rules), dim(f" + {changes}" if changes else "")]
    points = entry.rating_change
    change: list[Piece] = [] if points is None else [" " * (6 - width_of([result(summary)])), signed(points)]
    cells: list[Line] = [
        [dim(date(summary))],
        [result(summary), *change],
        DAILY if summary.daily else summary.rules_name or preset,
        [dim("network: " if players.network else ""), names, *partner],
        [dim(str(summary.moves))],
    ]
    return in_columns(MATCH_COLUMNS, cells, width)


def match_title(summary: Summary) -> Line:
    facts = [goal(summary.rules), count(summary.moves, "move")]
    mine = summary.my_facts
    facts += [f"catches {mine.catches}"] * bool(mine.catches)
    facts += [f"biggest stack {mine.biggest_stack}"] * bool(mine.biggest_stack)
    return [
        strong(rules_of(summary)),
        dim("".join(f" · {fact}" for fact in facts)),
    ]


def rule_set_name(rules: Rules, saved_as: str | None) -> str:
    """Spelled out, to tell apart sets that differ in one option."""
    changes = [
        OPTION_HELP[name][0].lower() + ("" if value is True else f" {value_name(value)}")
        for name, value in rules.changes().items()
    ]
    spelled_out = ", ".join([preset_name(rules), *changes])
    return f"{saved_as} ({spelled_out})" if saved_as else spelled_out


def opponent_name(opponent: Opponent, written: str) -> str:
    return f"{opponent.level.title()} bots" if opponent.level else written


def win_rate(statistics: Statistics) -> str:
    return f"{statistics.won / statistics.played:.0%}"


def statistics_cells(name: str, statistics: Statistics, bar: Line) -> list[Line]:
    numbers = (
        statistics.streak,
        statistics.best_streak,
        statistics.catches,
        statistics.caught,
        statistics.biggest_stack,
    )
    return [name, str(statistics.played), [strong(win_rate(statistics))], bar, *map(str, numbers)]


def in_words(name: str, statistics: Statistics) -> Line:
    return [
        strong(f"{name}: "),
        f"you won {statistics.won} of {statistics.played}. Winning streak: {statistics.streak} now, "
        f"{statistics.best_streak} at best. You caught a missed UNO {count(statistics.catches, 'time')}, and "
        f"were caught {count(statistics.caught, 'time')}. "
        f"Biggest stack taken: {count(statistics.biggest_stack, 'card')}.",
    ]
