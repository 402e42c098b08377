"""Words for whoever runs a server: the answers of `uno admin`, and the club's lines in the log."""

import time
from collections.abc import Sequence
from typing import assert_never

from rich.cells import cell_len

from engine.table.player_text import CHAT_CHARACTERS, printable
from net.admin import protocol as admin
from net.admin.protocol import AdminFailure, AdminProblem, BanEntry, BanKind
from net.club_protocol import LINK_CODE_SECONDS
from tui.text.errors import quoted
from tui.text.lines import count, listed

_PROBLEMS = {
    AdminProblem.WHICH_SERVER: "Several servers are running, on ports {about}. Choose one with --port.",
    AdminProblem.NO_ANSWER: "The server did not answer. See its log.",
    AdminProblem.OTHER_VERSION: "The server runs another version of uno. Restart it.",
    AdminProblem.BAD_TEXT: f"Say something, in at most {CHAT_CHARACTERS} characters.",
    AdminProblem.NOBODY: "Found nobody by {quoted}. See uno admin who.",
    AdminProblem.WHICH_PERSON: "Several people go by {quoted}. Give a key or an address instead.",
    AdminProblem.NO_SUCH_MEMBER: "No member is called {quoted}.",
    AdminProblem.NOT_BANNED: "{quoted} is not banned. See uno admin bans.",
    AdminProblem.NO_SUCH_TABLE: "No table has the id or code {quoted}. See uno admin who.",
    AdminProblem.NOT_SAVED: "The server cannot use its file of members just now. See its log.",
}
_BANNED = {
    BanKind.MEMBER: "the member {name}",
    BanKind.KEY: "the key {subject}",
    BanKind.KEYLESS: "whoever has no key at {subject}",
    BanKind.ADDRESS: "all but members at {subject}",
    BanKind.NEWCOMERS: "newcomers at {subject}, for a day",
}


def admin_failure_text(failure: AdminFailure) -> str:
    if failure.cause is AdminProblem.NO_SERVER:
        where = f" on port {failure.about}" if failure.about else ""
        return f"No uno serve is running{where} for this user and data folder."
    return _PROBLEMS[failure.cause].format(about=printable(failure.about), quoted=quoted(failure.about))


def answer_lines(action: admin.AdminAction, answer: admin.AdminAnswer) -> list[str]:
    match answer:
        case admin.WhoIsOn():
            return _people_lines(answer.people) + _table_lines(answer.tables)
        case admin.Announced():
            return [f"Said to {count(answer.people, 'player')}: {answer.text}"]
        case admin.Kicked():
            return [f"Kicked {listed(answer.kicked)}."]
        case admin.Banned():
            kicked = f" Kicked {listed(answer.kicked)}." if answer.kicked else ""
            closed = (f"For a day, no newcomer gets in from {each}." for each in answer.closed_to_newcomers)
            return [f"Banned {_banned(answer.ban)}.{kicked}", *closed]
        case admin.BanList() if isinstance(action, admin.Unban):
            return [f"Lifted the ban on {_banned(ban)}." for ban in answer.bans]
        case admin.BanList():
            rows = [(ban.name, _day(ban.date), _banned(ban)) for ban in answer.bans]
            return _columns(("NAME", "SINCE", "KEEPS OUT"), rows) or ["Nobody is banned."]
        case admin.Linking():
            return [
                f"The link code for {answer.member} is {answer.code}.",
                f"It works once, for {LINK_CODE_SECONDS // 60} minutes, under Profile, I have a link code.",
            ]
        case admin.Closed():
            return [f"Closed table {answer.closed.id}."]
        case admin.Ranking():
            return _ranking_lines(answer)
        case _:
            assert_never(answer)


def action_log_lines(action: admin.AdminAction, answer: admin.AdminAnswer) -> list[str]:
    """What changed, or for a question, only that it was asked. Never a code."""
    questions = {admin.Who: "who is on", admin.ListBans: "the bans", admin.Rank: "the standings"}
    if asked := questions.get(type(action)):
        return [f"Admin: Looked at {asked}."]
    if isinstance(answer, admin.Linking):
        return [f"Admin: Made a link code for {answer.member}."]
    return [f"Admin: {line}" for line in answer_lines(action, answer)]


def _people_lines(people: Sequence[admin.PersonOn]) -> list[str]:
    rows = [
        (
            one.name,
            "member" if one.member else "visitor",
            one.via,
            one.address,
            f"{one.seconds // 60} min",
            one.activity.replace("-", " "),
            one.table or "",
        )
        for one in people
    ]
    return _columns(("NAME", "IS", "VIA", "FROM", "ON FOR", "DOING", "TABLE"), rows) or ["Nobody is on."]


def _table_lines(tables: Sequence[admin.OpenTable]) -> list[str]:
    rows = [
        (
            table.id,
            table.access,
            "playing" if table.playing else "in lobby",
            ", ".join([*table.people, *[count(table.bots, "bot")] * bool(table.bots)]),
        )
        for table in tables
    ]
    return ["", *_columns(("TABLE", "ACCESS", "STATE", "PLAYERS"), rows)] if rows else []


def _ranking_lines(ranking: admin.Ranking) -> list[str]:
    period = f"for {ranking.month}" if ranking.month else "of all time"
    if not ranking.standings:
        return [f"Nobody is in the standings {period} yet."]
    rows = [
        (str(one.rank), one.name, f"{one.rating}{'?' * one.provisional}", str(one.played), str(one.won))
        for one in ranking.standings
    ]
    heading = f"Standings {period}: {count(ranking.ranked, 'member')}"
    return [heading, *_columns(("RANK", "NAME", "RATING", "PLAYED", "WON"), rows)]


def _banned(ban: BanEntry) -> str:
    return _BANNED[ban.kind].format(name=ban.name, subject=ban.subject)


def _day(date: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(date))


def _columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Nothing at all without rows."""
    lines = [headings, *rows] if rows else []
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    ]
