"""Reads records in the gaps between keys."""

import asyncio
from collections.abc import Callable, Iterator
from time import perf_counter

from tui.widgets.page import Page

# Real seconds, since it is the processor's time that is shared out.
_BEFORE_FIRST_FRAME = 0.01
_SLICE = 0.002
_BETWEEN_SLICES = 0.001
_AFTER_A_KEY = 0.02
_BETWEEN_REPORTS = 0.25


def work_before_first_frame(steps: Iterator[None]) -> bool:
    """Short work is done in this time. Says whether there is more."""
    return _work_for(_BEFORE_FIRST_FRAME, steps)


def _work_for(seconds: float, steps: Iterator[None]) -> bool:
    """Says whether there is more to do."""
    end = perf_counter() + seconds
    return any(perf_counter() >= end for _ in steps)


async def work_between_keys(
    page: Page,
    steps: Iterator[None],
    report: Callable[[], None],
    urgent: Callable[[], bool] = bool,
    slice_seconds: float = _SLICE,
    quiet_seconds: float = 0,
) -> None:
    """Works while the page is on top. Reports now and then, whenever `urgent` says so, and at the end.

    A key may wait for `slice_seconds`. Longer slices get the work done sooner. After a key, the work waits
    for `quiet_seconds` without another.
    """
    reported, more = perf_counter(), True
    while more:
        await asyncio.sleep(_BETWEEN_SLICES if page.is_active else _BETWEEN_REPORTS)
        if page.app.handling_key:
            await asyncio.sleep(_AFTER_A_KEY)
        elif (wait := page.app.last_key_time + quiet_seconds - perf_counter()) > 0:
            await asyncio.sleep(wait)
        elif page.is_active:
            more = _work_for(slice_seconds, steps)
            if not more or urgent() or perf_counter() > reported + _BETWEEN_REPORTS:
                reported = perf_counter()
                report()
