"""Why a move or a command was refused."""

from engine.game.cards.deck import MAX_DECK, MIN_NUMBERS
from engine.game.deal import MAX_CARDS
from engine.game.refusals import Reason
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table.denials import Denial, Refusal
from tui.text.denials import DENIALS

_WORDS: dict[Reason, str] = {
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
}


def refusal_text(refusal: Refusal) -> str:
    return DENIALS[refusal] if isinstance(refusal, Denial) else _WORDS[refusal]
