"""Fills an archive in, without holding up the screen."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from time import perf_counter

from engine.history.archive import Archive

_SLICE_SECONDS = 0.002
_PAUSE_SECONDS = 0.001


async def in_slices(steps: Iterator[None]) -> None:
    end = perf_counter() + _SLICE_SECONDS
    for _ in steps:
        if perf_counter() > end:
            await asyncio.sleep(_PAUSE_SECONDS)
            end = perf_counter() + _SLICE_SECONDS


async def read_archive(
    archive: Archive,
    work: Callable[[Iterator[None]], Awaitable[None]] = in_slices,
    enough: Callable[[], object] = bool,
) -> None:
    """`work` goes through the steps that it is given. Raises `Unavailable`."""
    try:
        await work(archive.reading())
        while not enough() and await archive.list_more():
            await work(archive.reading())
    finally:
        archive.save()
