"""Keeps the application alive through stray input, and ends it cleanly when its terminal goes."""

import codecs
import os
import signal
import sys
from collections.abc import Callable
from functools import partial


def tolerate_stray_bytes() -> None:
    """Textual decodes input strictly, so one byte of invalid UTF-8 would end the game."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        def lenient(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
            return partial(codecs.getincrementaldecoder(encoding), "ignore")

        vars(linux_driver)["getincrementaldecoder"] = lenient


def end_on_signals(end: Callable[[], object]) -> None:
    """Call from the running loop."""
    if sys.platform != "win32":
        import asyncio

        def hang_up() -> None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            for stream in range(3):
                os.dup2(nowhere, stream)
            signal.alarm(3)  # in case a write to the lost terminal is stuck
            end()

        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGHUP, hang_up)
        for number in signal.SIGTERM, signal.SIGINT:
            loop.add_signal_handler(number, end)
