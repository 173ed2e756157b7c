"""What was typed outlives a tab that is closed without a word, and a second tab."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.playing import assert_usable, from_menu, live, make_owner, open_demo, press
from tests.factories import PASSWORD

UNSAVED = "This is not saved yet."


def another_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


def killed(page):
    """As an iPad does it, with no `beforeunload`. The same address opens in a new tab."""
    url = page.url
    page.close()
    return another_tab(page, url)


@pytest.fixture
def editor(server, laptop):
    gm = open_demo(laptop(), server)
    from_menu(gm, "Roster")
    gm.get_by_role("link", name="Pip", exact=True).click()
    gm.get_by_role("link", name="Edit", exact=True).click()
    gm.wait_for_url("**/edit/")
    return gm


def test_a_half_written_template_comes_back_until_it_is_saved(server, laptop):
    gm = make_owner(laptop(), server)
    gm.goto(add := f"{server.url}/bestiary/minor/add/?system=osrplus")
    gm.locator("#id_name").fill("Ash")
    gm.locator("#id_tags input").fill("Sly")
    gm.locator("#id_tags [data-add-row]").click()
    gm.keyboard.type("Tall")
    gm.get_by_label("HP", exact=True).fill("0")
    gm.get_by_label("Share with").check()
    press(gm, "Save")
    expect(gm.locator(".errorlist").first).to_be_visible()

    gm = killed(gm)
    expect(gm.get_by_text(UNSAVED)).to_be_visible()
    expect(gm.get_by_label("Preview")).to_contain_text("Ash")
    assert [it.input_value() for it in gm.locator("#id_tags input").all()] == ["Sly", "Tall"]
    expect(gm.get_by_label("Share with")).to_be_checked()
    assert_usable(gm)
    gm.get_by_label("HP", exact=True).fill("3")
    press(gm, "Save")
    expect(gm.get_by_text("Saved Ash.")).to_be_visible()
    gm.goto(add)
    expect(gm.locator("#id_name")).to_have_value("")


def test_a_draft_does_not_overwrite_what_was_saved_since(editor):
    other = another_tab(editor)
    editor.get_by_label("Private notes").fill("Mine")
    other.get_by_label("Private notes").fill("Theirs")
    other.get_by_label("Public notes").fill("Small")
    press(other, "Save")
    expect(other.get_by_text("Pip is saved.")).to_be_visible()

    gm = killed(editor)
    expect(gm.get_by_text("Changes have been saved since")).to_be_visible()
    expect(gm.get_by_label("Public notes")).to_have_value("Small")
    press(gm, "Save")
    expect(gm.get_by_label("Private notes")).to_have_value("Mine\n\n---\n\nTheirs")


def test_a_look_from_another_tab_leaves_no_draft_of_what_is_then_saved(editor):
    url = editor.url
    editor.get_by_label("Private notes").fill("First thoughts")
    look = another_tab(editor)
    expect(look.get_by_text(UNSAVED)).to_be_visible()
    look.close()
    editor.get_by_label("Private notes").fill("Second thoughts")
    press(editor, "Save")
    expect(editor.get_by_text("Pip is saved.")).to_be_visible()
    editor.goto(url)
    assert editor.get_by_label("Private notes").input_value() == "Second thoughts"


def test_going_back_to_a_form_that_was_saved_does_not_warn_on_leaving(server, laptop):
    gm, warnings = open_demo(laptop(), server), []
    gm.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    gm.goto(f"{gm.url}roster/groups/")
    gm.locator("#id_name").fill("Tollmen")
    press(gm, "Add group")
    expect(gm.get_by_role("heading", name="Tollmen")).to_be_visible()
    gm.go_back()
    expect(gm.locator("#id_name")).to_have_value("Tollmen")
    gm.get_by_role("link", name="Campaigns").click()
    gm.wait_for_url(f"{server.url}/")
    assert warnings == []


def test_a_draft_outlives_a_failed_save_and_can_be_discarded(editor):
    url = editor.url
    editor.locator("#id_name").fill("Pippa")
    editor.route(url, lambda route: route.abort(), times=1)
    press(editor, "Save")
    gm = another_tab(editor, url)
    expect(gm.locator("#id_name")).to_have_value("Pippa")
    press(gm, "Discard")
    expect(gm.locator("#id_name")).to_have_value("Pip")
    expect(killed(gm).locator("#id_name")).to_have_value("Pip")


def test_another_account_in_the_same_browser_is_shown_no_draft(server, laptop):
    gm = make_owner(laptop(), server)
    gm.goto(server.url + reverse("campaign:accounts"))
    gm.get_by_role("button", name="Invite").click()
    link = gm.locator("main input[readonly]").input_value()
    tab = another_tab(gm, add := f"{server.url}/bestiary/minor/add/?system=osrplus")
    tab.get_by_label("Private notes").fill("The mule is a spy")
    tab.close()
    gm.context.clear_cookies()
    gm.goto(link.replace("localhost", "127.0.0.1"))
    gm.get_by_label("Username").fill("other")
    gm.get_by_label("Password", exact=True).fill(PASSWORD)
    gm.get_by_label("Password again").fill(PASSWORD)
    gm.get_by_label("Password again").press("Enter")
    gm.wait_for_url(f"{server.url}/")
    expect(another_tab(gm, add).get_by_label("Private notes")).to_have_value("")


def test_two_tabs_in_a_scenes_notes_keep_both_texts(server, laptop):
    first = open_demo(laptop(), server)
    second = live(another_tab(first))
    for tab in (first, second):
        press(tab, "Notes")
        expect(tab.get_by_label("Private notes")).to_be_visible()
    first.get_by_label("Private notes").fill("A trap")
    first.get_by_label("To read aloud").fill("A door")
    press(first, "Save notes")
    expect(first.locator("#sheet")).to_be_hidden()
    second.get_by_label("Private notes").fill("A mimic")
    press(second, "Save notes")
    expect(second.get_by_label("Private notes")).to_have_value("A mimic\n\n---\n\nA trap")
    press(second, "Save notes")
    expect(second.locator("#sheet")).to_be_hidden()

    press(first, "Notes")
    expect(first.get_by_label("Private notes")).to_have_value("A mimic\n\n---\n\nA trap")
    expect(first.get_by_label("To read aloud")).to_have_value("A door")
    expect(first.get_by_text(UNSAVED)).to_have_count(0)
