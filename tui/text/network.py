"""Words for hosting, finding and joining tables."""

from engine.table.player_text import printable
from net.address import DEFAULT_PORT
from net.failures import Failure, Problem
from net.protocol import Listing, TableListing
from net.ssh.config import DisconnectReason
from tui.text.errors import quoted
from tui.text.lines import count
from tui.text.refusals import refusal_text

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
    Problem.CODE_NEEDED: "Type the four letters that the table's lobby shows.",
    Problem.WRONG_CODE: "Wrong code. The table's lobby shows the right one.",
    Problem.ONE_TABLE_ONLY: "This host has just the one table.",
    Problem.SERVER_FULL: "The server has no room for another table. Join one, or try later.",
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
    Problem.NO_PTYS: "SSH guests need a host with pseudo-terminals: Linux, macOS or WSL.",
    Problem.BAD_BIND: "This computer has no address {}. Give --bind one of its own, or leave it out.",
    Problem.NOTHING_TO_RESUME: "There is no unfinished table to resume. Open a new one with uno host.",
    Problem.DAMAGED: "A table cannot be brought back: {} is missing, damaged or in use. It is left as it is.",
}
_COME_BACK = "Run the same ssh command to get back to your seat."
DISCONNECT_TEXTS = {
    DisconnectReason.NO_TERMINAL: "UNO needs a terminal. Run ssh in one, with -t and no command.",
    DisconnectReason.FULL: "This UNO server is full. Please try again in a few minutes.",
    DisconnectReason.IDLE: f"You pressed no key for a long time, so the connection was closed. {_COME_BACK}",
    DisconnectReason.STOPPED: "The host has closed the game to SSH, or stopped it. Thanks for playing.",
    DisconnectReason.FAULT: f"Sorry, the game ran into a fault and had to stop. {_COME_BACK}",
}
ANY_CODE = "Type the four letters that the table's lobby shows, or your rejoin code."
RESUMED_AS_IT_WAS = "{} cannot go with --resume, which keeps the table's seats and rules as they were."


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


def table_summary(table: TableListing) -> str:
    players = count(table.people, "player") + (f", {count(table.bots, 'bot')}" if table.bots else "")
    state = "your seat" if table.yours else "playing" if table.playing else "in the lobby"
    return f"{state} · {table.preset.title()} · {players}"


def table_help(table: TableListing) -> str:
    if table.yours:
        return "You have a place here. Enter takes you back to it."
    way_in = "You will need its code." if table.locked else "It needs no code."
    return f"A match is on: you can watch, and ask for a bot's seat. {way_in}" if table.playing else way_in


def server_summary(listing: Listing) -> str:
    return f"server · {count(len(listing.tables), 'table')}"
