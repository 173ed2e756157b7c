"""Letting a phone in from Invite, with 127.0.0.2 standing in for the network."""

import pytest
from playwright.sync_api import expect

from tests import pretend_lan
from tests.browser.playing import from_menu, live, open_demo, press

pytestmark = [pretend_lan.needs_second_loopback, pytest.mark.slow]


def test_a_phone_joins_is_cut_off_and_comes_back(make_server, laptop, phone):
    server = make_server(**pretend_lan.SERVER).start()
    gm, player = open_demo(laptop(), server), phone()
    gm.on("dialog", lambda question: question.accept())
    from_menu(gm, "Invite")
    press(gm, "Open to the local network")
    expect(gm.locator(".qr")).to_be_visible()
    player.goto(gm.get_by_label("Players’ link").input_value())
    player.get_by_role("button", name="Ilse").tap()
    assert live(player).url.startswith(f"http://127.0.0.2:{server.port}/play/")

    press(gm, "Close to the local network")
    expect(player.locator("html")).to_have_attribute("data-link", "offline")
    assert not pretend_lan.is_listening(pretend_lan.ADDRESS, server.port)
    press(live(gm), "Open to the local network")
    live(player)

    assert server.stop() == 0
    assert "Traceback" not in server.output
    assert not pretend_lan.is_listening(pretend_lan.ADDRESS, server.start().port)
