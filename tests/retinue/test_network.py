import ifaddr
import pytest

from retinue import network


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


def test_the_home_network_comes_before_virtual_and_unconfigured_ones(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("eth1", "169.254.3.4"),
        adapter("vboxnet0", "192.168.56.1"),
        adapter("eth0", "10.0.0.5"),
        adapter("wlan0", "192.168.1.20", ("fe80::1", 0, 3)),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.56.1", "169.254.3.4"]


@pytest.mark.parametrize(
    "name",
    ["bridge100", "vnic0", "lxdbr0", "zt7nnig26", "TAP-Windows Adapter V9", "WireGuard Tunnel"],
)
def test_wi_fi_comes_before_a_virtual_network_with_a_homelier_address(monkeypatch, name):
    adapters = [adapter(name, "192.168.64.1"), adapter("en0", "10.0.0.5")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["10.0.0.5", "192.168.64.1"]


def test_the_machine_answers_to_its_own_name(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Ilses-Laptop.local")
    assert network.lan_names() == ["ilses-laptop", "ilses-laptop.local"]
