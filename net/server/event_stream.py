"""One listener's updates, as server-sent events. Bounded, so that no reader holds up a table."""

import asyncio

import msgspec

from engine.table.updates import Ended
from engine.table.world import Clock

MAX_BACKLOG_BYTES = 256 * 2**10
SILENT_SECONDS = 10
_HEARTBEAT = b":\n\n"
_encode = msgspec.json.Encoder().encode


class EventStream:
    """It writes to the socket itself, which spares a busy server a task switch for each update."""

    def __init__(self, clock: Clock, transport: asyncio.Transport, pulsed: bool) -> None:
        """A `pulsed` reader is cut off when its pulses stop: a sleeping laptop's connection looks alive."""
        self.cut_off = transport.abort
        self._clock = clock
        self._transport = transport
        self._pulsed = pulsed
        self._early: bytearray | None = bytearray()  # what is put before the headers have gone
        self._chunked = False
        self._ended = asyncio.Event()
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
        self._ended.set()

    def close(self) -> None:
        self.end()
        self._ticker.cancel()

    async def run(self, chunked: bool) -> None:
        """From when the headers have been sent, until it ends."""
        early, self._early, self._chunked = self._early, None, chunked
        if early:
            self._write(bytes(early))
        await self._ended.wait()

    def _send(self, data: bytes) -> None:
        self._quiet = False
        if self._early is not None:
            self._early += data
        elif not self._ended.is_set():
            self._write(data)

    def _write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.cut_off()
        elif not self._transport.is_closing():
            self._transport.write(b"%x\r\n%b\r\n" % (len(data), data) if self._chunked else data)

    def _tick(self) -> None:
        self._ticker = self._clock.later(1, self._tick)
        self._silent_ticks += self._pulsed or self._ended.is_set()
        if self._silent_ticks > SILENT_SECONDS:
            self.cut_off()
        elif self._quiet:
            self._send(_HEARTBEAT)
        else:
            self._quiet = True
