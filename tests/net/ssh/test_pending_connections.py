from unittest.mock import Mock

import pytest

from net.ssh.pending_connections import MAX_WAITING, PendingConnections


@pytest.mark.parametrize("busy", ["192.0.2.2", "2600::{}"], ids=["one address", "one IPv6 network"])
async def test_the_oldest_connection_of_the_busiest_address_gives_way(busy):
    pending, first, crowd = PendingConnections(60), Mock(), [Mock() for _ in range(MAX_WAITING)]
    pending.enter(first, "192.0.2.1")
    for number, connection in enumerate(crowd):
        pending.enter(connection, busy.format(number))
    assert list(pending.waiting) == [first, *crowd[1:]] and crowd[0].abort.called
