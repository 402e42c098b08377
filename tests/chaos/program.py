"""One person's copy of uno at a LAN table: a process with no screen, which a pipe stands in for."""

import asyncio
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import net.transfer
from engine.table.denials import Denial
from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.failures import Failure
from net.hosting.one_table import host, reopen_table
from net.hosting.options import HostOptions
from net.protocol import Join
from net.server.table_store import Endpoint
from net.transfer.arriving import last_arriving
from net.transfer.computer import Computer
from net.transfer.connection import LanConnection
from net.transfer.serving import resume_arriving
from tui.gateway import gateway_config

_READING_SECONDS = 0.005  # as a screen takes, while the rest of its program goes on
_TRANSFER_CODE = str(Path(net.transfer.__file__).parent)


class Program:
    """A `Connection`, whose news ends when its process dies."""

    def __init__(self, folder, port, way_in, *arguments):
        """`way_in` is `as_host`, `as_guest` or `by_resuming`."""
        processes = multiprocessing.get_context("forkserver")
        processes.set_forkserver_preload([__name__, "net.server.app", "net.transfer.receiver"])
        self._pipe, theirs = processes.Pipe()
        self._process = processes.Process(target=_main, args=(theirs, folder, port, way_in, arguments))
        self._process.start()
        theirs.close()
        self.latest, self.died_at = None, None
        self._queue, self._numbers = asyncio.Queue(), count(1)
        self._answers = {0: asyncio.Future()}
        asyncio.get_running_loop().add_reader(self._pipe, self._read)

    @property
    def alive(self):
        return not self._pipe.closed

    async def seated(self):
        """Raises `Failure`."""
        if cause := await self._answers[0]:
            await self.close()
            raise Failure(cause)
        return self

    async def news(self):
        while news := await self._queue.get():
            yield news

    async def send(self, command):
        return await self._ask("send", command)

    async def record(self):
        return await self._ask("record")

    async def die_after(self, lines):
        """By SIGKILL, once so many lines of `net/transfer/` have run. None calls that off."""
        await self._ask("die_after", lines)

    async def close(self):
        self._process.kill()
        self._hang_up()
        await asyncio.to_thread(self._process.join)

    async def _ask(self, *request):
        if not self.alive:
            return Denial.OFFLINE
        self._answers[number := next(self._numbers)] = answer = asyncio.Future()
        with suppress(OSError):
            self._pipe.send((number, *request))
        return await answer

    def _read(self):
        try:
            about, message = self._pipe.recv()
        except (EOFError, OSError):
            self._hang_up()
            return
        if about == "news":
            self.latest = message
            self._queue.put_nowait(message)
        elif about == "dying":
            self.died_at = message
        elif not self._answers[about].done():
            self._answers[about].set_result(message)

    def _hang_up(self):
        if self.alive:
            asyncio.get_running_loop().remove_reader(self._pipe)
            self._pipe.close()
            self._queue.put_nowait(None)
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_result(Denial.OFFLINE)


# The rest runs in the process.


async def as_host(computer, request):
    return host(computer.world, computer.state, Endpoint(*computer.lan()[1:]), request, open=True)


async def as_guest(computer, name, address):
    return await Client(address, name, computer.tokens, computer.world.records).join(Join(name))


async def by_resuming(computer):
    if arriving := last_arriving(computer.state):
        return await resume_arriving(computer, *arriving)
    return await reopen_table(computer.world, computer.state, HostOptions(computer.gateway))


def _main(pipe, folder, port, way_in, arguments):
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "stderr.txt").open("a") as complaints:
        os.dup2(complaints.fileno(), 2)
    world, tokens = World(folder / "records", PACES[Pace.INSTANT]), TokenStore(folder / "tokens")
    computer = Computer(world, folder, tokens, gateway_config(folder), lambda: (None, "127.0.0.1", port))
    asyncio.run(_run(pipe, computer, way_in(computer, *arguments)))


async def _run(pipe, computer, entering):
    try:
        connection = LanConnection(await entering, computer)
    except Failure as failure:
        pipe.send((0, failure.cause))
        return
    await connection.serve()
    pipe.send((0, None))

    async def answer(number, method, *arguments):
        if method == "die_after":
            pipe.send((number, _die_after(pipe, *arguments)))
        else:
            pipe.send((number, await getattr(connection, method)(*arguments)))

    def read():
        try:
            tasks.create_task(answer(*pipe.recv()))
        except (EOFError, OSError):
            os._exit(1)

    async with asyncio.TaskGroup() as tasks:
        asyncio.get_running_loop().add_reader(pipe, read)
        async for news in connection.news():
            pipe.send(("news", news))
            await asyncio.sleep(_READING_SECONDS)


def _die_after(pipe, lines):
    def trace(frame, event, _):
        nonlocal lines
        if not frame.f_code.co_filename.startswith(_TRANSFER_CODE):
            return None
        if (lines := lines - (event == "line")) < 0:
            pipe.send(("dying", f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}"))
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(None if lines is None else trace)
