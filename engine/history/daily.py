"""The daily deal: one round with the same cards for everyone, scored against what hard makes of the seat."""

from collections.abc import Set
from datetime import date, timedelta
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.bots.levels import Level, make_bot
from engine.game.cards import points
from engine.game.deal import Deal, new_deal
from engine.game.events import seen_by
from engine.game.moves import Call
from engine.game.rules import CLASSIC
from engine.records import notes
from engine.records.replay import Replay
from engine.table.recorded_match import RecordedMatch
from engine.table.seating import BOT_NAMES, Seat
from engine.table.world import World

RULES = CLASSIC
SEAT = 0
# Hard leaves nothing to chance, not even a call or a catch, so the same moves always make the same game.
OPPONENTS = (Level.HARD,) * 3


def daily_deal(day: date) -> Deal:
    """The same in every Python, which promises not to change seeding by a string, nor `Random.random`."""
    return new_deal(RULES, 1 + len(OPPONENTS), SEAT, Random(f"daily deal {day}"))


def daily_shuffles(day: date) -> Random:
    """For a round that outlasts its draw pile."""
    return Random(f"daily shuffles {day}")


@lru_cache(maxsize=1)
def played_by_hard(day: date) -> bytes:
    """The record of the deal with hard in the player's seat."""
    seats = [Seat(name, None, level) for name, level in zip(BOT_NAMES, OPPONENTS, strict=False)]
    seats.insert(SEAT, Seat("Hard", None, Level.HARD))
    bots = [make_bot(seat.level, Random(0)) for seat in seats]
    recording = RecordedMatch.begin(RULES, seats, False, World(rng=daily_shuffles(day)))
    recording.remark(notes.Mine(SEAT))
    match, events = recording.match, recording.lay_out(daily_deal(day))
    while match.round and not match.over:
        for seat, bot in enumerate(bots):
            bot.observe(seen_by(seat, events))
        if exposed := match.round.exposed:
            events = recording.apply(exposed[0], Call())
        else:
            [seat] = match.waiting_for
            events = recording.apply(seat, bots[seat].choose(match.view(seat)))
    return bytes(recording.journal.data)


class SeatResult(NamedTuple):
    won: bool
    points: int  # scored by winning, or less than 0 for what was left in the hand


class DailyResult(NamedTuple):
    day: date
    mine: SeatResult
    hards: SeatResult

    @property
    def score(self) -> int:
        return self.mine.points - self.hards.points


def daily_result(day: date, record: bytes) -> DailyResult | None:
    """None while the round is unfinished. Raises `BadRecord`."""
    mine = _outcome(record)
    hards = mine and _outcome(played_by_hard(day))
    return DailyResult(day, mine, hards) if mine and hards else None


def streak(finished: Set[date], today: date) -> int:
    """Days in a row, whatever their scores. It still stands while today's deal is waiting."""
    last = today if today in finished else today - timedelta(1)
    return next(days for days in range(len(finished) + 1) if last - timedelta(days) not in finished)


def _outcome(record: bytes) -> SeatResult | None:
    result = Replay(record).to_end().result
    if result is None:
        return None
    won = result.winner == SEAT
    return SeatResult(won, result.points if won else -points(result.hands[SEAT]))
