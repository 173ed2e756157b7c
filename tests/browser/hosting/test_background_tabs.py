from playwright.sync_api import expect

from tests.browser.hosting import steps

# Headless Chromium shows every tab.
UNSEEN = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
SEEN = "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"


def test_tabs_opened_in_the_background_hold_no_stream_and_catch_up_when_seen(server, laptop):
    """A browser has six connections to a site, so six streams would hang the seventh tab."""
    gm = laptop()
    steps.make_the_first_account(gm, server.setup_link)
    steps.load_the_demo(gm)
    for _ in range(6):
        tab = gm.context.new_page()
        tab.add_init_script(UNSEEN)
        tab.goto(gm.url)
    steps.play_on_to("Round 2", gm, gm)
    tab.evaluate(SEEN)
    expect(tab.locator(".round")).to_have_text("Round 2")
