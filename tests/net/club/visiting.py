"""People at a club, each on a computer of their own."""

import asyncio

from engine.game.moves import Play
from net.client.club import ClubClient
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.club_protocol import JoinRequests, Overview
from net.failures import Failure
from net.protocol import Access, Create, Join
from tests.engine.table.sitting import cards, deal
from tests.net.lan import caught_up, until


class Person:
    def __init__(self, lan, client):
        self.lan, self.club = lan, ClubClient(client)
        self.news, self.sent_away = [], None

    @property
    def you(self):
        return self.club.you

    @property
    def overview(self):
        return self.last(Overview)

    @property
    def requests(self):
        return self.last(JoinRequests).requests if self.last(JoinRequests) else ()

    def last(self, kind):
        return next((news for news in reversed(self.news) if isinstance(news, kind)), None)

    async def read(self):
        try:
            async for news in self.club.news():
                self.news.append(news)
        except Failure as failure:
            self.sent_away = failure.cause

    async def leave(self):
        self.reader.cancel()
        await asyncio.wait([self.reader])
        await self.club.aclose()

    async def create(self, access=Access.PUBLIC, **request):
        return await self.lan.follow(
            await self.club.client.create(Create(self.you.name, access=access, **request))
        )

    async def join(self, player=None, **request):
        """At `player`'s table."""
        table = player and player.connection.admitted.table
        return await self.lan.follow(await self.club.client.join(Join(self.you.name, table, **request)))

    async def matches(self):
        return [match async for page in self.club.matches() for match in page]


def client_of(lan, name, computer=None, ticket=None):
    tokens = TokenStore(None if ticket else lan.folder / "computers" / (computer or name))
    return Client(lan.address, name, tokens, ticket=ticket)


async def arrive(lan, name, computer=None, ticket=None, **options):
    person = Person(lan, client_of(lan, name, computer, ticket))
    try:
        person.welcome = await person.club.arrive(**options)
    except Failure:
        await person.club.aclose()
        raise
    person.reader = asyncio.create_task(person.read())
    lan.push_async_callback(person.leave)
    await until(lambda: person.news)
    return person


def ssh_ticket(lan, user, key=None, address="192.0.2.1", sent_away=None):
    """As the gateway would issue it. `sent_away` collects why the server ends the session."""
    send_away = None if sent_away is None else sent_away.append
    return lan.enter_context(lan.registry.tickets.issue(address, user, key and fingerprint(key), send_away))


def fingerprint(key):
    return f"SHA256:{key:0<43}"


async def ssh(lan, user, key=None, **options):
    return await arrive(lan, user, ticket=ssh_ticket(lan, user, key, **options))


def table_of(lan, player):
    return lan.registry.tables[player.connection.admitted.table].table


async def sit_together(*people):
    owner = await people[0].create()
    return [owner, *[await person.join(owner) for person in people[1:]]]


async def deal_a_win(lan, *players):
    """The first seat can win with its next move."""
    table = table_of(lan, players[0])
    deal(table, "red-1", *[f"blue-{2 + seat}" for seat in range(len(table.seating.seats) - 1)])
    await caught_up(table, *players)


async def win(lan, *players):
    await deal_a_win(lan, *players)
    await finish(players[0])


async def finish(player):
    assert await player.move(Play(cards("red-1"))) is None
    await until(lambda: not player.update.table.playing)
