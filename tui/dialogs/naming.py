"""Asks for a player's name."""

from collections.abc import Callable

from engine.table.denials import Denied
from engine.table.player_text import clean_name
from tui.dialogs.entry import Entry
from tui.text.lines import Line
from tui.text.refusals import refusal_text
from tui.widgets.field import Field


def name_entry(
    title: str, question: Line, take: Callable[[str], object], now: str = "", typed: str = ""
) -> Entry:
    """`take` may raise `Denied`. An empty answer keeps the name `now`; `typed` is a start on a new one."""

    def submit(answer: str) -> str | None:
        try:
            if answer or not now:
                take(clean_name(answer))
        except Denied as denied:
            return refusal_text(denied.reason)
        return None

    return Entry(title, question, Field(typed, limit=80, placeholder=now and f" now {now}"), submit)
