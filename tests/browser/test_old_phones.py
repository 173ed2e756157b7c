"""Chromium without the JavaScript that iOS 15.4 or Chrome 100 lacks. The versions are MDN's."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import card, live, open_demo, press, press_again, quick_add, seat

TOO_NEW = {
    "window": "navigation requestIdleCallback scheduler CloseWatcher CompressionStream cookieStore"
    " Iterator Temporal URLPattern ToggleEvent",
    "AbortSignal": "any timeout",
    "Array": "fromAsync",
    "Array.prototype": "toReversed toSorted toSpliced with",
    "Document": "parseHTMLUnsafe",
    "Document.prototype": "adoptedStyleSheets moveBefore startViewTransition",
    "Element.prototype": "checkVisibility computedStyleMap getHTML moveBefore role setHTMLUnsafe",
    "HTMLDialogElement.prototype": "closedBy requestClose",
    "HTMLElement.prototype": "hidePopover inert popover showPopover togglePopover",
    "HTMLFormElement.prototype": "requestSubmit",
    "HTMLInputElement.prototype": "showPicker",
    "Map": "groupBy",
    "Map.prototype": "getOrInsert getOrInsertComputed",
    "Navigator.prototype": "userActivation wakeLock",
    "Object": "groupBy",
    "Object.getPrototypeOf(Object.getPrototypeOf([].keys()))": "drop every filter find flatMap"
    " forEach map reduce some take toArray",
    "Promise": "try withResolvers",
    "RegExp": "escape",
    "Response": "json",
    "Set.prototype": "difference intersection isDisjointFrom isSubsetOf isSupersetOf union",
    "String.prototype": "isWellFormed toWellFormed",
    "URL": "canParse parse",
    "URLSearchParams.prototype": "size",
}
REMOVE = "".join(
    f"delete {owner}.{name};" for owner, names in TOO_NEW.items() for name in names.split()
)
WEAKEN = """
window.CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); };
window.FormData = class extends FormData { constructor(form) { super(form); } };
for (const owner of [Document.prototype, Element.prototype]) {
  for (const name of ["closest", "matches", "querySelector", "querySelectorAll"]) {
    const original = owner[name];
    if (original) owner[name] = function (selector) {
      if (/:(has\\(|modal|open|popover-open)/.test(selector)) throw new SyntaxError(selector);
      return original.call(this, selector);
    };
  }
}
"""


@pytest.fixture
def gm(server, laptop):
    return open_demo(laptop(), server)


def aged(page):
    page.add_init_script(REMOVE + WEAKEN)
    return page


def test_a_player_acts_and_is_refused_while_the_tv_follows(server, gm, phone, laptop):
    player = seat(aged(phone()), server, gm, "Ilse")
    tv = seat(aged(laptop()), server, gm, "Watch on a TV")
    quick_add(gm, "Ferryman")
    expect(card(player, "Ferryman")).to_be_visible()
    player.locator("#strip .me").click()
    player.get_by_label("Amount").fill("-4")
    press(player, "Damage")
    expect(player.locator(".refusal")).to_contain_text("Amount")
    player.get_by_label("Amount").fill("3")
    press_again(player, "Damage")
    expect(card(tv, "Ilse")).to_contain_text("6/9 HP")
    press_again(player, "Light Fingers")
    expect(tv.locator(".lit")).to_have_text("Light Fingers +2 · Ilse")


def test_the_log_stays_open_through_a_move_until_it_is_put_away(server, gm, phone):
    player = seat(aged(phone()), server, gm, "Ilse")
    log = player.get_by_role("dialog", name="Log")
    press(player, "Log")
    press(gm, "Next round")
    log.get_by_text("Round 2").tap()
    expect(log).to_be_focused()
    press_again(player, "Log")
    expect(log).to_be_hidden()
    for put_away in (player.locator("h1").tap, lambda: player.keyboard.press("Escape")):
        press_again(player, "Log")
        expect(log).to_be_visible()
        put_away()
        expect(log).to_be_hidden()


def test_a_players_unsaved_line_comes_back_after_a_reload(server, gm, phone):
    player = seat(aged(phone()), server, gm, "Ilse")
    player.locator("#strip .me").click()
    with player.expect_request_finished(lambda request: "drafts" in request.url):
        press_again(player, "Write in the log")
    player.get_by_label("What happens?").press_sequentially("I pocket the key", delay=20)
    player.on("dialog", lambda question: question.accept())
    player.reload()
    live(player).locator("#strip .me").click()
    press_again(player, "Write in the log")
    expect(player.get_by_label("What happens?")).to_have_value("I pocket the key")


def test_a_player_searches_and_is_told_when_the_server_is_gone(server, gm, phone):
    player = seat(aged(phone()), server, gm, "Ilse")
    for page in ("Notebook", "Chronicle", "Search"):
        player.get_by_role("link", name=page, exact=True).click()
    player.get_by_label("Search for").fill("brannoch")
    expect(player.locator("#results")).to_contain_text("Brannoch")
    player.context.set_offline(True)
    player.get_by_label("Search for").fill("knight")
    expect(player.get_by_role("alert")).to_contain_text("Retinue can’t be reached.")
    player.locator("h1").tap()
    expect(player.locator("#failure")).to_be_hidden()
