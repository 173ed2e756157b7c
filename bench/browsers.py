"""Chromium, as a GM's laptop and as a player's phone, reaching loopback alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from http.cookies import SimpleCookie
from statistics import median
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, sync_playwright

from bench.visitor import Visitor
from campaign.models import Campaign

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
BARE_REQUEST = """async (address) => {
  const began = performance.now();
  await (await fetch(address)).text();
  return performance.now() - began;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Django mistakes Playwright's loop for ours.
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
        arguments = [ONLY_LOOPBACK, "--no-proxy-server", "--disable-gpu"]
        with playwright.chromium.launch(executable_path=program, args=arguments) as browser:
            yield browser


def address(visitor: Visitor, path: str) -> str:
    return f"http://127.0.0.1:{visitor.port}{path}"


def device(browser: Browser, visitor: Visitor) -> Page:
    """A blank page with an empty cache and the visitor's cookies."""
    if visitor.is_gm:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
    else:
        page = browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
    for name, cookie in SimpleCookie(visitor.headers["Cookie"]).items():
        site = address(visitor, "/")
        page.context.add_cookies([{"name": name, "value": cookie.value, "url": site}])
    return page


def at_the_table(browser: Browser, visitor: Visitor, campaign: Campaign) -> Page:
    page = device(browser, visitor)
    page.goto(address(visitor, visitor.table(campaign)))
    wait_until(page, "live")
    return page


def wait_until(page: Page, link: str) -> None:
    """Until the page says that it is "live" or "offline"."""
    page.wait_for_selector(f"html[data-link={link}]", state="attached")


def bare_request(page: Page, times: int = 20) -> float:
    """The median milliseconds that this page takes to fetch /healthz."""
    health = urljoin(page.url, "/healthz")
    return float(median(page.evaluate(BARE_REQUEST, health) for _ in range(times)))
