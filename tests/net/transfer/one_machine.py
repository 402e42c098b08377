"""One player of the test between machines: `Ada FOLDER` hosts and passes the table on, `Bo FOLDER` agrees."""

import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from engine.table.commands import AnswerOffer, OfferTable, Start
from engine.table.updates import TransferStage, Update
from engine.table.world import World
from net.address import Address
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.hosting.one_table import host
from net.protocol import Create, Join
from net.server.table_store import Endpoint
from net.transfer.computer import Computer
from net.transfer.connection import LanConnection
from tui.gateway import gateway_config

NAME, FOLDER = sys.argv[1], Path(sys.argv[2])
STATE = FOLDER / NAME
COMPUTER = Computer(World(STATE), STATE, TokenStore(None), gateway_config(STATE), lambda: (None, "", 7474))


async def sit_down():
    if NAME == "Bo":
        return await Client(Address("192.0.2.1"), NAME, COMPUTER.tokens).join(Join(NAME))
    return host(COMPUTER.world, STATE, Endpoint("", 7474, announce=False), Create(NAME), open=True)


async def play():
    connection = LanConnection(await sit_down(), COMPUTER)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(connection.close)
        await connection.serve()
        (FOLDER / "ready").touch()
        dealt = None
        async for news in connection.news():
            if not isinstance(news, Update):
                continue
            table, dealt = news.table, dealt or news.view
            stage = table.transfer and table.transfer.stage
            if NAME == "Bo":
                if stage is TransferStage.OFFERED:
                    await connection.send(AnswerOffer(True))
            elif stage in (TransferStage.ARRIVED, TransferStage.UNREACHABLE):
                print(stage, "at", table.invite.hosts[0], "with the same cards" * (news.view == dealt))
                return
            elif not stage and table.seats[-1].can_host:
                await connection.send(OfferTable("Bo") if table.playing else Start())


asyncio.run(play())
