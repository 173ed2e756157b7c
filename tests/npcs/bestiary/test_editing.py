import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Portrait
from npcs.models import Template
from rulebook.core.state.profile import TIERS
from rulebook.registry import SYSTEMS
from tests.factories import PortraitFactory, picture
from tests.npcs.bestiary.pages import MINOR, act, editor, notices, page, template
from tests.stat_blocks import blocks_in

ADD = f"{MINOR}add/?system=osrplus"


@pytest.fixture
def guard(gm):
    return template(owner=gm, level=1, sheet={"hp": 4})


@pytest.fixture
def url(guard):
    return guard.get_absolute_url()


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_name_is_enough_to_add_a_private_template(gm, gm_client, system, tier):
    url = f"/bestiary/{tier}/add/?system={system}"
    response = gm_client.post(url, editor(gm_client.get(url)) | {"name": "Ash"}, follow=True)
    assert notices(response) == ["Saved Ash."]
    made = gm.templates.get()
    assert (made.system, made.tier, made.shared) == (system, tier, False)
    assert made.profile.sheet is not None


def test_adding_asks_for_the_system_when_there_are_several(gm_client, monkeypatch):
    monkeypatch.setitem(SYSTEMS, "another", SYSTEMS["osrplus"])
    assert page(gm_client.get(f"{MINOR}add/")).find("a", href="?system=osrplus").text == "OSR+"


def test_the_sheet_is_edited_in_its_own_fields(gm_client, guard, url):
    typed = {"sheet-hp": "7", "tags-0-value": "Bored", "shared": "on", "tier": "notable"}
    response = gm_client.post(url, editor(gm_client.get(url)) | typed)
    assert response.url == "/bestiary/notable/"
    guard.refresh_from_db()
    assert (guard.sheet["hp"], guard.tags, guard.shared) == (7, ["Bored"], True)


def test_saving_can_lead_on_to_another(gm_client, url):
    assert gm_client.post(url, editor(gm_client.get(url)) | {"_addanother": ""}).url == ADD


def test_a_mistake_keeps_what_was_typed_and_stores_nothing(gm_client):
    typed = editor(gm_client.get(ADD)) | {"name": "Ash", "sheet-hp": "many"}
    response = gm_client.post(ADD, typed)
    assert "Enter a whole number" in response.text
    assert editor(response)["name"] == "Ash"
    assert not Template.objects.exists()


def test_the_form_says_that_private_notes_are_never_shared(gm_client, url):
    assert "Other GMs never see these, even if you share it." in gm_client.get(url).text


def test_two_tabs_that_change_different_things_both_keep_them(gm_client, guard, url):
    opened = editor(gm_client.get(url))
    gm_client.post(url, opened | {"private_notes": "From the first tab"})
    gm_client.post(url, opened | {"name": "Gate Guard"})
    guard.refresh_from_db()
    assert (guard.name, guard.private_notes) == ("Gate Guard", "From the first tab")


def test_two_tabs_that_change_one_note_keep_both_texts(gm_client, guard, url):
    opened = editor(gm_client.get(url))
    gm_client.post(url, opened | {"private_notes": "First"})
    refused = gm_client.post(url, opened | {"private_notes": "Second"})
    assert Template.objects.get().private_notes == "First"
    gm_client.post(url, editor(refused))
    assert Template.objects.get().private_notes == "Second\n\n---\n\nFirst"


def test_an_open_editor_notices_a_move_to_another_tier(gm_client, guard, url):
    opened = editor(gm_client.get(url))
    act(gm_client, "move_to_major", guard)
    refused = gm_client.post(url, opened | {"sheet-hp": "9"})
    assert "Major" in page(refused).select_one("form [role=alert]").text
    assert gm_client.post(url, opened | {"name": "Gate Guard"}).url == "/bestiary/major/"


def test_an_old_link_follows_a_template_to_its_new_tier(gm_client, guard, url):
    act(gm_client, "move_to_major", guard)
    assert gm_client.get(url).url == f"/bestiary/major/{guard.key}/"


def test_what_was_typed_outlives_a_deletion_in_another_tab(gm, gm_client, guard, url):
    opened = editor(gm_client.get(url))
    guard.delete()
    refused = gm_client.post(url, opened | {"private_notes": "An hour of work"})
    assert "deleted" in refused.text
    assert not Template.objects.exists()

    gm_client.post(page(refused).select_one("#template-form")["action"], editor(refused))
    assert gm.templates.get().private_notes == "An hour of work"


def test_a_new_portrait_replaces_the_old_one(gm, gm_client):
    url = template(owner=gm, portrait=PortraitFactory(campaign=None)).get_absolute_url()
    upload = SimpleUploadedFile("face.png", picture(colour="red"))
    gm_client.post(url, editor(gm_client.get(url)) | {"picture": upload})
    shown = page(gm_client.get(url)).select_one("img.avatar")["src"]
    assert gm_client.get(shown).content == bytes(Portrait.objects.get(campaign=None).data)


def test_a_built_in_template_is_for_reading_and_copying(gm_client):
    built_in = template(sheet={"hp": 4}, tags=["Bored"], private_notes="Takes *bribes*.")
    shown = page(gm_client.get(built_in.get_absolute_url()))
    assert not shown.select("#template-form")
    assert "Toll Guard" in shown.select_one(".stat-block").text
    assert shown.select_one(".secret em").text == "bribes"
    assert shown.find("button", value="duplicate").text == "Copy to change"


def test_a_new_template_previews_the_sheet_that_it_starts_with(gm_client):
    page = gm_client.get("/bestiary/minor/add/", {"system": "bx"})
    assert "AC 9 [10]" in blocks_in(page.text)[0]
