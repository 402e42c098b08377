"""What counts as one address, for the limits on guesses, tables and guests."""

from ipaddress import IPv6Address, IPv6Network, ip_address


def source_of(address: str) -> str:
    """One machine on the internet has a whole IPv6 network to itself."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or (IPv6Network((int(ip), 64), strict=False) if ip.is_global else ip))
    return address
