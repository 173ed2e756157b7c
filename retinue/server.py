"""Runs the application on uvicorn."""

import signal
import socket
import sys

import uvicorn
from django.conf import settings

from campaign import lan, live
from campaign.live import relay
from retinue.listening import LanSwitch


class Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        lan.switch = LanSwitch(self)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        live.close()  # Uvicorn waits for every response to end, and a stream never would.
        await super().shutdown(sockets)


def configure() -> Server:
    config = uvicorn.Config(
        "retinue.asgi:application",
        interface="asgi3",
        # Windows' default loop stops listening for good after one failed accept (CPython 93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.PUBLIC_URL),
        timeout_keep_alive=75,  # So that a tap seldom waits for a new connection.
        timeout_graceful_shutdown=2,
    )
    config.load()
    server = Server(config)
    # Uvicorn would listen for these only once it runs, which is after the greeting is printed.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    return server


def run(server: Server, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    relay.start()
    server.run([listener])
