"""The lobby's left side: starting, and who sits where."""

from functools import partial

from engine.bots.levels import Level
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table import commands
from engine.table.denials import Denial, Denied
from engine.table.player_text import same_name
from engine.table.updates import Presence, SeatInfo
from tui.dialogs.question import ask_name
from tui.table.menu import may_claim
from tui.table.session import TableSession
from tui.text.lines import Inked, Piece, count, dim, strong
from tui.text.refusals import refusal_text
from tui.text.table import CLAIM_TABLE, CLAIM_TABLE_HELP
from tui.widgets.menu import Row, heading, stepped

LEVELS = tuple(Level)
LEVEL_HELP = {
    Level.EASY: "An easy bot makes mistakes, and often forgets to call UNO.",
    Level.NORMAL: "A normal bot plays like a sensible person.",
    Level.HARD: "A hard bot counts cards and misses nothing. It never sees your hand.",
}


def seat_rows(session: TableSession) -> list[Row]:
    table = session.update.table
    rows = [_first_row(session), heading(""), *(_seat_row(session, seat) for seat in table.seats)]
    if session.owns and len(table.seats) < MAX_PLAYERS:
        rows.append(
            Row(
                [dim("+ Add a bot")],
                partial(add_bot, session),
                help="Enter adds one. On its row, left and right set its level.",
                key="bot",
            )
        )
        if table.invite is None:
            help = "Someone who shares this keyboard. Hands are hidden between turns."
            rows.append(Row([dim("+ Add a person")], partial(_add_person, session), help=help, key="person"))
    return rows + [Row([dim(name)], value=[dim("watching  ")], key=("name", name)) for name in table.watching]


def add_bot(session: TableSession) -> None:
    levels = [seat.bot for seat in session.update.table.seats if seat.bot]
    session.send(commands.AddBot(levels[-1] if levels else Level.NORMAL))


def _first_row(session: TableSession) -> Row:
    table = session.update.table
    if session.owns:
        label = "Start the rematch" if any(seat.wins for seat in table.seats) else "Start the game"
        players = [dim(count(len(table.seats), "player") + "  ")]
        return Row(
            [Inked(label, "good")],
            partial(session.send, commands.Start()),
            players,
            help="Enter deals the cards."
            if len(table.seats) >= MIN_PLAYERS
            else refusal_text(Denial.TOO_FEW_PLAYERS),
            key="start",
        )
    if session.update.seat is None:
        return Row(
            [Inked("Take a seat", "good")],
            partial(session.send, commands.AskSeat()),
            help="You are watching.",
        )
    if may_claim(session):
        return Row(CLAIM_TABLE, partial(session.send, commands.Claim()), help=CLAIM_TABLE_HELP)
    return Row(
        [dim(f"Waiting for {table.owner} to start")], help="The table's owner sets the seats and the rules."
    )


def _seat_row(session: TableSession, seat: SeatInfo) -> Row:
    label: list[Piece] = [strong(seat.name) if seat.name == session.update.name else seat.name]
    if seat.wins:
        label.append(Inked(f" ★ {seat.wins}", "accent"))
    key = "name", seat.name
    if seat.bot:
        step = partial(_step_level, session, seat) if session.owns else None
        return Row(label, None, f"{seat.bot} bot" + "  " * (not step), step, LEVEL_HELP[seat.bot], key=key)
    roles = ["you"] * (seat.name == session.update.name)
    if session.update.table.invite and seat.name == session.update.table.owner:
        roles.append("owner")
    state = dim(", ".join(roles) or "person") if seat.presence is Presence.HERE else Inked("away", "bad")
    help = "Your name is in Settings." if session.update.table.invite is None and roles else ""
    return Row(label, value=[state, "  "], help=help, key=key)


def _step_level(session: TableSession, seat: SeatInfo, step: int) -> None:
    session.send(commands.SetLevel(seat.name, stepped(LEVELS, seat.bot, step)))


def _add_person(session: TableSession) -> None:
    def seat(name: str) -> None:
        if any(same_name(name, seat.name) for seat in session.update.table.seats):
            raise Denied(Denial.NAME_TAKEN)
        session.send(commands.AddPerson(name))

    ask_name("Add a person", "Who else is at this keyboard?", seat)
