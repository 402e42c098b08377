"""This computer's network adapters, and which of their addresses friends are likeliest to reach."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import NamedTuple

# Both match a device's name on Linux and macOS, and an adapter's description on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|docker|flannel|incus|lxc|lxd|mpqemu|podman|vbox|veth|virbr|vme?net|vnic)"
    r"|^(cscotun|feth|gpd|ham|ipsec|nebula|ppp|proton|tap|tun|utun|wg|wt\d|zt)"
    r"|virtual|host-only|loopback|vpn|tunnel|wintun|wireguard|tap-|miniport"
    r"|anyconnect|cloudflare|fortinet|hamachi|mullvad|nordlynx|tailscale|zerotier",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(en|eth|wl|br\d|bond)|ethernet|gbe|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_LINUX_DEVICES = Path("/sys/class/net")
_LINUX_TUNNEL_TYPES = "512", "65534"  # PPP, and links with no hardware address, such as WireGuard's


class OwnAddress(NamedTuple):
    ip: IPv4Address | IPv6Address
    prefix: int
    adapter: str  # what the system knows it by
    description: str


def own_addresses() -> list[OwnAddress]:
    """All but loopback, the likeliest first. The default route is no guide, since a VPN takes it."""
    import ifaddr

    addresses = [
        OwnAddress(
            ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0]),
            entry.network_prefix,
            adapter.name,
            adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
    ]
    return sorted((address for address in addresses if not address.ip.is_loopback), key=_drawbacks)


def _drawbacks(address: OwnAddress) -> tuple[bool, ...]:
    """A sort key: what speaks against an address, the weightiest first."""
    ip = address.ip
    return (
        ip.is_link_local,  # as Windows gives to an adapter that is not connected
        bool(_VIRTUAL.search(address.description)) or _is_linux_tunnel(address.adapter),
        ip.version == 6,
        ip.version == 4 and address.prefix > 29,  # a point-to-point link, with no room for friends
        not _PHYSICAL.search(address.description),
        not ip.is_private,
        str(ip).endswith(".1"),  # this computer is the router, most likely of its own virtual machines
        not str(ip).startswith("192.168."),
    )


def _is_linux_tunnel(adapter: str) -> bool:
    """A tunnel can be given any name."""
    with suppress(OSError):
        return (_LINUX_DEVICES / adapter / "type").read_text().strip() in _LINUX_TUNNEL_TYPES
    return False
