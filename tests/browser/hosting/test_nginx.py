"""The nginx block in docs/self-hosting.md, with a throwaway certificate, on loopback."""

import re
import shutil
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.browser.hosting.steps import run_a_table
from tests.postgresql import free_port
from tests.serving import CHECKOUT, LAN_HOST

pytestmark = pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")

CERTIFY = f"openssl req -x509 -nodes -subj /CN={LAN_HOST} -keyout privkey.pem -out fullchain.pem"


def configuration(folder, port, plain_port, upstream_port):
    manual = (CHECKOUT / "docs/self-hosting.md").read_text()
    block = (
        re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        .replace("listen 80;", f"listen 127.0.0.1:{plain_port};")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("127.0.0.1:8000", f"127.0.0.1:{upstream_port}")
        .replace("retinue.example.org", LAN_HOST)
        .replace("/etc/ssl/retinue", str(folder))
    )
    assert block.count("listen ") == block.count("listen 127.0.0.1:")
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return (
        "daemon off; master_process off; pid nginx.pid; events {} "
        f"http {{ access_log off; {scratch} {block} }}"
    )


@pytest.fixture
def plain_port():
    return free_port()


@pytest.fixture
def public_server(make_server, tmp_path, plain_port):
    port = next(it for it in iter(free_port, None) if it != plain_port)
    server = make_server(RETINUE_URL=f"https://{LAN_HOST}:{port}", RETINUE_HOSTS="").start()
    subprocess.run(CERTIFY.split(), cwd=tmp_path, capture_output=True, check=True)
    (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, plain_port, server.port))
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        while not (tmp_path / "nginx.pid").exists():
            assert nginx.poll() is None
            time.sleep(0.02)
        yield server
        nginx.kill()


def test_a_table_plays_over_https_behind_nginx(public_server, plain_port, laptop, phone):
    with closing(HTTPConnection("127.0.0.1", plain_port, timeout=30)) as plain:
        plain.request("GET", "/join/abc/")
        assert plain.getresponse().headers["Location"] == "https://table.test/join/abc/"
    gm = laptop(ignore_https_errors=True)
    run_a_table(public_server.setup_link, gm, phone(ignore_https_errors=True))
    assert gm.url.startswith("https://table.test:")
    assert {cookie["secure"] for cookie in gm.context.cookies()} == {True}
    assert public_server.request("GET", "/healthz").status == 200
    assert public_server.request("GET", "/").headers["Location"].startswith("https://table.test:")
