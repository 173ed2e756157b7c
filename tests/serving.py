"""The real `retinue serve`, in a process of its own, on loopback, with a scratch data folder."""

import http.client
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
LAN_HOST = "table.test"


class Server:
    def __init__(self, data, command=(sys.executable, CHECKOUT / "manage.py"), **variables):
        self.data = data
        self.command = command
        self.variables = {"RETINUE_HOSTS": LAN_HOST, **variables}
        self.port = 0
        self.process = None
        self.log = data.with_name(f"{data.name}.log")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def lan_url(self):
        """The same server as a phone sees it: plain HTTP, so not a secure context."""
        return f"http://{LAN_HOST}:{self.port}"

    @property
    def output(self):
        """All that the latest start has printed, errors included."""
        return self.log.read_text()

    @property
    def setup_link(self):
        link = re.search(r"http\S+/setup/\S+", self.output)
        return link and link.group()

    @property
    def is_running(self):
        return bool(self.process) and self.process.poll() is None

    def replace_database(self, data):
        """With that of another data folder. It need not be stopped."""
        with (
            closing(sqlite3.connect(data / "retinue.sqlite3")) as theirs,
            closing(sqlite3.connect(self.data / "retinue.sqlite3")) as ours,
        ):
            theirs.backup(ours)

    def start(self):
        """Serve, on the same port as before if there was one."""
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port)],
                stdout=log,
                stderr=log,
                **self._surroundings(),
            )
        deadline = time.monotonic() + 120
        while "Ctrl-C" not in self.output:
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)
        self.port = self.port or int(re.search(r"127\.0\.0\.1:(\d+)", self.output).group(1))
        return self

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        return self.process.wait(timeout=30)

    def kill(self):
        if self.process:
            self.stop(signal.SIGKILL)

    def run(self, *arguments, check=True):
        """Run another `retinue` command on this server's data."""
        command = [*self.command, *map(str, arguments)]
        result = subprocess.run(
            command,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
            **self._surroundings(),
        )
        assert not (check and result.returncode), result.stderr
        return result

    def request(self, method, path, body=None, headers=()):
        """One exchange, with no browser. The response's body is in `.body`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def _surroundings(self):
        inherited = {name: text for name, text in os.environ.items() if "RETINUE" not in name}
        inherited.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        variables = {**inherited, "RETINUE_DATA": str(self.data), **self.variables}
        return {"env": variables, "cwd": self.data.parent}


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data folder that a server has started in once, to copy."""
    first = Server(tmp_path_factory.mktemp("prepared") / "data")
    try:
        first.start().stop()
    finally:
        first.kill()
    return first.data


@pytest.fixture
def make_server(prepared_data, tmp_path):
    """Makes servers, not yet started, from RETINUE_* variables."""
    made = []

    def make(**variables):
        data = shutil.copytree(prepared_data, tmp_path / f"data-{len(made)}")
        made.append(Server(data, **variables))
        return made[-1]

    yield make
    for server in made:
        server.kill()


@pytest.fixture
def server(make_server):
    """A running server with no account yet. A traceback in its log fails the test."""
    server = make_server().start()
    yield server
    assert "Traceback" not in server.output, server.output
