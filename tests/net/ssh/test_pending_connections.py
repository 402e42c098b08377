from unittest.mock import Mock

from net.ssh.pending_connections import MAX_WAITING, Porch


async def test_the_oldest_connection_of_the_busiest_address_gives_way():
    porch, first, crowd = Porch(60), Mock(), [Mock() for _ in range(MAX_WAITING)]
    porch.enter(first, "quiet")
    for connection in crowd:
        porch.enter(connection, "busy")
    assert list(porch.waiting) == [first, *crowd[1:]] and crowd[0].abort.called
