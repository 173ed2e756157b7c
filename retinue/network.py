"""How other devices on the local network can reach this machine."""

import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = (
    *("br-", "cni", "docker", "incus", "lxc", "lxd", "podman", "veth"),  # Containers.
    *("bridge", "vbox", "virbr", "vm", "vnic"),  # Virtual machines.
    *("feth", "ipsec", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zt"),  # VPNs.
)
VIRTUAL_WORDS = ("tunnel", "virtual", "vpn")  # Windows names an adapter with a description.


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone is likeliest to reach first."""
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(address) for _, address in found if not address.is_loopback]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    name = adapter.lower()
    return (
        address.is_link_local,
        name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_WORDS),
        not address.is_private,
        not str(address).startswith("192.168."),
    )


def lan_names() -> list[str]:
    """The names that this machine goes by on a home network."""
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]
