"""What a new owner does first, wherever the server is running."""

from playwright.sync_api import expect

from tests.browser.playing import from_menu, press_again


def make_the_first_account(page, link):
    page.goto(link)
    fill_in_the_account(page)
    expect(page.get_by_role("button", name="Create my account")).to_be_hidden()


def fill_in_the_account(page):
    page.get_by_label("Username").fill("ilse")
    for field in page.get_by_label("Password").all():
        field.fill("toll gate at dusk")
    page.get_by_role("button", name="Create my account").click()


def load_the_demo(gm):
    gm.get_by_role("button", name="Load the demo").click()
    expect(gm.locator(".round")).to_have_text("Round 1")


def seat(player, gm):
    from_menu(gm, "Invite")
    player.goto(gm.get_by_label("Players’ link").input_value())
    gm.keyboard.press("Escape")
    player.get_by_role("button", name="Ilse").click()
    expect(player.locator(".round")).to_have_text("Round 1")


def play_on_to(round_name, gm, player):
    press_again(gm, "Next round")
    expect(player.locator(".round")).to_have_text(round_name)


def run_a_table(link, gm, player):
    """From the one-time link to a GM's move showing, live, on a player's phone."""
    make_the_first_account(gm, link)
    load_the_demo(gm)
    seat(player, gm)
    play_on_to("Round 2", gm, player)
