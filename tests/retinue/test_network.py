import ifaddr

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


def test_the_machine_answers_to_its_own_name(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Ilses-Laptop.local")
    assert network.lan_names() == ["ilses-laptop", "ilses-laptop.local"]
