"""How other devices on the local network can reach this machine."""

import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = (
    *("br-", "docker", "vbox", "veth", "virbr", "vm"),  # Containers and virtual machines.
    *("tailscale", "tun", "utun", "wg"),  # VPNs.
)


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
        name.startswith(VIRTUAL_ADAPTERS) or "virtual" in name,
        not address.is_private,
        not str(address).startswith("192.168."),
    )


def lan_names() -> list[str]:
    """The names that this machine goes by on a home network."""
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]
