"""A signed-in GM, talking to a server on loopback without a browser."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.test import Client

from bench.processes import Server
from campaign.models import Campaign, User
from encounters.models import Table

FORM = "application/x-www-form-urlencoded"


class Visitor:
    def __init__(self, server: Server, gm: User) -> None:
        client, token = Client(), uuid4().hex
        client.force_login(gm, backend="django.contrib.auth.backends.ModelBackend")
        session = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"
        self.port = server.port
        self.headers = {"Cookie": f"{session}; csrftoken={token}", "X-CSRFToken": token}

    def get(self, path: str) -> bytes:
        return self._exchange("GET", path, None, {})

    def post(self, path: str, body: bytes, content_type: str = FORM, accept: str = "*/*") -> bytes:
        return self._exchange("POST", path, body, {"Content-Type": content_type, "Accept": accept})

    def tap(self, campaign: Campaign, do: str, **fields: Any) -> float:
        """Give a command at the live table. Returns the milliseconds until it is answered."""
        scene = Table.objects.live(campaign).scene
        moment = {"_request": uuid4().hex, "_scene": scene["key"], "_round": scene.get("round", 1)}
        body = urlencode(moment | {"_command": json.dumps({"do": do, **fields})}).encode()
        began = time.perf_counter()
        self.post(f"{campaign.get_absolute_url()}give/", body)
        return 1000 * (time.perf_counter() - began)

    def _exchange(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str]
    ) -> bytes:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request(method, path, body, self.headers | headers)
            response = connection.getresponse()
            if response.status != 200:
                raise RuntimeError(f"{method} {path} was answered with {response.status}.")
            return response.read()
