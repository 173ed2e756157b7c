"""A player in WebKit and in Firefox, with the GM in Chromium. `bin/test -m engines` runs it."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.engines.drivers import DriverError, firefox, patiently, webkit
from tests.browser.playing import card, join_path, open_demo, press, quick_add

pytestmark = pytest.mark.engines

FIND = """
const [selector, text] = arguments;
const shown = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
return shown.find((it) => it.innerText.includes(text)) ?? null;
"""
RECORD_FAULTS = """
window.document.body.dataset.faults = "";
for (const name of ["error", "unhandledrejection", "securitypolicyviolation", "htmx:error"]) {
  window.addEventListener(name, () => (document.body.dataset.faults += ` ${name}`));
}
"""


class Player:
    def __init__(self, driver):
        self.driver = driver

    def sees(self, selector, text=""):
        def find():
            found = self.driver.run(FIND, selector, text)
            assert found, f"No {selector} shows {text!r}."
            (element,) = found.values()
            return element

        return patiently(find, despite=(AssertionError, DriverError))

    def taps(self, selector, text=""):
        button = self.sees(selector, text)
        time.sleep(0.6)  # Or it could be half of a double tap.
        self.driver.click(button)

    def types(self, selector, text):
        field = self.sees(selector)
        self.driver.run("document.querySelector(arguments[0]).value = ''", selector)
        self.driver.type(field, text)


@pytest.fixture(params=[webkit, firefox])
def player(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield Player(driver)


def test_a_player_joins_acts_is_refused_and_reads_the_log(server, laptop, player):
    gm = open_demo(laptop(), server)
    player.driver.visit(server.url + join_path(gm))
    player.taps("button", "Ilse")
    player.sees(".link-state .live")
    player.sees("#opposition h3", "Hooded man")
    player.driver.run(RECORD_FAULTS)

    quick_add(gm, "Ferryman")
    press(gm, "Next round")
    player.sees("#board h3", "Ferryman")
    player.sees(".round", "Round 2")

    player.taps("#strip .me")
    player.types("#sheet [name=amount]", "-4")
    player.taps("#sheet button", "Damage")
    player.sees("#sheet .refusal", "Amount")
    player.types("#sheet [name=amount]", "3")
    player.taps("#sheet button", "Damage")
    player.sees("#strip", "6/9 HP")
    expect(card(gm, "Ilse")).to_contain_text("6/9 HP")

    player.taps("#strip button", "Log")
    player.sees("#log", "Ferryman")
    press(gm, "Next round")
    player.sees("#log", "Round 3")
    assert player.driver.run("return document.body.dataset.faults") == ""
