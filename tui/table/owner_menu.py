"""The menu's rows with which an owner runs the game: the pause, the pace, the timer, bots and the end."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.table import commands
from engine.table.pace import Pace
from engine.table.updates import Presence
from tui.dialogs.choice import Choice, nothing
from tui.table.session import TableSession
from tui.table.uno_calls import shared_keyboard
from tui.text import table as words
from tui.text.lines import dim
from tui.text.rules import value_name
from tui.widgets.menu import Row, stepped

TIMERS = (0, 10, 15, 30, 60, 120, 300)


def owner_rows(session: TableSession) -> list[Row]:
    table = session.update.table
    pace = pace_row(session)
    if table.invite is None:
        return [pace, *open_hands_rows(session)]
    if not table.playing:
        return [pace]
    if table.matched:
        return []
    pause = commands.Configure(paused=not table.paused)
    return [
        Row("End the pause" if table.paused else "Pause the game", partial(session.send, pause)),
        pace,
        timer_row(session),
        Row("Let a bot play for…", partial(_choose_whom_to_cover, session)),
        Row("End the match", partial(_ask_to_end, session)),
    ]


def pace_row(session: TableSession) -> Row:
    return Row(words.PACE, None, session.update.table.pace, partial(step_option, session, "pace", list(Pace)))


def timer_row(session: TableSession) -> Row:
    now = session.update.table.timer
    return Row(
        words.TIMER,
        None,
        words.timer_name(now),
        partial(step_option, session, "timer", sorted({now, *TIMERS})),
    )


def open_hands_rows(session: TableSession) -> list[Row]:
    """One, where people share a keyboard."""
    on = session.update.table.open_hands
    step = partial(step_option, session, "open_hands", (False, True))
    row = Row("Open hands", None, value_name(on), step, words.OPEN_HANDS_HELP, key="open hands")
    return [row] if shared_keyboard(session.update) else []


def step_option(session: TableSession, option: str, choices: Sequence[object], by: int) -> None:
    """What is chosen at a local table is also the setting for the next."""
    app, change = session.app, {option: stepped(choices, getattr(session.update.table, option), by)}
    session.send(replace(commands.Configure(), **change))
    if session.update.table.invite is None and (problem := app.change_settings(**change)):
        session.show_problem(problem)


def _choose_whom_to_cover(session: TableSession) -> None:
    rows = [
        Row(seat.name, partial(session.send, commands.Cover(seat.name)), [dim(seat.presence)])
        for seat in session.update.table.seats
        if not seat.bot and seat.presence in (Presence.HERE, Presence.AWAY)
    ]
    text = "They keep their seat, and take it back with any key."
    Choice("Let a bot play for…", [Row("Nobody", nothing), *rows], text).open()


def _ask_to_end(session: TableSession) -> None:
    rows = [Row("Play on", nothing), Row("End the match", partial(session.send, commands.EndMatch()))]
    text = "Everyone goes back to the lobby. Nobody wins, and the match cannot be continued."
    update = session.update
    if update.seat is not None and update.table.seats[update.seat].rated:
        text += " It can cost you rating, as a loss would."
    Choice("End the match?", rows, text).open()
