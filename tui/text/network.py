"""Words for hosting, finding and joining tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.table.player_text import printable
from net.address import DEFAULT_PORT
from net.failures import Failure, Problem
from net.protocol import Listing, TableListing
from net.ssh.config import DisconnectReason, GoodbyeCause
from tui.text.errors import quoted
from tui.text.lines import count, listed
from tui.text.refusals import refusal_text

if TYPE_CHECKING:
    from engine.table.saved import SavedTable

_MISUNDERSTOOD = "The server did not understand this copy of uno. Update both to the same version."
_WORDS = {
    Problem.BAD_REQUEST: _MISUNDERSTOOD,
    Problem.TOO_LARGE: _MISUNDERSTOOD,
    Problem.NOT_JSON: _MISUNDERSTOOD,
    Problem.WEB_PAGE: _MISUNDERSTOOD,
    Problem.OTHER_VERSION: "{} runs another version of uno. Update both to the same version.",
    Problem.UNKNOWN_TOKEN: "The server no longer knows you. Connect again.",
    Problem.NO_SUCH_TABLE: "That table is not open. Choose another, or ask the host.",
    Problem.WHICH_TABLE: "This server has several tables. Choose one, or give its code.",
    Problem.CODE_NEEDED: "Type the code that the table's lobby shows.",
    Problem.WRONG_CODE: "Wrong code. The table's lobby shows the right one.",
    Problem.ONE_TABLE_ONLY: "This host has just the one table.",
    Problem.SERVER_FULL: "The server has no room for another table. Join one, or try later.",
    Problem.TOO_MANY_TABLES: "Your address has as many tables as this server allows. Use one, or try later.",
    Problem.NO_NEWCOMERS: "The owner has locked that table. Ask them to unlock it.",
    Problem.TABLE_MOVED: "That table has moved to another computer. Join it at {}.",
    Problem.REMOVED: "The owner has removed you from that table. You need a new code from them to return.",
    Problem.NO_RECORD: "No match has been finished at this table.",
    Problem.STOPPING: "The server is shutting down. Try again in a moment.",
    Problem.UNKNOWN_HOST: "No computer called {} was found. Check the spelling, or use the lobby's address.",
    Problem.NOBODY_THERE: "Cannot connect to {}. Check the address and port, and that the table is open.",
    Problem.NO_ANSWER: "{} does not answer. Check the address, and that the host's firewall allows the port.",
    Problem.NOT_UNO: "What answers at {} is not an UNO server. Check the address and port.",
    Problem.GARBLED: "The server's answer makes no sense. Update both copies of uno to the same version.",
    Problem.BUSY_PORT: "Port {} is already in use. Close what is using it, or choose another with --port.",
    Problem.FORBIDDEN_PORT: "You may not open port {}. Choose one above 1023 with --port.",
    Problem.BUSY_SSH_PORT: "Port {} is already in use. Choose another for SSH with --ssh-port.",
    Problem.FORBIDDEN_SSH_PORT: "You may not open port {}. Choose one above 1023 with --ssh-port.",
    Problem.BAD_HOST_KEY: "The SSH host key {} is damaged or out of reach. Restore it, or delete it.",
    Problem.HOST_KEY_NOT_MADE: "The SSH host key cannot be created: {}.",
    Problem.NO_PTYS: "SSH guests need a host with pseudo-terminals: Linux, macOS or WSL.",
    Problem.BAD_BIND: "This computer has no address {}. Give --bind one of its own, or leave it out.",
    Problem.NOTHING_TO_RESUME: "There is no unfinished table to resume. Open a new one with uno host.",
    Problem.DAMAGED: "A table cannot be brought back: {} is missing, damaged or in use. It is left as it is.",
    Problem.TABLE_STAYED: "The table did not move here. Run uno join {} to get back to it.",
    Problem.TRANSFER_IN_DOUBT: "Only {} knows if its table moved here. Run uno host --resume there.",
    Problem.SSH_ONLY: "This server takes only SSH guests. Ask whoever runs it for the ssh command.",
    Problem.BANNED: "You are banned from this server.",
    Problem.ADDRESS_CLOSED: "After a ban, only members get in from your address. Try again tomorrow.",
    Problem.KICKED: "Whoever runs this server has sent you away.",
    Problem.UNLINKED: "This key has been unlinked from its profile.",
    Problem.MEMBERS_ONLY: "This server is for its members. Ask whoever runs it to add your SSH key.",
    Problem.NOT_A_MEMBER: "That is for members. Connect with an SSH key, or with uno join, to become one.",
    Problem.NO_VISIT: "The connection to the club was lost. Try again.",
    Problem.CLUB_FULL: "The club is full. Try again in a few minutes.",
    Problem.WRONG_LINK_CODE: "That link code is wrong, used or too old. Get a new one with your other key.",
    Problem.HAS_MATCHES: "This key has played more. Get a code with this one, and type it with the other.",
    Problem.TOO_MUCH_TO_STORE: "That is more than the club stores for a member.",
    Problem.CANNOT_ASK: "That table's owner cannot be asked just now. You need its code.",
    Problem.ASKED_TOO_OFTEN: "That table's owner has been asked enough for now. Try in a few minutes.",
    Problem.DECLINED: "The table's owner said no.",
    Problem.NOT_ANSWERED: "The table's owner did not answer.",
    Problem.NO_SUCH_MATCH: "The server no longer has that match.",
    Problem.NOT_SAVED: "The server cannot use its file of members just now. Try again later.",
    Problem.BAD_CLUB_FILE: "The file of members cannot be used: {}. It is left as it is.",
    Problem.NEWER_CLUB_FILE: "{} was written by a newer uno. Update this one.",
    Problem.BAD_KEY_LIST: "The list of members' keys cannot be used: {}.",
}
DISCONNECT_TEXTS = {
    DisconnectReason.NO_TERMINAL: "UNO needs a terminal. Run ssh in one, with -t and no command.",
    DisconnectReason.FULL: "This UNO server is full. Please try again in a few minutes.",
    DisconnectReason.ADDRESS_FULL: "Your address has too many guests here. Close one, or try later.",
    DisconnectReason.IDLE: "You pressed no key for a long time, so the connection was closed.",
    DisconnectReason.STOPPED: "The host has closed the game to SSH, or stopped it. Thanks for playing.",
    DisconnectReason.RESTARTING: "The server has stopped for now. Your seat is kept for when it is back.",
    DisconnectReason.FAULT: "Sorry, the game ran into a fault and had to stop.",
}
ROW_HELP = {
    "Play anyone": "Play whoever else is waiting. If nobody comes, bots are offered.",
    "Create a table": "You choose the rules, and invite friends.",
    "Play bots now": "Three bots, at a table that is not listed.",
    "Enter a code": "Goes to the table, or the seat, that has it.",
    "Standings": "The members' ratings, for this month and for all time.",
    "Profile": "Your name here, and the keys that you come in with.",
}
WHAT_NAME = "What should the others call you?"
NO_TABLES = "No table is open yet."
ANY_CODE = "Type the code that the table's lobby shows, or your rejoin code."


def goodbye_text(why: GoodbyeCause, rejoin: str | None) -> str:
    """For an SSH guest. `rejoin` is the code of one who has a seat, and no key to find it by."""
    if isinstance(why, Problem):
        return failure_text(Failure(why))
    if rejoin:
        return f"{DISCONNECT_TEXTS[why]}\r\nTo get your seat back, connect again and give the code {rejoin}."
    can_return = why in (DisconnectReason.IDLE, DisconnectReason.RESTARTING, DisconnectReason.FAULT)
    return DISCONNECT_TEXTS[why] + "\r\nRun the same ssh command to come back." * can_return


def overridden_text(flags: Sequence[str]) -> str:
    """The flags come first, since the log may have room for only two rows."""
    return f"Ignoring {listed(flags)}: the table keeps its own seats and rules."


def waiting_summary(saved: "SavedTable") -> str:
    """Beside Host, on the home screen."""
    return "your match is waiting" if saved.playing else "your table is waiting"


def waiting_text(saved: "SavedTable") -> str:
    players = listed([printable(seat.name) for seat in saved.seats])
    return (
        f"Your match is unfinished: {players}." if saved.playing else f"Your table was left open: {players}."
    )


def failure_text(failure: Failure) -> str:
    if failure.cause is Problem.BAD_ADDRESS:
        return (
            f"{quoted(failure.about)} is not an address. Give one such as 192.168.1.5 or den:{DEFAULT_PORT}."
        )
    if isinstance(failure.cause, Problem):
        return _WORDS[failure.cause].format(printable(failure.about))
    return refusal_text(failure.cause)


def table_name(table: TableListing) -> str:
    return f"{table.owner}'s table" if table.owner else "A table"


def table_preset(table: TableListing) -> str:
    return table.preset.replace("-", " ").title()


def table_summary(table: TableListing) -> str:
    players = count(table.people, "player") + (f", {count(table.bots, 'bot')}" if table.bots else "")
    state = "locked" if table.no_newcomers else "playing" if table.playing else "in the lobby"
    state = "your seat" if table.yours else state
    return f"{state} · {table_preset(table)} · {players}"


def table_help(table: TableListing) -> str:
    if table.yours:
        return "You have a place here. Enter takes you back to it."
    if table.no_newcomers:
        return "The owner has locked this table: nobody new can join."
    way_in = "You will need its code." if table.locked else "It needs no code."
    return f"A match is on: you can watch, and ask for a seat. {way_in}" if table.playing else way_in


def server_summary(listing: Listing) -> str:
    return f"server · {count(len(listing.tables), 'table')}"
