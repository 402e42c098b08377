"""Why a move or a command was refused."""

from engine.game.cards.deck import MAX_DECK, MIN_NUMBERS
from engine.game.deal import MAX_CARDS
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table.denials import Denial, Refusal
from engine.table.player_text import CHAT_CHARACTERS, NAME_CELLS

_WORDS: dict[Refusal, str] = {
    # The game's reasons.
    Reason.NO_SUCH_SEAT: "There is no such seat.",
    Reason.NO_ROUND: "No round is being played.",
    Reason.NOT_YOUR_TURN: "That has to wait for your turn.",
    Reason.NOT_NOW: "That move is not possible now.",
    Reason.NOT_IN_HAND: "That card is not in the hand.",
    Reason.NO_MATCH: "It matches neither the color nor the top card.",
    Reason.ONLY_DRAWN_CARD: "After a draw, only the drawn card can be played.",
    Reason.NOT_AN_ANSWER: "It does not answer what you are facing.",
    Reason.NOT_TOGETHER: "These cards cannot go in one play.",
    Reason.OVERRIDE_NEEDS_CARD: "An Override needs a playable card to aim.",
    Reason.COLOR_NEEDED: "That play must name a color.",
    Reason.COLOR_NOT_NEEDED: "That play cannot name a color.",
    Reason.TARGET_NEEDED: "That play must name a player.",
    Reason.BAD_TARGET: "That player cannot be named.",
    Reason.MUST_PLAY: "You have a card that fits, so you must play.",
    Reason.MUST_ANSWER: "First answer or accept what you are facing.",
    Reason.NO_CHALLENGE: "There is no card to challenge.",
    Reason.NOT_A_NUMBER: "A War is fought with number cards.",
    Reason.NOT_IN_THEIR_HAND: "That card is not in the other hand.",
    Reason.NOT_EXPOSED: "Too late: there is no missed UNO now.",
    Reason.ROUND_IN_PLAY: "A round cannot be dealt while another is being played.",
    Reason.MATCH_OVER: "The match is already over.",
    Reason.PLAYER_COUNT: f"A table seats {MIN_PLAYERS} to {MAX_PLAYERS} players.",
    Reason.BAD_DEAL: (
        "The deal needs a hand for each player, a first player, a card that can open, "
        f"and at most {MAX_CARDS:,} cards, all known to its rules."
    ),
    Reason.BAD_COLOR: "That color is not on the side in play.",
    Reason.LAST_CARD: "You can go out only on a number.",
    Reason.PARTNER: "You cannot catch your partner.",
    Reason.OUT_OF_ROUND: "You are out of this round.",
    Reason.TEAM_COUNT: "Teams need 4, 6, 8 or 10 players.",
    Reason.FLIP_WITH_OTHER_CARDS: "The Flip deck takes neither Korbo's cards nor changes to its own.",
    Reason.MERCY_NEEDED: "The No Mercy deck needs a mercy limit, or its rounds do not end.",
    Reason.DECK_TOO_LARGE: f"A deck can have at most {MAX_DECK} cards.",
    Reason.TOO_FEW_NUMBERS: f"A deck needs at least {MIN_NUMBERS} number cards.",
    Reason.DECK_TOO_SMALL: "The deck needs more cards than the hands take.",
    Reason.BAD_ROLL: "The roll is missing or impossible.",
    Reason.BAD_SHUFFLE: "The shuffle is missing or impossible.",
    Reason.BAD_SHOWN: "Those cards cannot have been shown.",
    # A table's.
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
    Denial.PAUSED: "The game is paused.",
    Denial.CLOSED: "The table has closed.",
    Denial.OFFLINE: "The host cannot be reached just now.",
}


def refusal_text(refusal: Refusal) -> str:
    return _WORDS[refusal]
