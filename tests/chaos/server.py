"""A real `uno serve` process on loopback, to be killed and started again."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from engine.records.format import parse


class ServerProcess:
    def __init__(self, folder):
        self.port, self.up = 0, False
        self.complaints = folder / "stderr.txt"
        self._folder = folder
        self._first_players = {}
        self._result = asyncio.Event()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        folders = {f"XDG_{kind}_HOME": str(self._folder / kind) for kind in ("CONFIG", "DATA", "STATE")}
        with self.complaints.open("ab") as complaints:
            self._process = await asyncio.create_subprocess_exec(
                Path(sys.executable).with_name("uno"),
                *f"serve --bind 127.0.0.1 --port {self.port} --no-ssh".split(),
                *("--pace", "instant", "--max-tables", "5000", "--max-tables-per-address", "5000"),
                env=os.environ | folders | {"HOME": str(self._folder)},
                stdout=asyncio.subprocess.PIPE,
                stderr=complaints,
            )
        line = await self._process.stdout.readline()
        assert b"uno join" in line, self.complaints.read_text()
        self.port, self.up = int(line.rpartition(b":")[2]), True
        self._reading = asyncio.create_task(self._read_log())

    async def _read_log(self):
        async for line in self._process.stdout:
            if b"Result" in line:
                self._result.set()

    async def next_result(self):
        """Returns as a match ends, or soon if none does."""
        self._result.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._result.wait(), 2)

    async def kill(self):
        self.up = False
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()
        await self._reading

    def new_records_of(self, owner):
        """Since the last call. A kill between a deal and the saving of its table makes one more."""
        records = {}
        for path in (self._folder / "DATA").rglob("*.jsonl"):
            with suppress(FileNotFoundError):  # another table's, which was moved when its match ended
                if path.name not in self._first_players and b"\n" in (data := path.read_bytes()):
                    self._first_players[path.name] = parse(data)[0].players[0]
                if self._first_players.get(path.name) == owner:
                    records[path.name] = path.read_bytes()
                    self._first_players[path.name] = None
        return records.values()
