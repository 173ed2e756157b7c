import pytest
from django.contrib.admin.models import LogEntry
from django.urls import get_resolver

from npcs.bestiary.site import site
from npcs.models import NPC, Template
from tests.encounters.places import Place
from tests.factories import PortraitFactory
from tests.npcs.bestiary.pages import MINOR, act, editor, names, template

ACTIONS = ["duplicate", "add_to_roster", "move_to_major", "delete"]


@pytest.fixture
def private(gm):
    return template("Zanzibar", gm, portrait=PortraitFactory(campaign=None))


@pytest.fixture
def shared(gm):
    person = {"calling": "Boatman", "manner": "Hums", "want": "his fare", "secret": "Zanzibar"}
    return template("Ferryman", gm, shared=True, private_notes="Zanzibar", **person)


def addresses(entry):
    """Every URL of the site, read from its patterns so that a new one is not missed."""
    _, resolver = get_resolver().namespace_dict["bestiary"]
    keys = {"object_id": entry.key, "key": entry.portrait.key}
    patterns = {found[0][0][0] for found in resolver.reverse_dict.values()}
    return sorted(f"/bestiary/{pattern % keys}" for pattern in patterns)


def test_the_site_has_three_sections_and_nothing_else(private):
    assert [model.__name__ for model in site._registry] == [
        *("MinorTemplate", "NotableTemplate", "MajorTemplate")
    ]
    assert len(addresses(private)) == 12


def test_any_gm_gets_in_with_no_staff_flag(gm, gm_client, private):
    assert not gm.is_staff
    assert {gm_client.get(url, follow=True).status_code for url in addresses(private)} == {200}


@pytest.mark.parametrize("who", ["stranger_client", "player_client", "tv_client"])
def test_outsiders_get_404_everywhere(request, who, private):
    client = request.getfixturevalue(who)
    answers = {
        ask(url).status_code for url in addresses(private) for ask in (client.get, client.post)
    }
    assert answers == {404}


def test_a_deactivated_gm_is_an_outsider(gm, gm_client):
    gm.is_active = False
    gm.save()
    assert gm_client.get("/bestiary/").status_code == 404


@pytest.mark.parametrize("is_superuser", [False, True])
def test_no_url_shows_another_gm_private_work(other_gm, other_gm_client, private, is_superuser):
    other_gm.is_superuser = other_gm.is_staff = is_superuser
    other_gm.save()
    for url in addresses(private):
        is_private = private.key in url or private.portrait.key in url
        for response in (other_gm_client.get(url), other_gm_client.post(url)):
            assert response.status_code == (404 if is_private else 200), url
            assert "Zanzibar" not in response.text


@pytest.mark.parametrize(
    "path",
    [
        *("login/", "password_change/", "autocomplete/", "r/1/{pk}/", "npcs/", "minor/{pk}/"),
        *("minor/{key}/history/", "minor/{key}/delete/", "minor/{pk}/change/"),
    ],
)
def test_the_stock_admin_pages_are_absent(gm_client, private, path):
    url = "/bestiary/" + path.format(pk=private.pk, key=private.key)
    assert gm_client.get(url).status_code == 404


@pytest.mark.parametrize("across", ["", "1"])
@pytest.mark.parametrize("action", ACTIONS)
def test_no_action_reaches_another_gms_private_work(
    other_gm, other_gm_client, private, action, across
):
    more = {"campaign": other_gm.campaigns.get().key, "confirmed": "yes", "select_across": across}
    response = act(other_gm_client, action, private, **more)
    assert "Zanzibar" not in response.text
    assert list(Template.objects.values_list("name", "tier")) == [("Zanzibar", "minor")]
    assert not NPC.objects.exists()


def test_a_tick_is_a_key_and_never_a_row_number(gm_client, private):
    assert f'value="{private.key}"' in gm_client.get(MINOR).text
    gm_client.post(MINOR, {"action": "duplicate", "_selected_action": private.pk})
    assert Template.objects.count() == 1


def test_a_shared_template_shows_without_its_private_notes(other_gm_client, shared):
    for url in ("/bestiary/", MINOR, f"{MINOR}?_popup=1", shared.get_absolute_url()):
        text = other_gm_client.get(url).text
        assert "Ferryman" in text
        assert "Zanzibar" not in text


def test_private_notes_cannot_be_guessed_by_searching_or_filtering(other_gm_client, shared):
    assert names(other_gm_client.get(MINOR, {"q": "Zanzibar"})) == []
    for guess in ("Z", "Q"):
        found = other_gm_client.get(MINOR, {"private_notes__startswith": guess})
        assert names(found) == ["Ferryman"]


def test_copies_of_a_shared_template_lack_its_private_notes(other_gm, other_gm_client, shared):
    act(other_gm_client, "duplicate", shared)
    act(other_gm_client, "add_to_roster", shared, campaign=other_gm.campaigns.get().key)
    assert other_gm.templates.get().private_notes == NPC.objects.get().private_notes == ""


def test_other_gms_get_the_person_without_the_secret(other_gm, other_gm_client, shared):
    campaign, person = other_gm.campaigns.get(), ("Boatman", "Hums", "his fare", "")
    assert names(other_gm_client.get(MINOR, {"q": "boatman hums fare"})) == ["Ferryman"]
    assert "His fare." in other_gm_client.get(shared.get_absolute_url()).text
    (screen := Place.gm(other_gm_client, campaign)).give("add", text="Ferryman")
    act(other_gm_client, "duplicate", shared)
    act(other_gm_client, "add_to_roster", shared, campaign=campaign.key)
    for copy in (screen.figure("Ferryman").profile, other_gm.templates.get(), NPC.objects.get()):
        assert (copy.calling, copy.manner, copy.want, copy.secret) == person
    for form in ("json", "csv"):
        exported = other_gm_client.get("/bestiary/export/", {"as": form}).text
        assert ("his fare" in exported, "Zanzibar" in exported) == (True, False)


def test_only_its_owner_reads_private_notes_through_the_profile(gm, other_gm, shared):
    assert Template.objects.visible_to(gm).get().profile.private_notes == "Zanzibar"
    assert Template.objects.visible_to(other_gm).get().profile.private_notes == ""


def test_shared_and_built_in_templates_cannot_be_saved_over(gm_client, other_gm_client, shared):
    typed = editor(gm_client.get(shared.get_absolute_url())) | {"name": "Mine now"}
    for theirs in (shared, template()):
        assert other_gm_client.post(theirs.get_absolute_url(), typed).status_code == 404
    assert not Template.objects.filter(name="Mine now").exists()


def test_the_admin_keeps_no_history(gm_client, private):
    url = private.get_absolute_url()
    gm_client.post(url, editor(gm_client.get(url)))
    assert not LogEntry.objects.exists()
