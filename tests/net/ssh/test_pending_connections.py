from unittest.mock import Mock

from net.ssh.pending_connections import MAX_WAITING, PendingConnections


async def test_the_oldest_connection_of_the_busiest_address_gives_way():
    pending, first, crowd = PendingConnections(60), Mock(), [Mock() for _ in range(MAX_WAITING)]
    pending.enter(first, "quiet")
    for connection in crowd:
        pending.enter(connection, "busy")
    assert list(pending.waiting) == [first, *crowd[1:]] and crowd[0].abort.called
