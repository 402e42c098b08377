import asyncio
from dataclasses import replace

from net.address import Address
from net.discovery import watching
from net.failures import Failure
from net.server.listening import listen
from tests.net.lan import FakeDiscovery, until


async def test_the_list_follows_servers_and_their_tables(lan, monkeypatch):
    monkeypatch.setattr(watching, "REFRESH_SECONDS", 0.02)
    await lan.serve()
    with listen("127.0.0.1", 0) as listener:
        dead = Address(*listener.getsockname())
    discovery, shown = FakeDiscovery(), [[]]
    discovery.servers = {"old name": (dead, lan.address), "new name": (dead, lan.address), "walled": (dead,)}
    following = watching.watch_lan(
        discovery, lambda address: replace(lan.client("Bo"), address=address), shown.append
    )
    lan.callback(asyncio.create_task(following).cancel)
    await until(lambda: len(shown[-1]) == 2)
    assert isinstance(dict(shown[-1])[dead], Failure) and dict(shown[-1])[lan.address].tables == ()
    await lan.create("Ada")
    await until(lambda: [table.owner for table in dict(shown[-1])[lan.address].tables] == ["Ada"])
    discovery.servers = {}
    await until(lambda: shown[-1] == [])
