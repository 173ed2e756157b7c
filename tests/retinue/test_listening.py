"""Opening and closing real sockets, with 127.0.0.2 standing in for the network."""

import contextvars
import socket
import threading
import time
from contextlib import ExitStack

import pytest
import uvicorn

from campaign import lan, live
from retinue import listening, network, server
from rulebook.core.refusals import Refusal
from tests.pretend_lan import ADDRESS, is_listening, needs_second_loopback

pytestmark = needs_second_loopback

STATUS = contextvars.ContextVar("STATUS", default=200)


async def endless_stream(scope, receive, send):
    await send({"type": "http.response.start", "status": STATUS.get()})
    while (await receive())["type"] != "http.disconnect":
        pass


@pytest.fixture(params=["uvloop", "asyncio"])
def serve(request, monkeypatch, settings):
    """Starts a server in a thread, and returns its port."""
    monkeypatch.setattr(network, "lan_addresses", lambda: [ADDRESS])
    monkeypatch.setattr(listening, "EVERY_ADDRESS", ADDRESS)
    monkeypatch.setattr(lan, "switch", None)
    monkeypatch.setattr(live, "close", lambda: None)
    settings.ALLOWED_HOSTS, settings.LAN, settings.LAN_ADDRESSES = ["127.0.0.1"], False, []
    config = uvicorn.Config(endless_stream, loop=request.param, lifespan="off", log_config=None)
    running = server.Server(config)

    def start():
        listener = listening.claim_port(0)
        port, thread = (
            listener.getsockname()[1],
            threading.Thread(target=running.run, args=[[listener]]),
        )
        thread.start()
        stack.callback(thread.join)
        while lan.switch is None:
            assert thread.is_alive()
            time.sleep(0.01)
        return port

    with ExitStack() as stack:
        yield start
        running.should_exit = True


def stream(address, port):
    connection = socket.create_connection((address, port), timeout=10)
    connection.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
    assert connection.recv(1000).startswith(b"HTTP/1.1 200")
    return connection


def test_it_starts_closed_and_opens_as_often_as_it_is_asked(serve, settings):
    port = serve()
    for _ in range(2):
        assert not is_listening(ADDRESS, port)
        assert ADDRESS not in settings.ALLOWED_HOSTS
        lan.switch.open()
        lan.switch.open()
        stream(ADDRESS, port).close()
        assert ADDRESS in settings.ALLOWED_HOSTS
        lan.switch.close()


def test_phones_inherit_nothing_from_the_request_that_let_them_in(serve):
    port = serve()
    with STATUS.set(500):
        lan.switch.open()
    with socket.create_connection((ADDRESS, port), timeout=10) as phone:
        phone.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert phone.recv(12) == b"HTTP/1.1 200"


def test_closing_cuts_off_phones_and_leaves_this_machine_connected(serve):
    port = serve()
    lan.switch.open()
    with (
        stream("127.0.0.1", port) as laptop,
        stream(ADDRESS, port) as phone,
        socket.create_connection((ADDRESS, port), timeout=10) as idle,
    ):
        time.sleep(0.05)
        lan.switch.close()
        assert (phone.recv(1), idle.recv(1)) == (b"", b"")
        laptop.setblocking(False)
        with pytest.raises(BlockingIOError):
            laptop.recv(1)


def test_closing_after_the_lan_option_moves_to_loopback(serve, settings):
    settings.LAN, settings.LAN_ADDRESSES = True, [ADDRESS]
    port = serve()
    with stream(ADDRESS, port) as phone:
        lan.switch.close()
        assert phone.recv(1) == b""
    assert (is_listening("127.0.0.1", port), is_listening(ADDRESS, port)) == (True, False)
    assert (settings.LAN, settings.LAN_ADDRESSES) == (False, [])


@pytest.mark.parametrize("addresses", [[], ["1.2.3.4"]], ids=["none", "public"])
def test_it_stays_closed_without_a_private_address(serve, settings, monkeypatch, addresses):
    serve()
    monkeypatch.setattr(network, "lan_addresses", lambda: addresses)
    monkeypatch.setattr(listening, "_bind", None)  # So that not even a fault can bind to one.
    with pytest.raises(Refusal, match="on no local network"):
        lan.switch.open()
    assert not settings.LAN


def test_it_stays_closed_if_another_program_has_the_port_there(serve, settings):
    with socket.create_server((ADDRESS, serve())), pytest.raises(Refusal, match="cannot use port"):
        lan.switch.open()
    assert not settings.LAN
