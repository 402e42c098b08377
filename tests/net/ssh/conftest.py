import asyncio

import pytest
from msgspec.structs import replace

from tests.net.ssh.openssh import run_ssh
from tests.tui.cli.processes import Computers
from tui.gateway import gateway_config


class Gate:
    """A server in this process, and real ssh clients."""

    def __init__(self, lan, computers):
        self.lan, self.computers, self.folder = lan, computers, computers.folder

    async def open(self, script=None, **config):
        """With a shell `script`, that stands in for the game."""
        if script:
            config["program"] = "/bin/sh", "-c", script
        await self.lan.serve()
        self.switch = self.lan.service.offer_ssh(replace(gateway_config(self.lan.state), **config))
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
