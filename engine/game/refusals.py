"""Why the game refuses a move, a deal or the chance that came with one."""

from enum import StrEnum


class Reason(StrEnum):
    NO_SUCH_SEAT = "no-such-seat"
    NO_ROUND = "no-round"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_NOW = "not-now"
    NOT_IN_HAND = "not-in-hand"
    NO_MATCH = "no-match"
    ONLY_DRAWN_CARD = "only-drawn-card"
    NOT_AN_ANSWER = "not-an-answer"
    NOT_TOGETHER = "not-together"
    OVERRIDE_NEEDS_CARD = "override-needs-card"
    COLOR_NEEDED = "color-needed"
    COLOR_NOT_NEEDED = "color-not-needed"
    TARGET_NEEDED = "target-needed"
    BAD_TARGET = "bad-target"
    MUST_PLAY = "must-play"
    MUST_ANSWER = "must-answer"
    NO_CHALLENGE = "no-challenge"
    NOT_A_NUMBER = "not-a-number"
    NOT_IN_THEIR_HAND = "not-in-their-hand"
    NOT_EXPOSED = "not-exposed"
    ROUND_IN_PLAY = "round-in-play"
    MATCH_OVER = "match-over"
    PLAYER_COUNT = "player-count"
    BAD_COLOR = "bad-color"
    LAST_CARD = "last-card"
    PARTNER = "partner"
    OUT_OF_ROUND = "out-of-round"
    TEAM_COUNT = "team-count"
    FLIP_WITH_OTHER_CARDS = "flip-with-other-cards"
    MERCY_NEEDED = "mercy-needed"
    DECK_TOO_LARGE = "deck-too-large"
    TOO_FEW_NUMBERS = "too-few-numbers"
    DECK_TOO_SMALL = "deck-too-small"
    BAD_DEAL = "bad-deal"
    BAD_ROLL = "bad-roll"
    BAD_SHUFFLE = "bad-shuffle"
    BAD_SHOWN = "bad-shown"


class Illegal(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
