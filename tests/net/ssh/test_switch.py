"""Turning the gateway on and off, and its key."""

import os
import stat

import pytest

from engine.table.commands import SwitchSsh
from engine.table.denials import Denial
from net.failures import Failure, Problem
from net.hosting.one_table import host
from net.protocol import Create
from net.server.listening import listen
from net.ssh import switch
from net.ssh.host_key import host_key
from tests.net.lan import LOOPBACK, cause_of, until
from tui.gateway import gateway_config
from tui.text.lines import plain
from tui.text.network import failure_text
from tui.text.table import invite_lines


@pytest.fixture
async def ada(lan):
    hosting = host(lan.world, lan.state, LOOPBACK, Create("Ada"))
    with listen("127.0.0.1", 0) as busy, pytest.MonkeyPatch.context() as patch:
        lan.busy_port = busy.getsockname()[1]
        patch.setattr(switch, "DEFAULT_SSH_PORT", lan.busy_port)
        hosting.show_ssh_switch(hosting.service.offer_ssh(gateway_config(lan.state)))
        await lan.start(hosting.service)
        yield await lan.follow(hosting)


async def turned(player, on):
    assert await player.send(SwitchSsh(on)) is None
    await until(lambda: bool(player.update.table.invite.ssh_port) == on)
    return player.update.table.invite


async def test_only_the_host_turns_the_switch_and_the_port_and_key_stay_the_same(lan, ada):
    bo = await lan.join("Bo", ada.code)
    assert await bo.send(SwitchSsh(True)) is Denial.NOT_OWNER
    first = await turned(ada, True)
    assert first.ssh_port != lan.busy_port
    assert first.ssh_fingerprint == host_key(lan.state / "ssh_host_key").get_fingerprint()
    await turned(ada, False)
    listen("127.0.0.1", first.ssh_port).close()
    assert await turned(ada, True) == first


async def test_a_port_that_was_asked_for_has_no_substitute(lan, ada):
    assert await cause_of(lan.service.ssh.turn_on(lan.busy_port)) is Problem.BUSY_SSH_PORT


async def test_without_ptys_the_lobby_says_why(ada, monkeypatch):
    monkeypatch.delattr(os, "openpty")
    await ada.send(SwitchSsh(True))
    await until(lambda: ada.update.table.invite.ssh_problem)
    assert "SSH is off: it needs a host on Linux" in plain(invite_lines(ada.update.table.invite)[-1])


def test_the_host_key_is_made_once_and_private(tmp_path):
    path = tmp_path / "network" / "key"
    assert host_key(path) == host_key(path) and stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_damaged_host_key_is_reported_and_left(tmp_path):
    (path := tmp_path / "key").write_bytes(b"\xff torn")
    with pytest.raises(Failure) as failure:
        host_key(path)
    assert failure.value.cause is Problem.BAD_HOST_KEY and path.read_bytes() == b"\xff torn"


def test_a_host_key_that_cannot_be_created_has_its_cause_named(tmp_path):
    (tmp_path / "network").touch()
    with pytest.raises(Failure) as failure:
        host_key(path := tmp_path / "network" / "key")
    assert failure_text(failure.value) == f"The SSH host key cannot be created: {path} (File exists)."
