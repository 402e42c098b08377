import pytest

from net.address import Address, parse_address
from net.failures import Failure, Problem


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.5", "192.168.1.5", 7474),
        (" 192.168.1.5:80\n", "192.168.1.5", 80),
        ("Adas-Laptop.local", "adas-laptop.local", 7474),
        ("den:", "den", 7474),
        ("[::1]:99", "::1", 99),
        ("[::1]", "::1", 7474),
        ("2001:DB8::1", "2001:db8::1", 7474),
        ("fe80::1%eth0", "fe80::1%eth0", 7474),
        ("HTTP://den:8000/v1/tables?x", "den", 8000),
        ("http://[::1]/", "::1", 7474),
        ("ada@den:1", "den", 1),
        ("１０.０.０.１：９", "10.0.0.1", 9),
        ("küche", "xn--kche-0ra", 7474),
    ],
)
def test_an_address_is_read_as_typed(typed, host, port):
    assert parse_address(typed) == Address(host, port) == parse_address(Address(host, port).short)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        ":7474",
        "den:0",
        "den:65536",
        "den:port",
        "a b",
        "10.0.0",
        "10.0.0.256",
        "7474",
        "[::1",
        "a..b",
        "ssh://den",
        "x" * 64,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Failure) as failure:
        parse_address(typed)
    assert failure.value.cause is Problem.BAD_ADDRESS
