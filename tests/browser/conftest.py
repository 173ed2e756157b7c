"""Chromium, as a GM's laptop and as a player's phone, and a server for them."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import LAN_HOST, Server

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 15_000
# The shell has no window to build for each page, and opens one in half the time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
ONLY_LOOPBACK = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2"
OUR_HOSTS = ("127.0.0.1", "127.0.0.2", LAN_HOST)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
  console.error(`CSP violation: ${violatedDirective} ${blockedURI} ${sourceFile}`))
"""


@pytest.fixture(scope="session")
def browser():
    # Django mistakes Playwright's event loop for an async view.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, CHROMIUMS)), None),
            args=[f"--host-resolver-rules={ONLY_LOOPBACK}", "--no-proxy-server", "--disable-gpu"],
        )


@pytest.fixture(scope="session")
def kept_server(prepared_data, tmp_path_factory):
    server = Server(shutil.copytree(prepared_data, tmp_path_factory.mktemp("kept") / "data"))
    yield server
    server.kill()


@pytest.fixture
def server(kept_server, prepared_data):
    """Running, with no account yet. A traceback in its log fails the test.

    Starting one costs more than most tests do, so they share it. `make_server` gives a new one.
    """
    kept_server.replace_database(prepared_data)
    if not (kept_server.is_running and kept_server.setup_link):
        kept_server.kill()
        kept_server.start()
    yield kept_server
    if "Traceback" in (output := kept_server.output):
        kept_server.kill()
        pytest.fail(output)


@pytest.fixture
def faults():
    """What went wrong in any page. A test that expects a fault checks it, then clears this."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def device(browser, faults):
    """Opens a page in a fresh, watched context, given Playwright's options for one.

    With no GPU an animation takes a whole core, so there are none unless they are asked for.
    """
    contexts = []

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in OUR_HOSTS:
            faults.append(f"Request to another site: {request.url}")

    def check_message(message):
        if message.text.startswith("CSP violation"):
            faults.append(message.text)

    def open_page(**options):
        context = browser.new_context(**{"reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda fault: faults.append(f"Page error: {fault.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def laptop(device):
    return lambda **options: device(**LAPTOP | options)


@pytest.fixture
def phone(device):
    return lambda **options: device(**PHONE | options)
