"""One side of the discovery test, run inside a network namespace: `host FOLDER NAME`, or `look`."""

import asyncio
import socket
import sys
from contextlib import suppress
from pathlib import Path

from zeroconf import DNSAddress, DNSIncoming, DNSOutgoing, DNSQuestion, const

from engine.table.world import World
from net.client.joining import Client
from net.client.token_store import TokenStore
from net.discovery import mdns
from net.discovery.mdns import Mdns
from net.discovery.watching import watch_lan
from net.hosting.one_table import host
from net.protocol import Create
from net.server.table_store import Endpoint


async def serve():
    folder = Path(sys.argv[2])
    hosting = host(World(folder / "records"), folder, Endpoint("", 7474), Create(sys.argv[3]))
    await hosting.service.start(Mdns())
    await asyncio.sleep(0.5)
    (folder / "ready").touch()
    await asyncio.sleep(30)


def addresses_from_friend():
    """Asks on the LAN for direct answers, which any of the friend's responders could send."""
    question = DNSOutgoing(const._FLAGS_QR_QUERY)
    question.add_question(DNSQuestion(mdns.SERVICE, const._TYPE_PTR, const._CLASS_IN))
    heard = set()
    with socket.socket(type=socket.SOCK_DGRAM) as asker, suppress(TimeoutError):
        asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton("192.0.2.2"))
        asker.sendto(question.packets()[0], (const._MDNS_ADDR, const._MDNS_PORT))
        while True:
            asker.settimeout(0.5 if heard else 10)
            packet, (sender, _) = asker.recvfrom(9000)
            if sender == "192.0.2.1":
                records = DNSIncoming(packet).answers()
                heard |= {socket.inet_ntoa(each.address) for each in records if isinstance(each, DNSAddress)}
    return sorted(heard)


async def look():
    def show(servers):
        owners = {listing.tables[0].owner: address for address, listing in servers}
        if len(owners) == 2 and watching.cancel():
            shown[:] = f"Ada at {owners['Ada']}", *owners.keys() - {"Ada"}

    shown = []
    watching = asyncio.create_task(
        watch_lan(Mdns(), lambda address: Client(address, "Bo", TokenStore(None)), show)
    )
    await asyncio.wait([watching], timeout=30)
    if watching.cancelled():
        print(*shown, sep="\n")
        print("heard from the friend:", *addresses_from_friend())
    else:
        print("returned", watching.result())


asyncio.run(serve() if sys.argv[1] == "host" else look())
