"""A loopback proxy that cuts, delays and stalls connections, and reads what passes for secrets."""

import asyncio
import re
from contextlib import suppress

_PATH = re.compile(rb"(?:GET|POST) /v1/(\w+)")
# Each may be in the answers to these paths alone.
_SECRETS = {
    re.compile(rb"[0-9a-f]{12}_[\w-]{32}"): (b"join", b"tables"),
    re.compile(rb'"(draw|shuffles)":\[|"seed":'): (b"record",),  # a card's own `draw` is a number
}


class Proxy:
    def __init__(self, server, rng, weather, counts):
        self.leaks = []
        self._server, self._rng, self._weather, self._counts = server, rng, weather, counts
        self._carrying = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for task in self._carrying:
            task.cancel()
        await asyncio.gather(*self._carrying, return_exceptions=True)

    def _accept(self, reader, writer):
        self._carrying.add(task := asyncio.create_task(self._carry(reader, writer)))
        task.add_done_callback(self._carrying.discard)

    async def _carry(self, from_client, to_client):
        writers, pumps, path, tail = [to_client], [], None, b""

        def asked(chunk):
            nonlocal path, tail
            if found := _PATH.match(chunk):
                path, tail = found[1], b""

        def answered(chunk):
            nonlocal tail
            seen, tail = tail + chunk, chunk[-64:]
            self.leaks += [
                seen for secret, paths in _SECRETS.items() if path not in paths and secret.search(seen)
            ]

        try:
            with suppress(OSError):
                if self._server.up:  # while it is down, its port may be anyone's
                    from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
                    writers.append(to_server)
                    pumps.append(asyncio.create_task(self._pump(from_client, to_server, asked)))
                    pumps.append(asyncio.create_task(self._pump(from_server, to_client, answered)))
                    done, _ = await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
                    done.pop().result()
        finally:
            for pump in pumps:
                pump.cancel()
            for writer in writers:
                writer.close()

    async def _pump(self, reader, writer, tap):
        rng, weather = self._rng, self._weather
        with suppress(OSError):
            while chunk := await reader.read(2**16):
                tap(chunk)
                if rng.random() < weather.cuts:
                    self._counts["cuts"] += 1
                    writer.write(chunk[: rng.choice([0, rng.randrange(len(chunk)), len(chunk)])])
                    return
                if rng.random() < weather.stalls:
                    self._counts["stalls"] += 1
                    await asyncio.sleep(rng.uniform(0.2, 1) * weather.longest_stall)
                elif rng.random() < weather.delays:
                    self._counts["delays"] += 1
                    writer.write(chunk[: len(chunk) // 2])
                    chunk = chunk[len(chunk) // 2 :]
                    await asyncio.sleep(rng.uniform(0, 0.05))
                writer.write(chunk)
                await writer.drain()
