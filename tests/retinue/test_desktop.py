import threading
import webbrowser
from unittest.mock import Mock

import pytest

from retinue import desktop

LINK = "http://127.0.0.1:8000/setup/abc/"


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """That of a Linux desktop, where Retinue was started in a terminal."""
    found = Mock()
    found.name = "xdg-open"
    monkeypatch.setattr(webbrowser, "get", lambda: found)
    monkeypatch.setattr(desktop, "sys", Mock(platform="linux"))
    monkeypatch.setattr(desktop, "CONTAINER_FILES", ())
    for name in (*desktop.CONTAINER_VARIABLES, *desktop.REMOTE_VARIABLES, "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    return found


def opened(browser):
    desktop.show(LINK)
    for thread in threading.enumerate():
        if thread.name == "browser":
            thread.join()
    return [call.args[0] for call in browser.open.mock_calls]


def test_a_desktop_opens_the_link(browser):
    assert opened(browser) == [LINK]


@pytest.mark.parametrize(
    ("platform", "links"), [("linux", []), ("darwin", [LINK]), ("win32", [LINK])]
)
def test_only_macos_and_windows_need_no_display_named(browser, monkeypatch, platform, links):
    monkeypatch.delenv("DISPLAY")
    desktop.sys.platform = platform
    assert opened(browser) == links


@pytest.mark.parametrize("name", ["SSH_CONNECTION", "container", "KUBERNETES_SERVICE_HOST"])
def test_nothing_opens_over_ssh_or_in_a_container(browser, monkeypatch, name):
    monkeypatch.setenv(name, "yes")
    assert opened(browser) == []


def test_nothing_opens_where_a_container_has_left_its_file(browser, monkeypatch):
    monkeypatch.setattr(desktop, "CONTAINER_FILES", (__file__,))
    assert opened(browser) == []


def test_nothing_opens_for_a_service(browser):
    desktop.sys.stdout.isatty.return_value = False
    assert opened(browser) == []


def test_nothing_opens_on_a_public_server(browser, settings):
    settings.PUBLIC_URL = "https://table.test"
    assert opened(browser) == []


@pytest.mark.parametrize("name", ["lynx", "www-browser", "/usr/bin/w3m", "elinks -no-home"])
def test_a_text_browser_is_never_started(browser, name):
    browser.name = name
    assert opened(browser) == []


@pytest.mark.filterwarnings("error")
def test_having_no_browser_is_no_fault(browser, monkeypatch):
    monkeypatch.setattr(webbrowser, "get", Mock(side_effect=webbrowser.Error))
    assert opened(browser) == []
