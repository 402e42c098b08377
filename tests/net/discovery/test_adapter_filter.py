from ipaddress import ip_address
from unittest.mock import Mock

import pytest

from net.adapters import OwnAddress
from net.discovery.adapter_filter import AdapterFilter

OWN = [
    OwnAddress(ip_address("192.168.1.5"), 24, "wlan0", "wlan0"),
    OwnAddress(ip_address("fd00::5"), 64, "wlan0", "wlan0"),
    OwnAddress(ip_address("172.17.0.1"), 16, "docker0", "docker0"),
]


@pytest.mark.parametrize(
    ("asker", "answering"), [("192.168.1.9", "wlan0"), ("172.17.0.2", "docker0"), ("192.168.7.7", "wlan0")]
)
def test_a_question_reaches_one_adapters_responder(asker, answering):
    for adapter in "wlan0", "docker0":
        AdapterFilter(responder := Mock(), adapter, OWN).datagram_received(b"?", (asker, 5353))
        assert responder.datagram_received.called == (adapter == answering)
