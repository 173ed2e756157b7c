"""From the GM's click to the change in a player's page and in their own, in Chromium."""

from playwright.sync_api import Page

from bench import SHORT
from bench.browsers import at_the_table, bare_request, chromium
from bench.demo_tables import CLOCK, table_of
from bench.processes import serving
from bench.report import Report, percentile

CLICKS, WARM_UP = 6 if SHORT else 60, 4
PAUSE_MS = 1_000
"""Until the last click's animations are over. With no GPU, they would take the server's cores."""
TARGETS: dict[int, dict[str, tuple[int, int | None]]] = {
    12: {"a player": (29, 60), "the GM": (28, 60)},
    80: {"a player": (100, None), "the GM": (100, None)},
}
"""By number of figures and by page, the median and the 95th percentile."""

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
        for figures, targets in TARGETS.items():
            campaign, *visitors = table_of(figures, server)
            gm, player = (at_the_table(browser, it, campaign) for it in visitors)
            gm.evaluate(NOTE_CLICKS)
            pages = {"a player": player, "the GM": gm}
            clicks = [_click(gm, pages, at) for at in range(WARM_UP + CLICKS)][WARM_UP:]
            bare = bare_request(gm)
            for whose, (median, slow) in targets.items():
                delays, name = [it[whose] for it in clicks], f"{figures} figures, to {whose}"
                report.figure(
                    f"{name}, median", percentile(delays, 50), "ms", baseline=bare, at_most=median
                )
                report.figure(
                    "  95th percentile", percentile(delays, 95), "ms", baseline=bare, at_most=slow
                )
            gm.close()
            player.close()


def _click(gm: Page, pages: dict[str, Page], at: int) -> dict[str, float]:
    """Ticks a clock down or up. The pages read the machine's clock, and nothing polls."""
    gm.get_by_label(f"{'Add 1 to' if at % 2 else 'Take 1 from'} {CLOCK}").hover()
    for page in pages.values():
        page.evaluate(EXPECT_A_CHANGE)
    gm.wait_for_timeout(PAUSE_MS)
    gm.mouse.down()
    gm.mouse.up()
    changed = {whose: page.evaluate("changed") for whose, page in pages.items()}
    clicked = gm.evaluate("clicked")
    return {whose: moment - clicked for whose, moment in changed.items()}
