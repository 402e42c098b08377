"""Why a table refuses a command. The game's own reasons for refusing a move pass through unchanged."""

from enum import StrEnum

from engine.game.refusals import Reason


class Denial(StrEnum):
    LATE = "late"
    ALREADY_CAUGHT = "already-caught"
    CALLED_IN_TIME = "called-in-time"
    NO_CHANCE_TO_CALL = "no-chance-to-call"
    NOT_SEATED = "not-seated"
    STILL_IN_ROUND = "still-in-round"
    NOT_OWNER = "not-owner"
    OWNER_ACTIVE = "owner-active"
    NOT_HERE = "not-here"
    NOT_AT_THIS_TABLE = "not-at-this-table"
    MATCH_IN_PLAY = "match-in-play"
    TOO_FEW_PLAYERS = "too-few-players"
    TABLE_FULL = "table-full"
    TOO_MANY_WATCHING = "too-many-watching"
    NO_BOT_SEAT = "no-bot-seat"
    NAME_EMPTY = "name-empty"
    NAME_TOO_LONG = "name-too-long"
    NAME_TAKEN = "name-taken"
    CHAT_EMPTY = "chat-empty"
    CHAT_TOO_LONG = "chat-too-long"
    CHAT_TOO_FAST = "chat-too-fast"
    PAUSED = "paused"
    CLOSED = "closed"
    OFFLINE = "offline"  # from a connection that cannot reach its table, or a table that is moving


Refusal = Reason | Denial


class Denied(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason
