from ipaddress import ip_interface

import ifaddr
import pytest

from net import adapters
from net.discovery.mdns import hosts_to_try


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    def adapter(name, address):
        address = ip_interface(address)
        ip = str(address.ip) if address.version == 4 else (str(address.ip), 0, 0)
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, address.network.prefixlen, name)])

    def plug_in(*pairs):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*pair) for pair in pairs])
        return [str(address.ip) for address in adapters.own_addresses()]

    monkeypatch.setattr(adapters, "_LINUX_DEVICES", tmp_path)
    return plug_in


@pytest.mark.parametrize(
    "lan",
    [
        ("wlan0", "192.168.1.5/24"),
        ("enp3s0", "10.20.30.40/16"),
        ("en0", "172.20.10.2/28"),
        ("br0", "192.0.2.7/24"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23/24"),
        ("Realtek PCIe GbE Family Controller", "192.168.178.20/24"),
    ],
)
@pytest.mark.parametrize(
    "other",
    [
        ("nordlynx", "10.5.0.2/16"),
        ("tailscale0", "100.101.102.103/32"),
        ("ztks5abcde", "192.168.191.4/24"),
        ("utun4", "10.8.0.2/24"),
        ("office", "192.168.0.2/32"),
        ("office", "192.168.0.2/24"),
        ("docker0", "172.17.0.1/16"),
        ("bridge100", "192.168.64.1/24"),
        ("Hyper-V Virtual Ethernet Adapter", "172.22.16.1/20"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1/24"),
        ("TAP-Windows Adapter V9", "10.8.0.6/24"),
        ("PANGP Virtual Ethernet Adapter Secure", "10.1.2.3/32"),
        ("Intel(R) Ethernet Connection I219-V", "169.254.3.4/16"),
        ("eth1", "fd00::5/64"),
    ],
)
def test_the_lan_comes_first(lan, other, plug_in):
    wanted = [address.partition("/")[0] for _, address in (lan, other)]
    assert plug_in(("lo", "127.0.0.1/8"), other, lan) == plug_in(lan, other) == wanted


def test_a_lan_behind_hyper_vs_external_switch_comes_before_its_inner_one(plug_in):
    switch = "Hyper-V Virtual Ethernet Adapter"
    assert plug_in((switch, "192.168.32.1/20"), (f"{switch} #2", "10.0.0.7/24"))[0] == "10.0.0.7"


def test_linux_says_what_is_a_tunnel_whatever_its_name(plug_in, tmp_path):
    (tmp_path / "england").mkdir()
    (tmp_path / "england" / "type").write_text("65534\n")
    assert plug_in(("england", "192.168.9.2/24"), ("usb0", "10.0.0.7/24"))[0] == "10.0.0.7"


def test_a_browser_tries_its_own_address_only_for_a_server_that_has_no_other(plug_in):
    plug_in(("wlan0", "192.168.1.5/24"), ("docker0", "172.17.0.1/16"))
    assert hosts_to_try(["fd00::9", "172.17.0.1", "192.168.1.9"]) == ["192.168.1.9", "fd00::9"]
    assert hosts_to_try(["192.168.1.5"]) == ["192.168.1.5"]
