"""How long things take at a table, in seconds."""

from enum import StrEnum

from msgspec import Struct


class Pace(StrEnum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Timings(Struct, frozen=True):
    """A match's waits begin once the moments before them have been shown."""

    think: float  # a bot's ordinary move, with the showing of its card
    hold: float  # how long after an exposure bots wait with their next move
    catch: float  # a bot noticing an exposure; below `hold`, or its own move could close the window
    jump_in: float = 0  # how long bots wait while a person could jump in
    moments: float = 0  # multiplies the times in `moments.py`
    grace: float = 1.5  # a person's time to call UNO, before which no catch lands
    away: float = 30  # without a connection, until a bot covers
    pace: Pace = Pace.NORMAL  # what screens are told


PACES = {
    Pace.INSTANT: Timings(think=0, hold=0, catch=0, pace=Pace.INSTANT),
    Pace.FAST: Timings(think=0.4, hold=2.4, catch=1.8, jump_in=2.5, moments=0.5, pace=Pace.FAST),
    Pace.NORMAL: Timings(think=1, hold=3, catch=2.2, jump_in=2.5, moments=1, pace=Pace.NORMAL),
    Pace.SLOW: Timings(think=2, hold=5, catch=3.8, jump_in=4, moments=1.5, pace=Pace.SLOW),
}
