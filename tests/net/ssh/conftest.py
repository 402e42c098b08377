import asyncio
import sys

import pytest
from msgspec.structs import replace

from tests.net.lan import NO_OPTIONS
from tests.net.ssh.openssh import run_ssh
from tests.tui.cli.processes import Computers
from tui.gateway import gateway_config

SHELL = """
import msgspec, os, sys
from net.ssh.fork_server import serve_forks
def play(start):
    os.environ["START"] = msgspec.json.encode(start).decode()
    os.system(sys.argv[1])
serve_forks(play)
"""


class Gate:
    """A server in this process, and real ssh clients."""

    def __init__(self, lan, computers):
        self.lan, self.computers, self.folder = lan, computers, computers.folder

    async def open(self, script=None, standing=False, club=NO_OPTIONS, **config):
        """With a shell `script`, that stands in for the game. Its `$PPID` is the guest's process."""
        if script:
            config["program"] = sys.executable, "-c", SHELL, script
        await self.lan.serve(options=club)
        usual = gateway_config(self.lan.state, standing=standing)
        self.switch = self.lan.service.offer_ssh(replace(usual, **config))
        await self.switch.turn_on(0)
        self.gateway, self.port = self.switch.gateway, self.lan.registry.invite.ssh_port

    def ssh(self, user="ada", *flags, **options):
        return run_ssh(self.computers, self.port, user, *flags, **options)

    async def until(self, condition):
        return await asyncio.to_thread(self.computers.until, condition)

    async def see(self, terminal, words):
        await self.until(lambda: words in terminal.text)

    async def exit_status(self, terminal):
        return await asyncio.to_thread(self.computers.exit_status, terminal)


@pytest.fixture
def gate(lan, tmp_path):
    with Computers(tmp_path) as computers:
        yield Gate(lan, computers)
