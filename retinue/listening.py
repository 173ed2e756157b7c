"""The sockets that the server listens on, which the owner can change while it runs."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import Context
from ipaddress import IPv4Address

import uvicorn
from django.conf import settings
from django.core.management import CommandError

from campaign.lan import LOOPBACK_ADDRESS
from retinue import network
from rulebook.core.refusals import Refusal

EVERY_ADDRESS = "0.0.0.0"  # noqa: S104
# Uvicorn never gives up on a send. A phone that has left the network would keep one of its
# seat's streams for a quarter of an hour, and one that has stopped reading for ever.
UNHEARD_SECONDS = 60
NO_NETWORK = "This computer is on no local network. Join the Wi-Fi, then try again."
NO_PORT = "Retinue cannot use port {port} on your network. Start it again with another --port."

logger = logging.getLogger(__name__)


def claim_port(port: int) -> socket.socket:
    try:
        return _bind(EVERY_ADDRESS if settings.LAN else LOOPBACK_ADDRESS, port)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise CommandError(f"Port {port} {reason}. Choose another with --port.") from error


def _bind(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    # Connections inherit these. Without uvloop, asyncio sets no-delay only on sockets it made.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNHEARD_SECONDS * 1000)
    return listener


class LanSwitch:
    """Make it on the loop of a server that has started. Views call it from their own threads."""

    def __init__(self, server: uvicorn.Server) -> None:
        self._server = server
        self._loop = asyncio.get_running_loop()
        self._lock = asyncio.Lock()
        self._port: int = server.servers[0].sockets[0].getsockname()[1]

    def open(self) -> None:
        self._run(self._open())

    def close(self) -> None:
        self._run(self._close())

    def _run(self, change: Coroutine[None, None, None]) -> None:
        """In an empty context, or every later connection would inherit this request's."""
        Context().run(asyncio.run_coroutine_threadsafe, change, self._loop).result()

    async def _open(self) -> None:
        """Only on the private addresses of this moment, so never to the internet."""
        async with self._lock:
            if settings.LAN_ADDRESSES:
                return
            addresses = [it for it in network.lan_addresses() if not IPv4Address(it).is_global]
            if not addresses:
                raise Refusal(NO_NETWORK)
            await self._listen_on_loopback_only()  # --lan may have started with no network.
            opened = []
            for address in addresses:
                with suppress(OSError):  # An unplugged adapter can keep an address it cannot use.
                    await self._listen(address)
                    opened.append(address)
            _answer_at(opened)
            if not opened:
                raise Refusal(NO_PORT.format(port=self._port))
            logger.warning("The owner opened Retinue to the network, at %s.", ", ".join(opened))

    async def _close(self) -> None:
        async with self._lock:
            if not settings.LAN:
                return
            await self._listen_on_loopback_only()
            _answer_at([])
            await asyncio.sleep(0.1)  # A connection that was just accepted is not listed yet.
            for connection in list(self._server.server_state.connections):
                local = connection.transport.get_extra_info("sockname")
                if not local or local[0] != LOOPBACK_ADDRESS:
                    connection.transport.abort()
            logger.warning("The owner closed Retinue to the network.")

    async def _listen_on_loopback_only(self) -> None:
        for listener in list(self._server.servers):
            if listener.sockets[0].getsockname()[0] != LOOPBACK_ADDRESS:
                listener.close()
                self._server.servers.remove(listener)
        if not self._server.servers:  # --lan has one socket for every address, loopback included.
            await self._listen(LOOPBACK_ADDRESS)

    async def _listen(self, address: str) -> None:
        listener = await self._loop.create_server(
            self._protocol, sock=_bind(address, self._port), backlog=self._server.config.backlog
        )
        self._server.servers.append(listener)

    def _protocol(self) -> asyncio.Protocol:
        server = self._server
        return server.config.http_protocol_class(  # type: ignore[call-arg]
            config=server.config, server_state=server.server_state, app_state=server.lifespan.state
        )


def _answer_at(addresses: list[str]) -> None:
    """Django takes its allowed hosts from the settings alone, and reads them for each request."""
    names = [*addresses, *network.lan_names()] if addresses else []
    settings.ALLOWED_HOSTS = [*settings.FIXED_HOSTS, *names]
    settings.LAN, settings.LAN_ADDRESSES = bool(addresses), addresses
