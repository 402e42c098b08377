"""When a busy server collects garbage.

Play makes none, but keeps replacing objects. At Python's usual pace, going through them takes a sixth of the
time, and stops every table for up to a second. Garbage comes from tables and connections that have closed.
"""

import gc
import sys

_LEAST_GROWTH = 10_000  # in objects
_BLOCKS_FOR_EACH = 4  # a third or so of Python's blocks of memory are objects that it collects


def collect_as_memory_grows() -> None:
    """From now on, only once the objects have become about twice as many."""

    def plan_next(phase: str, info: object) -> None:
        gc.set_threshold(max(_LEAST_GROWTH, sys.getallocatedblocks() // _BLOCKS_FOR_EACH), 0, 0)

    gc.callbacks.append(plan_next)
    plan_next("start", None)
