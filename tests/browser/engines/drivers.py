"""Debian's WebKit and Firefox, which Playwright cannot drive, each behind WebDriver's commands."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress

from tests.postgresql import free_port

PATIENCE = 60
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


class DriverError(Exception):
    pass


def patiently(attempt, despite):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(despite):
            return attempt()
        time.sleep(0.1)
    return attempt()


@contextmanager
def running(command, home, **variables):
    """With a scratch home folder and no proxy of the machine's. Its children end with it."""
    variables |= {"HOME": str(home), "PATH": os.environ["PATH"]}
    with subprocess.Popen(command, env=variables, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def dead_end():
    """A loopback port that refuses everyone. As a proxy, it keeps a browser off the network."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


class WebKit:
    """WebDriver over HTTP."""

    def __init__(self, port, capabilities):
        self.port, self.root = port, "/session"
        wanted = {"capabilities": {"alwaysMatch": capabilities}}
        session = patiently(lambda: self._post("", **wanted), despite=ConnectionRefusedError)
        self.root += f"/{session['sessionId']}"

    def visit(self, url):
        self._post("/url", url=url)

    def run(self, script, *arguments):
        return self._post("/execute/sync", script=script, args=arguments)

    def click(self, element):
        self._post(f"/element/{element}/click")

    def type(self, element, text):
        self._post(f"/element/{element}/value", text=text)

    def _post(self, path, **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request("POST", self.root + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value)
        return value


class Firefox:
    """WebDriver over Marionette, whose messages are a length, a colon and JSON."""

    def __init__(self, stream):
        self.stream = stream
        self._receive()
        self._send("NewSession")

    def visit(self, url):
        self._send("Navigate", url=url)

    def run(self, script, *arguments):
        return self._send("ExecuteScript", script=script, args=arguments)["value"]

    def click(self, element):
        self._send("ElementClick", id=element)

    def type(self, element, text):
        self._send("ElementSendKeys", id=element, text=text)

    def _send(self, command, **body):
        message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        *_, error, result = self._receive()
        if error:
            raise DriverError(error)
        return result

    def _receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))


@contextmanager
def webkit(home):
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with dead_end() as nowhere, running(command, home):
        proxies = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{nowhere}")
        yield WebKit(port, {"proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1"], **proxies}})


@contextmanager
def firefox(home):
    port = free_port()
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with dead_end() as nowhere:
        preferences = QUIET_FIREFOX | {
            "marionette.port": port,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": nowhere,
        }
        lines = [f'user_pref("{name}", {json.dumps(it)});\n' for name, it in preferences.items()]
        (home / "user.js").write_text("".join(lines))
        with running(command, home, MOZ_CRASHREPORTER_DISABLE="1"):
            address = ("127.0.0.1", port)
            link = patiently(lambda: socket.create_connection(address, PATIENCE), ConnectionError)
            with link, link.makefile("rwb") as stream:
                yield Firefox(stream)
