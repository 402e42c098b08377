import asyncio

import pytest

from engine.table.commands import Leave, Start
from engine.table.denials import Denial
from engine.table.updates import Ending, Reconnecting
from net.failures import Failure, Problem
from net.hosting.one_table import host, resume
from net.protocol import Create
from net.server.listening import listen
from net.server.table_store import Endpoint
from tests.net.lan import LOOPBACK, cause_of, until


async def sit(lan, hosting):
    await lan.start(hosting.service)
    return await lan.follow(hosting)


async def ada_and_bo(lan):
    ada = await sit(lan, host(lan.world, lan.state, LOOPBACK, Create("Ada")))
    return ada, await lan.join("Bo", ada.code)


def why_not(opening, *arguments):
    with pytest.raises(Failure) as failure:
        opening(*arguments)
    return failure.value.cause


async def test_a_resumed_table_has_its_port_code_and_tokens(lan):
    ada, bo = await ada_and_bo(lan)
    await ada.send(Start())
    await ada.connection.close()
    await until(lambda: Reconnecting() in bo.news)
    again = await sit(lan, resume(lan.world, lan.state, {}))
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
        await sit(lan, resume(lan.world, lan.state, {"port": 0}))
        assert (await lan.join("Bo")).update.seat == 1
    else:
        assert why_not(resume, lan.world, lan.state, {}) is Problem.NOTHING_TO_RESUME


async def test_a_running_table_cannot_be_resumed_by_another_copy(lan):
    await ada_and_bo(lan)
    assert why_not(resume, lan.world, lan.state, {"port": 0}) is Problem.NOTHING_TO_RESUME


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
