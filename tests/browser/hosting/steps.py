"""What a new owner does first, wherever the server is running."""

from playwright.sync_api import expect


def make_the_first_account(page, link):
    page.goto(link)
    fill_in_the_account(page)
    expect(page.get_by_role("button", name="Create my account")).to_be_hidden()


def fill_in_the_account(page):
    page.get_by_label("Username").fill("ilse")
    for field in page.get_by_label("Password").all():
        field.fill("toll gate at dusk")
    page.get_by_role("button", name="Create my account").click()
