"""Servers on loopback, and their players."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import httpx
import pytest

from engine.game.rules import CLASSIC
from engine.table.pace import PACES, Pace
from engine.table.world import World
from net.address import Address
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.failures import Failure
from net.hosting.many_tables import ClubOptions, open_club
from net.protocol import Create, Join
from net.server.policy import Policy
from net.server.table_store import Endpoint
from tests.engine.table.sitting import Heard, order

LOOPBACK = Endpoint("127.0.0.1", 0)
NO_OPTIONS = ClubOptions()


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)


async def cause_of(attempt):
    with pytest.raises(Failure) as failure:
        await attempt
    return failure.value.cause


class FakeDiscovery:
    """A LAN on which whatever is announced is found."""

    def __init__(self):
        self.servers = {}

    async def announce(self, hosts, port):
        self.servers[str(port)] = tuple(Address(host, port) for host in hosts)
        try:
            await asyncio.Future()
        finally:
            del self.servers[str(port)]

    async def browse(self, found, changed):
        while True:
            if found != self.servers:
                found.clear()
                found.update(self.servers)
                changed()
            await asyncio.sleep(0.01)


class Player(Heard):
    def __init__(self, connection):
        self.connection, self.send = connection, connection.send
        self.news = []
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        async for news in self.connection.news():
            self.news.append(news)

    @property
    def token(self):
        return self.connection.admitted.token

    @property
    def code(self):
        return self.update.table.invite.code

    async def move(self, move):
        return await self.send(order(move, self.update))

    async def ending(self):
        await asyncio.wait_for(self.reader, 20)
        return self.news[-1].why


class Lan(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.state = folder / "state"
        self.world = World(folder / "served", PACES[Pace.NORMAL], Random(1))

    async def start(self, service):
        self.service, self.registry, self.address = service, service.registry, service.address
        self.push_async_callback(service.stop, tell=False)
        await service.start(FakeDiscovery())

    async def serve(self, port=0, options=NO_OPTIONS, **policy):
        endpoint = Endpoint("127.0.0.1", port)
        policy = Policy(many_tables=True, **policy)
        service, lost = open_club(self.world, self.state, endpoint, policy, options)
        self.club = service.club
        await self.start(service)
        return lost

    async def restart(self):
        await self.service.stop(tell=False)
        return await self.serve(self.address.port)

    def client(self, name, ticket=None):
        """Everyone shares one computer, but for an SSH guest, who has none."""
        if ticket:
            return Client(self.address, name, TokenStore(None), ticket=ticket)
        return Client(self.address, name, TokenStore(self.folder / "tokens"), self.folder / "records")

    async def follow(self, connection):
        self.push_async_callback(connection.close)
        player = Player(connection)
        await until(lambda: player.news)
        return player

    async def create(self, name, ticket=None, **request):
        return await self.follow(await self.client(name, ticket).create(Create(name, **request)))

    async def join(self, name, code=None, ticket=None, **request):
        return await self.follow(await self.client(name, ticket).join(Join(name, code=code, **request)))

    async def table(self, names, rules=CLASSIC):
        """A new server's one table, and its players."""
        first, *others = names.split()
        await self.serve()
        owner = await self.create(first, rules=rules)
        players = [owner, *[await self.join(name, owner.code) for name in others]]
        return self.registry.tables[owner.connection.admitted.table].table, *players

    async def http(self, token=None, older=False):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {} if older else {"Uno-Rules": "2"}
        http = httpx.AsyncClient(
            base_url=f"http://{self.address}", headers=headers, trust_env=False, verify=False
        )
        return await self.enter_async_context(http)


async def caught_up(table, *players):
    def current(player):
        return player.view == table.runner.match.view(player.update.seat)

    await until(lambda: all(map(current, players)))
