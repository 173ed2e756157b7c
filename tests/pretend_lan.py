"""The `retinue` command on a machine whose only network is a second loopback address."""

import socket
import sys

import pytest

from retinue import cli, network
from tests.serving import CHECKOUT

ADDRESS = "127.0.0.2"
SERVER = {"command": (sys.executable, "-m", "tests.pretend_lan"), "PYTHONPATH": str(CHECKOUT)}
needs_second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


if __name__ == "__main__":
    network.lan_addresses = lambda: [ADDRESS]
    cli.main()
