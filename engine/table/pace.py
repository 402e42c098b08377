"""How long things take at a table, in seconds."""

from enum import StrEnum

from msgspec import Struct


class Pace(StrEnum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Timings(Struct, frozen=True):
    think: float  # a bot's move, and the look at a drawn card that cannot be played
    hold: float  # how long after an exposure bots wait with their next move
    catch: float  # a bot noticing an exposure; below `hold`, or its own move could close the window
    grace: float = 1.5  # a person's time to call UNO, before which no catch lands
    away: float = 30  # without a connection, until a bot covers


PACES = {
    Pace.INSTANT: Timings(think=0, hold=0, catch=0),
    Pace.FAST: Timings(think=0.4, hold=2.4, catch=1.8),
    Pace.NORMAL: Timings(think=1, hold=3, catch=2.2),
    Pace.SLOW: Timings(think=2, hold=5, catch=3.8),
}
