"""Why a table refused a command."""

from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table.denials import Denial
from engine.table.player_text import CHAT_CHARACTERS, NAME_CELLS

DENIALS = {
    Denial.LATE: "Too late: the game had already moved on.",
    Denial.ALREADY_CAUGHT: "Too late: someone else caught them first.",
    Denial.CALLED_IN_TIME: "No catch: they called UNO in time.",
    Denial.NO_CHANCE_TO_CALL: "No catch yet: they have had no chance to call.",
    Denial.NOT_SEATED: "You are watching, not playing.",
    Denial.STILL_IN_ROUND: "You are still in this round.",
    Denial.NOT_OWNER: "Only the table's owner can do that.",
    Denial.OWNER_ACTIVE: "The owner is still there. You can take over once they have been idle for a while.",
    Denial.NOT_HERE: "That person is no longer at the table.",
    Denial.NOT_AT_THIS_TABLE: "That cannot be done at this table.",
    Denial.MATCH_IN_PLAY: "That has to wait until the match is over.",
    Denial.TOO_FEW_PLAYERS: f"A game needs {MIN_PLAYERS} players: add a bot, or wait for a friend.",
    Denial.TABLE_FULL: f"The table is full: it seats {MAX_PLAYERS}.",
    Denial.TOO_MANY_WATCHING: "The table has no room for more spectators.",
    Denial.NO_BOT_SEAT: "There is no seat to take: only a bot's, or that of a player who has gone.",
    Denial.NAME_EMPTY: "A name needs at least one visible character.",
    Denial.NAME_TOO_LONG: f"A name can be at most {NAME_CELLS} characters wide.",
    Denial.NAME_TAKEN: "That name is taken, or looks like one that is in use.",
    Denial.CHAT_EMPTY: "There is nothing to say.",
    Denial.CHAT_TOO_LONG: f"A message can be at most {CHAT_CHARACTERS} characters.",
    Denial.CHAT_TOO_FAST: "That is a lot at once: wait a few seconds.",
    Denial.CLOSED: "The table has closed.",
    Denial.OFFLINE: "The host cannot be reached just now.",
}
