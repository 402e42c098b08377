"""One listener's updates, as server-sent events. Bounded, so that no reader holds up a table."""

import asyncio
from collections.abc import AsyncIterator, Callable

import msgspec

from engine.table.updates import Ended
from engine.table.world import Clock

MAX_BACKLOG_BYTES = 256 * 2**10
SILENT_SECONDS = 10
_HEARTBEAT = b":\n\n"
_encode = msgspec.json.Encoder().encode


class EventStream:
    def __init__(self, clock: Clock, cut_off: Callable[[], None], pulsed: bool) -> None:
        """A `pulsed` reader is cut off when its pulses stop: a sleeping laptop's connection looks alive."""
        self.cut_off = cut_off
        self._clock = clock
        self._pulsed = pulsed
        self._backlog = bytearray()
        self._waiting = asyncio.Event()
        self._ended = False
        self._quiet = True  # nothing was sent since the last tick
        self._silent_ticks = 0  # counted, not timed, so that a stalled server does not cut everyone off
        self._ticker = clock.later(1, self._tick)

    def put(self, news: msgspec.Struct) -> None:
        self._send(b"data: %b\n\n" % _encode(news))
        if isinstance(news, Ended):
            self.end()

    def pulse(self) -> None:
        self._silent_ticks = 0

    def end(self) -> None:
        self._ended = True
        self._waiting.set()

    def close(self) -> None:
        self._ticker.cancel()

    async def chunks(self) -> AsyncIterator[bytes]:
        while self._backlog or not self._ended:
            await self._waiting.wait()
            if not self._ended:
                self._waiting.clear()
            chunk, self._backlog = bytes(self._backlog), bytearray()
            yield chunk

    def _send(self, data: bytes) -> None:
        if len(self._backlog) > MAX_BACKLOG_BYTES:
            self.cut_off()
        else:
            self._backlog += data
            self._quiet = False
            self._waiting.set()

    def _tick(self) -> None:
        self._ticker = self._clock.later(1, self._tick)
        self._silent_ticks += self._pulsed or self._ended
        if self._silent_ticks > SILENT_SECONDS:
            self.cut_off()
        elif self._quiet:
            self._send(_HEARTBEAT)
        else:
            self._quiet = True
