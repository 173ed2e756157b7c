from retinue.greeting import greeting


def test_on_loopback_it_says_how_to_let_phones_in():
    said = greeting(8000, None)
    assert "is at http://127.0.0.1:8000/" in said
    assert "press Invite" in said
    assert "one-time link" not in said


def test_on_a_lan_it_says_so_and_gives_the_addresses(settings):
    settings.LAN, settings.LAN_ADDRESSES = True, ["192.168.1.20"]
    assert "open to your local network, at:\n  http://192.168.1.20:8000/" in greeting(8000, None)
    assert "only on a network that you trust" in greeting(8000, None)


def test_on_a_lan_with_no_network_it_says_to_join_one(settings):
    settings.LAN = True
    assert "this machine is on none" in greeting(8000, None)


def test_a_public_server_gives_its_one_time_link_at_the_public_address(settings):
    settings.PUBLIC_URL = "https://table.test"
    assert "\n  https://table.test/setup/abc/\n" in greeting(8000, "/setup/abc/")
