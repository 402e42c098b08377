import socket
from unittest.mock import Mock

import pytest

from net.ssh.quick_ack import start_quick_acks, stop_quick_acks


class Connection:
    def __init__(self):
        self.link, self.received = Mock(), []

    def get_extra_info(self, name):
        return self.link

    def data_received(self, data):
        self.received.append(data)


@pytest.mark.skipif(not hasattr(socket, "TCP_QUICKACK"), reason="only Linux has the option")
def test_each_packet_is_acknowledged_until_the_login_ends_and_none_is_lost():
    start_quick_acks(connection := Connection())
    connection.data_received(b"1")
    connection.link.setsockopt.side_effect = OSError
    connection.data_received(b"2")
    stop_quick_acks(connection)
    connection.data_received(b"3")
    assert connection.received == [b"1", b"2", b"3"] and connection.link.setsockopt.call_count == 2
