"""From the GM's click to the change in a player's page, both in Chromium."""

from playwright.sync_api import Browser, Page

from bench.browsers import at_the_table, bare_request, chromium
from bench.processes import ServerProcess, serving
from bench.report import Report, percentile
from bench.visitor import Visitor, owner
from encounters.boards import GM_LOG
from encounters.demos import load_demo
from encounters.models import Table
from rulebook.registry import SYSTEMS

CLICKS, WARM_UP = 60, 4
PAUSE_MS = 1_000
"""Until the last click's animations are over. With no GPU, they would take the server's cores."""
TARGETS = {12: (35, 60), 80: (100, None)}
"""By number of figures, the median and the 95th percentile. The demo has twelve."""

NOTE_CLICKS = "addEventListener('click', () => { window.clicked = Date.now() }, true)"
EXPECT_A_CHANGE = """() => {
  window.changed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The click never showed.")), 30_000);
    const observer = new MutationObserver(() => { resolve(Date.now()); observer.disconnect() });
    const everything = { subtree: true, childList: true, characterData: true };
    observer.observe(document.getElementById("clocks"), everything);
  });
}"""


def run(report: Report) -> None:
    with serving() as server, chromium() as browser:
        for figures, (median, slow) in TARGETS.items():
            gm, player = _table_of(figures, server, browser)
            delays = [_click(gm, player, at) for at in range(WARM_UP + CLICKS)][WARM_UP:]
            bare = bare_request(gm)
            for name, percent, target in (("median", 50, median), ("95th percentile", 95, slow)):
                delay = percentile(delays, percent)
                report.figure(
                    f"{figures} figures, {name}", delay, "ms", baseline=bare, at_most=target
                )
            gm.close()
            player.close()


def _table_of(figures: int, server: ServerProcess, browser: Browser) -> tuple[Page, Page]:
    campaign = load_demo(owner(), SYSTEMS["osrplus"])
    gm, player = Visitor(server, owner()), Visitor(server, campaign.characters.earliest("pk"))
    while missing := figures - len(Table.objects.live(campaign).scene["figures"]):
        gm.tap(campaign, "add", text=f"{min(missing, 20)} guards")
    for _ in range(GM_LOG):  # So that the boards are as large as they get.
        gm.tap(campaign, "roll")
    screen = at_the_table(browser, gm, campaign)
    screen.evaluate(NOTE_CLICKS)
    return screen, at_the_table(browser, player, campaign)


def _click(gm: Page, player: Page, at: int) -> float:
    """Ticks a clock down or up. Both pages read the machine's clock, and nothing polls."""
    button = gm.get_by_label(f"{'Add 1 to' if at % 2 else 'Take 1 from'} The gate closes")
    button.hover()
    player.evaluate(EXPECT_A_CHANGE)
    gm.wait_for_timeout(PAUSE_MS)
    gm.mouse.down()
    gm.mouse.up()
    return float(player.evaluate("changed") - gm.evaluate("clicked"))
