"""What players' phones get, and what they never do."""

from playwright.sync_api import expect

from tests.browser.hosting import steps
from tests.browser.playing import (
    assert_usable,
    card,
    from_menu,
    join_path,
    live,
    menu,
    names,
    open_demo,
    press,
    press_again,
    quick_add,
    seat,
)

COUNT_CLICKS = 'addEventListener("click", (event) => event.isTrusted && clicked(), true)'
RECORD_BOARDS = """
window.boards = [];
EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => boards.push(data));
  }
};
"""
ONLY_AFTER_A_TAP = """
navigator.wakeLock.request = async () => {
  if (!window.event?.isTrusted) throw new DOMException("Tap first", "NotAllowedError");
  window.isAwake = true;
};
"""


def bytes_on_the_wire(page):
    """Counts headers too, and the stream as far as it has come."""
    sizes, session = {}, page.context.new_cdp_session(page)

    def add(event):
        sizes[event["requestId"]] = sizes.get(event["requestId"], 0) + event["encodedDataLength"]

    session.on("Network.dataReceived", add)
    session.on(
        "Network.loadingFinished",
        lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
    )
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    return sizes


def fail_once(page, url, after=lambda route: None):
    """Returns the bodies sent there. Set while the page is still loading, it may catch none."""
    sent = []

    def handle(route):
        sent.append(route.request.post_data)
        if sent[1:]:
            return route.continue_()
        after(route)
        return route.abort()

    page.route(url, handle)
    return sent


def test_the_demo_is_on_a_phone_in_five_clicks_and_fifty_kilobytes(server, laptop, phone):
    gm, player, clicks = laptop(), phone(), []
    for page in (gm, player):
        page.expose_function("clicked", lambda: clicks.append(1))
        page.add_init_script(COUNT_CLICKS)
    steps.make_the_first_account(gm, server.setup_link)
    steps.load_the_demo(gm)
    from_menu(gm, "Invite")
    link = gm.get_by_label("Players’ link").input_value()
    sizes = bytes_on_the_wire(player)
    player.goto(server.lan_url + link[link.index("/join/") :])
    player.get_by_role("button", name="Maud").click()
    expect(card(live(player), "Hooded man")).to_be_visible()
    assert len(clicks) == 5
    assert 20_000 < sum(sizes.values()) <= 50_000


def test_secrets_never_reach_a_phone(server, laptop, phone):
    gm, player = open_demo(laptop(), server), phone()
    player.add_init_script(RECORD_BOARDS)
    seat(player, server, gm, "Maud")
    before = player.evaluate("boards.length")

    menu(gm, "Crossbow on the roof").get_by_role("button", name="Set numbers…").click()
    gm.get_by_label("Clock", exact=True).fill("1")
    press(gm, "Set")
    expect(card(gm, "Crossbow on the roof").get_by_label("Clock at 1 of 2")).to_be_visible()
    press(gm, "Add 1 to Riders arrive")
    expect(gm.get_by_role("log")).to_contain_text("Riders arrive: 1 of 4")
    sheet = menu(gm, "Duke Aldemar")
    press(sheet, "Damage")
    expect(player.get_by_role("log")).to_contain_text("Hooded man is hit for 1")
    assert player.evaluate("boards.length") == before + 1

    press(card(player, "Brannoch"), "Engage…")
    expect(player.get_by_label("Toll Knight (level 3)")).to_be_visible()
    received = player.content() + "".join(player.evaluate("boards"))
    assert not [word for word in ("Aldemar", "Crossbow", "Riders") if word in received]
    press(gm, "Unmask Duke Aldemar")
    expect(card(player, "Duke Aldemar")).to_be_visible()


def test_five_goblins_keep_their_numbers_and_their_state(server, laptop, phone):
    gm = open_demo(laptop(), server)
    phones = [seat(phone(), server, gm, name) for name in ("Ilse", "Tam")]
    quick_add(gm, "5 goblins")
    menu(gm, "Goblin 3").get_by_label("Bypasses armour").check()
    press(gm, "Damage")
    sheet = menu(gm, "Goblin 5")
    sheet.get_by_label("Condition").fill("Marked")
    press(sheet, "Add condition")
    press(menu(gm, "Goblin 2"), "Remove from scene")
    for page in phones:
        goblins = names(page).filter(has_text="Goblin")
        expect(goblins).to_have_text(["Goblin 1", "Goblin 3", "Goblin 4", "Goblin 5"])
        expect(card(page, "Goblin 5")).to_contain_text("Marked")
        expect(card(page, "Goblin 4")).to_contain_text("Unhurt")
        expect(card(page, "Goblin 3")).not_to_contain_text("Unhurt")


def test_a_phone_that_was_offline_says_so_and_catches_up_unaided(server, laptop, phone):
    gm = open_demo(laptop(), server)
    away, present = seat(phone(), server, gm, "Maud"), seat(phone(), server, gm, "Tam")
    press(present, "Stance: Field Stitching")
    away.context.set_offline(True)
    expect(away.get_by_text("Offline · retrying")).to_be_visible()

    for number in (2, 3):
        press_again(gm, "Next round")
        expect(gm.locator(".round")).to_have_text(f"Round {number}")
    gm.get_by_role("link", name="End scene…").click()
    press(gm, "End scene")
    live(gm).get_by_role("link", name="Start a scene…").click()
    gm.locator("#sheet").get_by_label("Name").fill("The Salt Flats")
    press(gm, "Start a new scene")
    expect(present.get_by_role("heading", level=1)).to_have_text("The Salt Flats")

    away.context.set_offline(False)
    for page in (live(away), present):
        expect(page.get_by_role("heading", level=1)).to_have_text("The Salt Flats")
        expect(page.locator(".spent")).to_have_text("Stance: Field Stitching back after a rest")
    expect(away.locator("#strip")).to_contain_text("Maud")


def test_a_tap_whose_answer_is_lost_is_resent_and_counts_once(server, laptop, phone):
    gm = open_demo(laptop(), server)
    player = phone()
    player.goto(server.url + join_path(gm))
    player.get_by_role("button", name="Ilse").click()
    sent = fail_once(live(player), "**/give/", after=lambda route: route.fetch())
    player.locator("#strip .me").click()
    player.get_by_label("Amount").fill("3")
    press(player, "Damage")
    expect(player.get_by_text("That had already been counted.")).to_be_visible()
    expect(card(gm, "Ilse")).to_contain_text("6/9 HP")
    assert (len(sent), len(set(sent))) == (2, 1)


def test_the_stream_opens_even_if_a_first_try_fails(server, laptop):
    gm = open_demo(laptop(), server)
    fail_once(gm, "**/stream/*")
    gm.reload()
    expect(live(gm).locator("#failure")).to_be_hidden()


def test_the_tracker_is_its_own_home_screen_page_and_stays_awake_from_a_tap(server, laptop, phone):
    gm, player = open_demo(laptop(), server), phone()
    player.add_init_script(ONLY_AFTER_A_TAP)
    player.goto(server.url + join_path(gm))
    player.get_by_role("button", name="Ilse").click()
    app = live(player).context.new_cdp_session(player).send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["startUrl"]) == ([], player.url)
    assert [player.request.get(it["url"]).status for it in app["manifest"]["icons"]] == [200, 200]
    press(player, "Log")
    assert player.evaluate("window.isAwake")


def test_the_tracker_and_the_tv_are_usable_and_a_removed_seat_is_shut_out(server, laptop, phone):
    gm = open_demo(laptop(), server)
    player = seat(phone(color_scheme="light"), server, gm, "Maud")
    tv = seat(laptop(color_scheme="dark"), server, gm, "Watch on a TV")
    press(player, "Light Fingers")
    press(player, "Ask for a pause, without your name")
    expect(tv.get_by_role("alert").first).to_contain_text("Someone has asked for a pause")
    expect(tv.locator(".lit")).to_have_text("Light Fingers +2 · Maud")
    press(card(player, "Brannoch"), "Aid")
    expect(player.get_by_label("The errand")).to_be_visible()
    for page in (player, tv):
        assert_usable(page)
    sizes = player.locator("#board button").evaluate_all(
        "all => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight))"
    )
    assert min(sizes) >= 44

    from_menu(gm, "Invite")
    press(gm, "Remove: Maud")
    expect(player.locator("#board")).to_have_count(0)
