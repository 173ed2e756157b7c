"""Runs the application on uvicorn."""

import errno
import signal
import socket
import sys

import uvicorn
from django.conf import settings
from django.core.management import CommandError

from campaign import live
from campaign.live import relay

# Uvicorn never gives up on a send. A phone that has left the network would keep one of its
# seat's streams for a quarter of an hour, and one that has stopped reading for ever.
UNHEARD_SECONDS = 60


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        live.close()  # Uvicorn waits for every response to end, and a stream never would.
        await super().shutdown(sockets)


def claim_port(port: int) -> socket.socket:
    host = "0.0.0.0" if settings.LAN else "127.0.0.1"  # noqa: S104
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise CommandError(f"Port {port} {reason}. Choose another with --port.") from error
    # Connections inherit these. Without uvloop, asyncio sets no-delay only on sockets it made.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNHEARD_SECONDS * 1000)
    return listener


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
