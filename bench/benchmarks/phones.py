"""A player's first load, and how soon their phone is current again after an outage."""

import time
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from bench.browsers import address, at_the_table, bare_request, chromium, device, wait_until
from bench.processes import serving
from bench.report import Report
from bench.visitor import Visitor, owner
from campaign.models import Campaign
from encounters.demos import load_demo
from rulebook.registry import SYSTEMS

TRIES = 5
AWAY_SECONDS = 5
"""Long enough for the pause between a page's retries to have grown to its longest."""
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
FIRST_PAINT = """() => new Promise((resolve) => new PerformanceObserver((list) => {
  for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
}).observe({ type: "paint", buffered: true }))"""


def run(report: Report) -> None:
    campaign = load_demo(owner(), SYSTEMS["osrplus"])
    with chromium() as browser:
        with serving() as server:
            gm = Visitor(server, owner())
            player = Visitor(server, campaign.characters.earliest("pk"))
            _first_load(report, browser, player, campaign)
            _slow_load(report, browser, player, campaign)
            phone = at_the_table(browser, player, campaign)
            bare = bare_request(phone)
            slowest = max(_back_in_range(phone, gm, campaign) for _ in range(TRIES))
            report.figure("current after no signal", slowest, "ms", baseline=bare, at_most=3_000)
        restarts = [_restart(phone, server.port) for _ in range(TRIES)]
    for name, times in zip(("is started", "is serving"), zip(*restarts, strict=True), strict=True):
        report.figure(f"live after the server {name}", max(times), "ms", baseline=bare, at_most=3e3)
    report.note(f"  Loads are the median of {TRIES}, and recoveries the slowest of {TRIES}.")


def _first_load(report: Report, browser: Browser, player: Visitor, campaign: Campaign) -> None:
    page = device(browser, player)
    sizes = _metered(page)
    page.goto(address(player, campaign.tracker_path))
    report.figure("first load on the wire", _once_live(page, sizes), "KB", at_most=40)
    page = browser.new_page()
    sizes = _metered(page)
    page.goto(address(player, campaign.join_path))
    page.get_by_role("button", name="Maud").click()
    report.figure("  with choosing a character before it", _once_live(page, sizes), "KB")


def _metered(page: Page) -> dict[str, int]:
    """Bytes by request, headers included, and the stream's as far as it has come."""
    sizes: dict[str, int] = {}

    def add(event: dict[str, Any]) -> None:
        size = event.get("response", event)["encodedDataLength"]
        sizes[event["requestId"]] = sizes.get(event["requestId"], 0) + size

    def finish(event: dict[str, Any]) -> None:
        sizes[event["requestId"]] = event["encodedDataLength"]

    session = page.context.new_cdp_session(page)
    session.on("Network.responseReceived", add)
    session.on("Network.dataReceived", add)
    session.on("Network.loadingFinished", finish)
    session.send("Network.enable")
    return sizes


def _once_live(page: Page, sizes: dict[str, int]) -> float:
    wait_until(page, "live")
    page.wait_for_timeout(1_000)
    page.close()
    return sum(sizes.values()) / 1000


def _slow_load(report: Report, browser: Browser, player: Visitor, campaign: Campaign) -> None:
    shown, live, bare = [], [], []
    for _ in range(TRIES):
        page = _slowed(device(browser, player))
        page.goto(address(player, campaign.tracker_path), wait_until="commit")
        shown.append(page.evaluate(FIRST_PAINT))
        wait_until(page, "live")
        live.append(page.evaluate("performance.now()"))
        bare.append(bare_request(page, times=3))
        page.close()
    name, baseline = "on a slow phone, until", median(bare)
    report.figure(f"{name} the tracker shows", median(shown), "ms", baseline=baseline, at_most=1e3)
    report.figure(f"{name} it is live", median(live), "ms", baseline=baseline)


def _slowed(page: Page) -> Page:
    session = page.context.new_cdp_session(page)
    conditions: dict[str, Any] = {"offline": False, **SLOW_NETWORK}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def _back_in_range(phone: Page, gm: Visitor, campaign: Campaign) -> float:
    """Milliseconds from the network's return until the phone shows the round that it missed."""
    missed = int(phone.locator("#round").input_value()) + 1
    phone.context.set_offline(True)
    wait_until(phone, "offline")
    gm.tap(campaign, "next_round")
    phone.wait_for_timeout(AWAY_SECONDS * 1000)
    began = time.perf_counter()
    phone.context.set_offline(False)
    phone.wait_for_selector(f"#round[value='{missed}']", state="attached")
    return 1000 * (time.perf_counter() - began)


def _restart(phone: Page, port: int) -> tuple[float, float]:
    """Milliseconds until the phone is live: from the command, and from the server's greeting."""
    wait_until(phone, "offline")
    phone.wait_for_timeout(AWAY_SECONDS * 1000)
    started = time.perf_counter()
    with serving(port=port):
        greeted = time.perf_counter()
        wait_until(phone, "live")
        live = time.perf_counter()
    return 1000 * (live - started), 1000 * (live - greeted)
