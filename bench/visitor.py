"""A GM or a seated player, talking to a server on loopback without a browser."""

import json
import socket
import time
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from statistics import median
from typing import Any, Self
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.http import HttpResponse
from django.test import Client

from bench.processes import ServerProcess
from campaign.models import Campaign, Character, User
from campaign.seating import take_seat
from encounters.models import Table

FORM = "application/x-www-form-urlencoded"


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    milliseconds: float


@dataclass(frozen=True)
class Request:
    """A command as a page sends it. Sent again, it has the same key."""

    body: bytes
    key: str


@dataclass(frozen=True)
class SceneAndRound:
    """The scene and round that commands are meant for."""

    scene: str
    round: int

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        scene = Table.objects.live(campaign).scene
        return cls(scene["key"], scene.get("round", 1))

    def request(self, do: str, **fields: Any) -> Request:
        key, command = uuid4().hex, json.dumps({"do": do, **fields}, ensure_ascii=False)
        form = {"_request": key, "_scene": self.scene, "_round": self.round, "_command": command}
        return Request(urlencode(form).encode(), key)


@dataclass
class EventStream:
    connection: HTTPConnection
    status: int = field(init=False)

    def __post_init__(self) -> None:
        self._response = self.connection.getresponse()
        self.status = self._response.status

    def next_message(self) -> bytes:
        """Heartbeats are passed over. Empty once the stream has ended."""
        lines: list[bytes] = []
        while line := self._response.readline():
            if line != b"\n":
                lines.append(line)
            elif lines[0].startswith(b"data: "):
                return b"".join(lines)
            else:
                lines.clear()
        return b""

    def close(self) -> None:
        self._response.close()
        self.connection.close()


class Visitor:
    def __init__(self, server: ServerProcess, who: User | Character) -> None:
        token = uuid4().hex
        cookie = _signed_in(who) if isinstance(who, User) else _seated(who)
        self.port, self.is_gm = server.port, isinstance(who, User)
        cookies = f"{cookie}; {settings.CSRF_COOKIE_NAME}={token}"
        self.headers = {"Cookie": cookies, "X-CSRFToken": token}

    def get(self, path: str) -> bytes:
        return _accepted(self.send("GET", path)).body

    def post(self, path: str, body: bytes, content_type: str = FORM, accept: str = "*/*") -> bytes:
        return _accepted(self.send("POST", path, body, content_type, accept)).body

    def bare_request(self) -> float:
        """The median milliseconds of the least that the server does: the baseline for a time."""
        return median(self.send("GET", "/healthz").milliseconds for _ in range(50))

    def table(self, campaign: Campaign) -> str:
        return campaign.get_absolute_url() if self.is_gm else campaign.tracker_path

    def give(self, campaign: Campaign, request: Request) -> Reply:
        return self.send("POST", f"{self.table(campaign)}give/", request.body)

    def tap(self, campaign: Campaign, do: str, **fields: Any) -> float:
        """Give a command at the live table. Returns the milliseconds until it is answered."""
        request = SceneAndRound.of(campaign).request(do, **fields)
        return _accepted(self.give(campaign, request)).milliseconds

    def follow(self, campaign: Campaign, receive_buffer: int = 0) -> EventStream:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.connect()
        if receive_buffer:
            connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        connection.request("GET", f"{self.table(campaign)}stream/", headers=self.headers)
        return EventStream(connection)

    def send(
        self, method: str, path: str, body: bytes = b"", kind: str = FORM, accept: str = "*/*"
    ) -> Reply:
        headers = self.headers | {"Content-Type": kind, "Accept": accept}
        began = time.perf_counter()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request(method, path, body or None, headers)
            response = connection.getresponse()
            return Reply(response.status, response.read(), 1000 * (time.perf_counter() - began))


def _accepted(answer: Reply) -> Reply:
    if answer.status != 200:
        raise RuntimeError(f"The server answered {answer.status}: {answer.body[:300]!r}")
    return answer


def owner() -> User:
    return User.objects.get_or_create(username="gm", is_owner=True)[0]


def client_of(gm: User) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.force_login(gm, backend="django.contrib.auth.backends.ModelBackend")
    return client


def _signed_in(gm: User) -> str:
    return f"{settings.SESSION_COOKIE_NAME}={client_of(gm).session.session_key}"


def _seated(character: Character) -> str:
    response = HttpResponse()
    take_seat(response, character.campaign, character)
    return "; ".join(f"{name}={cookie.value}" for name, cookie in response.cookies.items())
