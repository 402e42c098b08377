"""One side of the discovery test, run inside a network namespace: `host FOLDER`, or `look`."""

import asyncio
import sys
from pathlib import Path

from engine.table.world import World
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.discovery.mdns import Mdns
from net.discovery.watching import watch_lan
from net.hosting.one_table import host
from net.protocol import Create
from net.server.table_store import Endpoint


async def serve():
    await host(World(), Path(sys.argv[2]), Endpoint("", 7474), Create("Ada")).service.start(Mdns())
    await asyncio.sleep(30)


async def look():
    def show(sightings):
        for address, listing in sightings:
            print(address, listing.tables[0].owner)
            watching.cancel()

    watching = asyncio.create_task(
        watch_lan(Mdns(), lambda address: Client(address, "Bo", TokenStore(None)), show)
    )
    await asyncio.wait([watching], timeout=30)
    if not watching.cancelled():
        print("returned", watching.result())


asyncio.run(serve() if sys.argv[1] == "host" else look())
