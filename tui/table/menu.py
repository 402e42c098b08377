"""The menu's rows at a table and in its lobby."""

from functools import partial

from engine.table import commands
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.text_dialog import show_message
from tui.table.owner_menu import owner_rows
from tui.table.session import TableSession
from tui.text import table as words
from tui.text.lines import Line, dim
from tui.text.rules import value_name
from tui.widgets.menu import Row


def table_rows(session: TableSession) -> tuple[Line, list[Row]]:
    update, table = session.update, session.update.table
    if table.invite is None:
        return "", owner_rows(session)
    rows = [Row("Invite a friend", partial(show_message, "Invite", *words.full_invite_lines(table.invite)))]
    if update.seat is None:
        rows.append(Row("Ask for a seat", partial(_ask_for_seat, session)))
    elif session.owns:
        rows += [Row(f"Answer {name}", partial(session.requests.ask, name, table)) for name in table.asking]
        rows += owner_rows(session)
        rows.append(Row("Lock, code, remove", partial(_choose_who_may_be_here, session)))
    elif may_claim(session):
        rows.append(Row(words.CLAIM_TABLE, partial(session.send, commands.Claim())))
    rows += session.transfer.menu_rows(update)
    return words.rejoin_line(update.rejoin) if update.rejoin else "", rows


def leaving_rows(session: TableSession) -> list[Row]:
    return [
        Row("Leave the table", session.ask_to_leave),
        Row("Quit", partial(session.ask_to_leave, quit=True)),
    ]


def may_claim(session: TableSession) -> bool:
    """Whether a player who is not the owner may take the table over."""
    return session.update.table.owner_idle or session.hosting


def _ask_for_seat(session: TableSession) -> None:
    rows = [
        Row(
            seat.name,
            partial(session.send, commands.AskSeat(seat.name)),
            [dim("bot" if seat.bot else "gone")],
        )
        for seat in session.update.table.seats
        if seat.available
    ]
    if len(rows) > 1 and session.update.table.playing:
        Choice("Whose seat?", rows).open()
    else:
        session.send(commands.AskSeat())


def _choose_who_may_be_here(session: TableSession) -> None:
    table, send = session.update.table, session.send
    lock = commands.Configure(no_newcomers=not table.no_newcomers)
    seats = () if table.matched and table.playing else table.seats
    people = [*(seat.name for seat in seats if not seat.bot), *table.watching]
    about = "Keep newcomers out, give the table a new code, or remove someone who is here."
    rows = [
        Row("Go back", nothing, help=about),
        Row(
            words.LOCK_TABLE, partial(send, lock), value_name(table.no_newcomers), help=words.LOCK_TABLE_HELP
        ),
        Row(words.CHANGE_CODE, partial(send, commands.ChangeCode()), help=words.CHANGE_CODE_HELP),
        *(
            Row(f"Remove {name}", partial(send, commands.Remove(name)), help=words.REMOVE_HELP)
            for name in people
            if name != session.update.name
        ),
    ]
    Choice("Who may be here", rows, about).open()
