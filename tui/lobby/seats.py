"""The lobby's left side: starting, and who sits where."""

from functools import partial
from string import ascii_uppercase

from msgspec.structs import replace

from engine.bots.levels import Level
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, why_unplayable
from engine.table import commands
from engine.table.denials import Denial, Denied
from engine.table.player_text import same_name
from engine.table.updates import Presence, SeatInfo, TableInfo
from tui.dialogs.choice import Choice
from tui.dialogs.question import ask_name
from tui.table.menu import may_claim
from tui.table.owner_menu import open_hands_rows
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
        help = "Enter adds one. On its row, left and right set its level."
        rows.append(Row([dim("+ Add a bot")], partial(add_bot, session), help=help, key="bot"))
        if table.invite is None:
            help = "Someone who shares this keyboard. Hands are hidden between turns."
            rows.append(Row([dim("+ Add a person")], partial(_add_person, session), help=help, key="person"))
    rows += (replace(row, label=[dim("Open hands")]) for row in open_hands_rows(session))
    if session.owns and len(table.seats) > MIN_PLAYERS:
        help = "Draws new partners." if _in_teams(table) else "Seats everyone in another order."
        shuffle = partial(session.send, commands.ShuffleSeats())
        rows.append(Row([dim("Shuffle the seats")], shuffle, help=help, key="shuffle"))
    return rows + [Row([dim(name)], value=[dim("watching")], key=("name", name)) for name in table.watching]


def add_bot(session: TableSession) -> None:
    levels = [seat.bot for seat in session.update.table.seats if seat.bot]
    session.send(commands.AddBot(levels[-1] if levels else Level.NORMAL))


def rules_problem(table: TableInfo) -> str:
    """Why these rules cannot be dealt, if so. A table that only waits for a second player has no problem."""
    reason = why_unplayable(table.rules, max(MIN_PLAYERS, len(table.seats)))
    return refusal_text(reason) if reason else ""


def _in_teams(table: TableInfo) -> bool:
    seats = max(MIN_PLAYERS, len(table.seats))
    return table.rules.teams != "off" and why_unplayable(table.rules, seats) is not Reason.TEAM_COUNT


def _partner(table: TableInfo, seat: SeatInfo) -> SeatInfo | None:
    partner = table.rules.partner(table.seats.index(seat), len(table.seats))
    return table.seats[partner] if partner is not None and _in_teams(table) else None


def _first_row(session: TableSession) -> Row:
    if session.owns:
        return _start_row(session)
    if session.update.seat is None:
        take_seat = partial(session.send, commands.AskSeat())
        return Row([Inked("Take a seat", "good")], take_seat, help="You are watching.")
    if may_claim(session):
        return Row(CLAIM_TABLE, partial(session.send, commands.Claim()), help=CLAIM_TABLE_HELP)
    help = "The table's owner sets the seats and the rules."
    return Row([dim(f"Waiting for {session.update.table.owner} to start")], help=help)


def _start_row(session: TableSession) -> Row:
    table = session.update.table
    label = "Start the rematch" if any(seat.wins for seat in table.seats) else "Start the game"
    players = [dim(count(len(table.seats), "player"))]
    if rules_problem(table):
        help = "First change the seats, or a rule marked with !"
        return Row([dim(label)], partial(_refuse_start, session), players, help=help, key="start")
    help = (
        "Enter deals the cards." if len(table.seats) >= MIN_PLAYERS else refusal_text(Denial.TOO_FEW_PLAYERS)
    )
    start = partial(session.send, commands.Start())
    return Row([Inked(label, "good")], start, players, help=help, key="start")


def _refuse_start(session: TableSession) -> None:
    """The cause is already on screen, on the line above."""
    session.show_problem("The game cannot start until that is changed.")


def _seat_row(session: TableSession, seat: SeatInfo) -> Row:
    table, key = session.update.table, ("name", seat.name)
    label: list[Piece] = [strong(seat.name) if seat.name == session.update.name else seat.name]
    if seat.wins:
        label.append(Inked(f" ★ {seat.wins}", "accent"))
    if partner := _partner(table, seat):
        team = ascii_uppercase[min(table.seats.index(seat), table.seats.index(partner))]
        label = [Inked(f"{team} ", "accent"), *label, dim(f" with {partner.name}")]
    move = partial(_ask_where, session, table, seat) if session.owns and len(table.seats) > 1 else None
    offer = [dim(" Enter picks a partner." if partner else " Enter swaps seats.")] * bool(move)
    if seat.bot:
        step = partial(_step_level, session, seat) if session.owns else None
        return Row(label, move, f"{seat.bot} bot", step, [LEVEL_HELP[seat.bot], *offer], key=key)
    roles = ["you"] * (seat.name == session.update.name)
    if table.invite and seat.name == table.owner:
        roles.append("owner")
    state = dim(", ".join(roles) or "person") if seat.presence is Presence.HERE else Inked("away", "bad")
    help = "Your name is in Settings." if table.invite is None and roles else ""
    return Row(label, move, [state], help=[help, *offer], key=key)


def _ask_where(session: TableSession, table: TableInfo, seat: SeatInfo) -> None:
    """Whoever is chosen takes the seat of the present partner, or without teams, this one.

    `table` is the one that the row shows. The session may have a newer one, in which the seat has changed.
    """
    partner, others = _partner(table, seat), [other for other in table.seats if other != seat]
    rows = [
        Row(other.name, partial(session.send, commands.SwapSeats((partner or seat).name, other.name)))
        for other in others
    ]
    if partner:
        Choice("Partners", rows, f"Who plays with {seat.name}?", others.index(partner)).open()
    else:
        Choice("Swap seats", rows, f"Who swaps seats with {seat.name}?").open()


def _step_level(session: TableSession, seat: SeatInfo, step: int) -> None:
    session.send(commands.SetLevel(seat.name, stepped(LEVELS, seat.bot, step)))


def _add_person(session: TableSession) -> None:
    def seat(name: str) -> None:
        if any(same_name(name, seat.name) for seat in session.update.table.seats):
            raise Denied(Denial.NAME_TAKEN)
        session.send(commands.AddPerson(name))

    ask_name("Add a person", "Who else is at this keyboard?", seat)
