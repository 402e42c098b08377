"""`uno serve` and `uno admin`, as real processes on loopback."""

import asyncio
import json
import re
import signal
import subprocess
from contextlib import suppress
from random import Random

import pytest

from engine.bots.levels import Level, make_bot
from engine.table.updates import Said
from net.address import parse_address
from net.club_protocol import Notice
from net.protocol import Access
from tests.net.club import kills
from tests.net.club.visiting import arrive
from tests.net.lan import Lan, until
from tests.tui.cli.processes import LOOPBACK, UNO


class Served(Lan):
    async def serve(self, *flags):
        self.process = await self._start("serve", *LOOPBACK, *flags)
        self.push_async_callback(self.stop, signal.SIGKILL)
        self.log = ""
        while "Ctrl+C" not in self.log:
            line = await self.process.stdout.readline()
            assert line, self.log
            self.log += line.decode()
        if found := re.search(r"uno join (\S+)", self.log):
            self.address = parse_address(found[1])

    async def stop(self, how):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        self.log += (await self.process.communicate())[0].decode()

    async def uno(self, *arguments):
        process = await self._start(*arguments)
        return (await process.communicate())[0].decode(), process.returncode

    async def admin(self, *arguments):
        output, status = await self.uno("admin", *arguments)
        assert status == 0, output
        return output

    def _start(self, *arguments):
        options = {"env": {"HOME": str(self.folder)}, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return asyncio.create_subprocess_exec(UNO, *arguments, **options)


async def play_to_the_end(player):
    bot = make_bot(Level.EASY, Random(0))
    while player.update.table.playing:
        await (
            player.move(bot.choose(player.view)) if player.view and player.view.may else asyncio.sleep(0.01)
        )


@pytest.fixture
async def served(tmp_path):
    async with Served(tmp_path) as served:
        yield served


async def test_an_evening_at_the_club_is_run_and_logged(served):
    await served.serve("--no-ssh", "--pace", "instant")
    ada, bo = await arrive(served, "Ada"), await arrive(served, "世界 Bo")
    seat, link_code = await bo.create(Access.PRIVATE), await ada.club.link_code()
    table, port = seat.connection.admitted.table, str(served.address.port)
    assert (await served.admin("who")).splitlines() == [
        "NAME     IS      VIA   FROM       ON FOR  DOING     TABLE",
        "Ada      member  http  127.0.0.1  0 min   here",
        f"世界 Bo  member  http  127.0.0.1  0 min   in lobby  {table}",
        "",
        "TABLE         ACCESS   STATE     PLAYERS",
        f"{table}  private  in lobby  世界 Bo",
    ]
    visitor = await arrive(served, "Cy", "Ada", as_visitor=True)
    await visitor.club.rename("Di")
    await visitor.leave()
    match = await ada.create(rules=kills.SHORT, bots=(Level.EASY,), start=True)
    await play_to_the_end(match)
    await ada.matches()
    (row,) = json.loads(await served.admin("--port", port, "standings", "--month", "--json"))["standings"]
    assert (row["name"], row["played"], row["provisional"]) == ("Ada", 1, True)
    assert await served.admin("say", "Last", "game!") == "Said to 2 players: Last game!\n"
    assert json.loads(await served.admin("--json", "close", seat.code))["closed"]["id"] == table
    assert await served.admin("ban", "世界", "bo") == "Banned the member 世界 Bo. Kicked 世界 Bo.\n"
    assert "the member 世界 Bo" in await served.admin("bans")
    assert await served.uno("admin", "kick", "Cy") == ("uno: Found nobody by 'Cy'. See uno admin who.\n", 1)
    assert "at most 300 characters" in (await served.uno("admin", "say", "x" * 100_000))[0]

    served.process.terminate()
    await until(lambda: "kept" in ada.last(Notice).text and "kept" in match.events(Said)[-1].text)
    assert served.process.returncode is None
    await served.stop(signal.SIGTERM)
    events = re.findall(r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d (.*)$", served.log, re.M)
    assert len(events) == len(served.log.partition("started again.\n")[2].splitlines())
    for line in (
        f"Table {table} opened by 世界 Bo; 1 open.",
        "New member: Ada.",
        "Renamed: Cy is now Di.",
        "Arrived: Ada (member), over HTTP from 127.0.0.1.",
        f"Joined table {table}: 世界 Bo, from 127.0.0.1.",
        f"Rated: Ada {row['rating']}?.",
        "Admin: Said to 2 players: Last game!",
        f"Admin: Closed table {table}.",
        "Admin: Banned the member 世界 Bo. Kicked 世界 Bo.",
    ):
        assert line in events
    assert re.search(
        r" Result at table \w+: (Ada beat Pixel \(bot\)|Pixel \(bot\) beat Ada)\.$", served.log, re.M
    )
    assert not re.search(f"{seat.code}|{link_code}|{seat.token[13:]}|red-|wild|Traceback", served.log)
    assert await served.uno("admin", "who") == (
        "uno: No uno serve is running for this user and data folder.\n",
        1,
    )


async def test_a_server_behind_a_port_mapping_gives_the_outside_address(served):
    await served.serve("--no-http", "--ssh-port", "0", "--public-address", " UNO.example:22")
    assert served.log.startswith("Players run: ssh -p 22 NAME@uno.example\nSSH host key")
    assert await served.admin("who") == "Nobody is on.\n"


async def test_a_mistake_gets_one_line(served):
    (served.folder / "keys").write_text("# members\nada\n")
    mistakes = {
        "--no-http with --no-ssh lets nobody in": ("--no-http", "--no-ssh"),
        "'a b' is not an address": ("--public-address", "a b"),
        "(No such file or directory)": ("--members", str(served.folder / "none")),
        "line 2 of": ("--members", str(served.folder / "keys")),
    }
    for words, flags in mistakes.items():
        output, status = await served.uno("serve", *LOOPBACK, *flags)
        assert status and words in output and output.count("\n") == 1
