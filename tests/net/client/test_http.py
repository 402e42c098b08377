"""A client facing something other than an honest server."""

import asyncio
import subprocess
import sys

import pytest

from engine.table.updates import Ending
from net.address import Address
from net.client.connection import RemoteConnection
from net.client.http import HttpClient
from net.failures import Problem
from net.protocol import Admitted
from net.server.listening import listen
from tests.net.lan import cause_of

OK = b"HTTP/1.1 200 OK\r\nConnection: close\r\n"
UNO = OK + b"Uno-Protocol: 1\r\n"
STREAM = UNO + b"Content-Type: text/event-stream\r\n\r\n"


async def pretend(lan, answer):
    async def respond(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    server = await lan.enter_async_context(await asyncio.start_server(respond, "127.0.0.1"))
    lan.address = Address(*server.sockets[0].getsockname())


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"SSH-2.0-OpenSSH\r\n", Problem.NOT_UNO),
        (OK + b"\r\n<html>", Problem.NOT_UNO),
        (UNO + b"Content-Encoding: gzip\r\n\r\n", Problem.NOT_UNO),
        (OK + b"Uno-Protocol: 2\r\n\r\n", Problem.OTHER_VERSION),
        (UNO + b"\r\n[]", Problem.GARBLED),
        (UNO + b'\r\n{"creates": true, "tables": []}' + b" " * 2**20, Problem.GARBLED),
    ],
    ids=range(6),
)
async def test_a_strange_answer_has_a_named_cause(lan, answer, cause):
    await pretend(lan, answer)
    assert await cause_of(lan.join("Ada")) is cause


@pytest.mark.parametrize("host", ["xn--", "xn--a", "::1%é"])
async def test_a_host_that_no_url_can_hold(lan, host):
    lan.address = Address(host)
    assert await cause_of(lan.join("Ada")) is Problem.BAD_ADDRESS


async def test_a_port_with_no_server(lan):
    with listen("127.0.0.1", 0) as listener:
        lan.address = Address(*listener.getsockname())
    assert await cause_of(lan.join("Ada")) is Problem.NOBODY_THERE


@pytest.mark.parametrize(
    "events", [b"data: {}\n\n", b"data: " + b"x" * 2**21, b"data: x\n" * 2**18], ids=range(3)
)
async def test_a_garbled_or_endless_event_ends_the_connection(lan, events):
    await pretend(lan, STREAM + events)
    ada = await lan.follow(RemoteConnection(HttpClient(lan.address), Admitted("t", "Ada", "t"), None, print))
    assert await ada.ending() is Ending.GARBLED


def test_neither_joining_nor_opening_a_lobby_loads_the_heavy_libraries():
    imports = "import sys, net.discovery.watching, net.discovery.mdns, net.hosting.one_table"
    check = imports + "; print({'aiohttp', 'zeroconf'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


async def test_a_request_on_a_closed_link_is_a_named_failure(lan):
    await lan.serve()
    link = HttpClient(lan.address)
    await link.aclose()
    assert await cause_of(link.ask("POST", "pulse")) is Problem.NO_ANSWER
