import asyncio
import socket
import subprocess
import sys

import pytest

from engine.table.commands import Leave, Start
from engine.table.denials import Denial
from engine.table.updates import Ending, Reconnecting
from net.failures import Failure, Problem
from net.hosting import service
from net.hosting.one_table import host, open_table, reopen_table
from net.hosting.options import HostOptions
from net.hosting.waiting import waiting_table
from net.protocol import Create
from net.server.listening import listen
from net.server.table_store import Endpoint
from tests.net.lan import LOOPBACK, FakeDiscovery, cause_of, until
from tui.gateway import gateway_config


async def sit(lan, hosting):
    await lan.start(hosting.service)
    return await lan.follow(hosting)


async def ada_and_bo(lan):
    loopback = options(lan, bind="127.0.0.1", port=0)
    ada = await sit(lan, await open_table(lan.world, lan.state, Create("Ada"), loopback))
    return ada, await lan.join("Bo", ada.code)


def options(lan, **given):
    return HostOptions(gateway_config(lan.state), **given)


def reopen(lan, **given):
    return reopen_table(lan.world, lan.state, options(lan, **given))


def why_not(opening, *arguments):
    with pytest.raises(Failure) as failure:
        opening(*arguments)
    return failure.value.cause


async def test_a_resumed_table_has_its_port_code_and_tokens(lan):
    ada, bo = await ada_and_bo(lan)
    await ada.send(Start())
    await ada.connection.close()
    await until(lambda: Reconnecting() in bo.news)
    again = await sit(lan, await reopen(lan))
    await until(lambda: Reconnecting() in bo.news[:-1])
    assert (again.update.table.invite, again.view) == (ada.update.table.invite, ada.view)


@pytest.mark.parametrize("playing", [True, False])
async def test_quitting_tells_the_guests_and_keeps_only_an_unfinished_match(lan, playing):
    ada, bo = await ada_and_bo(lan)
    if playing:
        await ada.send(Start())
    await ada.send(Leave())
    assert (await ada.ending(), await bo.ending()) == (Ending.LEFT, Ending.CLOSED)
    if playing:
        await sit(lan, await reopen(lan, port=0))
        assert (await lan.join("Bo")).update.seat == 1
    else:
        assert await cause_of(reopen(lan)) is Problem.NOTHING_TO_RESUME


async def test_the_invitation_and_the_announcement_follow_the_hosts_address(lan, monkeypatch):
    addresses, discovery = ["192.0.2.1"], FakeDiscovery()
    monkeypatch.setattr(service, "ADDRESS_CHECK_SECONDS", 0.001)
    monkeypatch.setattr(service, "hosts_of", lambda listener: tuple(addresses))
    hosting = host(lan.world, lan.state, LOOPBACK, Create("Ada"))
    ada = await lan.follow(hosting)
    await hosting.service.start(discovery)
    for address in "127.0.0.1", "192.0.2.2":  # with no network in between
        addresses[0] = address
        await asyncio.sleep(0.02)
    await until(lambda: [one.host for server in discovery.servers.values() for one in server] == addresses)
    await until(lambda: ada.update.table.invite.hosts == ("192.0.2.2",))
    assert {news.table.invite.hosts[0] for news in ada.news} == {"192.0.2.1", "192.0.2.2"}
    await hosting.close()
    assert not discovery.servers


async def test_a_running_table_cannot_be_resumed_by_another_copy(lan):
    await ada_and_bo(lan)
    assert await cause_of(reopen(lan, port=0)) is Problem.NOTHING_TO_RESUME


async def test_the_port_is_freed_even_if_the_host_stops_waiting_for_that(lan):
    ada, _ = await ada_and_bo(lan)
    leaving = asyncio.create_task(ada.send(Leave()))
    await asyncio.sleep(0)
    leaving.cancel()
    await ada.connection.close()
    with listen(*lan.address) as again:
        assert again.getsockname()[1] == lan.address.port


async def test_a_host_has_one_table(lan):
    await ada_and_bo(lan)
    assert await cause_of(lan.create("Cy")) is Problem.ONE_TABLE_ONLY


async def test_each_failure_to_host_has_its_cause(lan):
    await ada_and_bo(lan)
    for endpoint, name, cause in [
        (Endpoint(*lan.address), "Cy", Problem.BUSY_PORT),
        (Endpoint("192.0.2.1", 0), "Cy", Problem.BAD_BIND),
        (LOOPBACK, "", Denial.NAME_EMPTY),
    ]:
        assert why_not(host, lan.world, lan.state, endpoint, Create(name)) is cause


@pytest.mark.parametrize("flags", [{}, {"port": 0, "ssh_port": 0}])
async def test_a_table_reopens_on_the_same_ports_every_time(lan, flags):
    given = options(lan, bind="127.0.0.1", port=0, ssh_port=0)
    hosting = await open_table(lan.world, lan.state, Create("Ada"), given)
    invite = hosting.hosted.table.invite
    for _ in range(2):
        await hosting.close()
        hosting = await reopen(lan, **flags)
        assert hosting.hosted.table.invite == invite and invite.ssh_port and len(invite.code) == 4
    await hosting.close()
    with listen("127.0.0.1", invite.ssh_port):
        assert await cause_of(reopen(lan, ssh_port=invite.ssh_port)) is Problem.BUSY_SSH_PORT
    for given, ssh_port in ({}, invite.ssh_port), ({"no_ssh": True}, None), ({}, None):
        hosting = await reopen(lan, **given)
        assert hosting.hosted.table.invite.ssh_port == ssh_port
        await hosting.close()


async def test_any_port_will_do_for_a_table_whose_own_is_now_forbidden(lan, monkeypatch):
    ada, _ = await ada_and_bo(lan)
    await ada.connection.close()
    create_server = socket.create_server

    def only_free_ports(address, **options):
        if address[1]:
            raise PermissionError
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", only_free_ports)
    assert await cause_of(reopen(lan)) is Problem.FORBIDDEN_PORT
    assert (await sit(lan, await reopen(lan, port=0))).code == ada.code


@pytest.mark.parametrize("playing", [True, False])
async def test_a_table_with_guests_is_waiting_after_a_crash(lan, playing):
    ada, _ = await ada_and_bo(lan)
    if playing:
        await ada.send(Start())
    assert waiting_table(lan.state) is None
    await ada.connection.close()
    assert waiting_table(lan.state).table.playing is playing


def test_looking_for_a_waiting_table_imports_no_network_library():
    check = "import sys, net.hosting.waiting; print({'aiohttp', 'httpx', 'asyncssh'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
