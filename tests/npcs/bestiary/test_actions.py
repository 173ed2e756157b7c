from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from campaign.models import Portrait
from npcs.models import NPC, Template
from rulebook.core import limits
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory, PortraitFactory
from tests.forms import submitted
from tests.npcs.bestiary.pages import MINOR, act, notices, page, template


@pytest.fixture
def guard(gm):
    portrait = PortraitFactory(campaign=None, data=b"a face")
    return template(owner=gm, shared=True, portrait=portrait, private_notes="Bribable", level=1)


def test_a_duplicate_is_private_whole_and_opens_in_the_editor(gm_client, guard):
    response = act(gm_client, "duplicate", guard)
    copy = Template.objects.get(name="Toll Guard (copy)")
    assert response.redirect_chain == [(f"/bestiary/minor/{copy.key}/", 302)]
    assert (copy.shared, copy.private_notes, copy.level) == (False, "Bribable", 1)
    assert copy.portrait != guard.portrait
    assert bytes(copy.portrait.data) == b"a face"


def test_the_copy_of_the_longest_name_still_fits(gm, gm_client):
    act(gm_client, "duplicate", template("x" * 200))
    assert gm.templates.get().name == "x" * 193 + " (copy)"


def test_ticking_all_takes_every_match_and_no_more(gm, gm_client):
    ticked, _, _ = template("Rat"), template("Rat King"), template("Cat")
    act(gm_client, "duplicate", ticked, at=f"{MINOR}?q=rat", select_across="1")
    assert [copy.name for copy in gm.templates.all()] == ["Rat (copy)", "Rat King (copy)"]


def test_only_a_gms_own_templates_move(gm_client, guard):
    response = act(gm_client, "move_to_major", guard, template("Baker"))
    assert notices(response) == [
        "You can move only your own. Copy Baker first.",
        "Moved Toll Guard to Major.",
    ]
    assert dict(Template.objects.values_list("name", "tier")) == {
        "Baker": "minor",
        "Toll Guard": "major",
    }


def test_a_move_that_the_rules_forbid_is_refused(gm_client, guard, monkeypatch):
    def faults(profile):
        return {"hp": "Too frail."} if profile.tier == "major" else {}

    monkeypatch.setitem(SYSTEMS, "osrplus", replace(SYSTEMS["osrplus"], faults=faults))
    response = act(gm_client, "move_to_major", guard)
    assert notices(response) == ["Toll Guard can’t be Major as it is. Too frail."]
    assert Template.objects.get().tier == "minor"


def test_a_roster_gets_its_own_copy_with_the_portrait(gm_client, campaign, guard):
    response = act(gm_client, "add_to_roster", guard, campaign=campaign.key)
    assert notices(response) == ["Added Toll Guard to the roster of The Salt Road."]
    act(gm_client, "delete", guard)
    npc = campaign.npcs.get()
    assert (npc.name, npc.private_notes) == ("Toll Guard", "Bribable")
    assert (npc.portrait.campaign, bytes(npc.portrait.data)) == (campaign, b"a face")


def test_a_roster_without_room_for_all_takes_none(gm_client, campaign, guard, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 1)
    response = act(gm_client, "add_to_roster", guard, template("Baker"), campaign=campaign.key)
    assert "has room for 1 more, not 2" in notices(response)[0]
    assert not NPC.objects.exists()


def test_only_a_gms_open_campaigns_are_offered_or_accepted(
    gm, gm_client, campaign, other_gm, guard
):
    closed = {
        CampaignFactory(gms=[gm], archived_at=timezone.now()).key: 403,
        CampaignFactory(gms=[gm], deleted_at=timezone.now()).key: 404,
        other_gm.campaigns.get().key: 404,
        "\0": 404,
    }
    offered = page(gm_client.get(MINOR)).select("[name=campaign] option")
    assert [option["value"] for option in offered] == [campaign.key]
    for key, status in closed.items():
        assert act(gm_client, "add_to_roster", guard, campaign=key).status_code == status
    assert not NPC.objects.exists()


@pytest.fixture
def foreign(monkeypatch):
    monkeypatch.setitem(SYSTEMS, "another", SYSTEMS["osrplus"])
    return lambda name: template(name, system="another")


def test_a_template_of_another_system_is_sent_to_be_recast(gm_client, campaign, foreign):
    probe = foreign("Probe")
    ticked = {"action": "add_to_roster", "_selected_action": probe.key, "campaign": campaign.key}
    recast = reverse("npcs:recast", args=[campaign.key])
    assert gm_client.post(MINOR, ticked).url == f"{recast}?template={probe.key}"
    assert not NPC.objects.exists()


def test_a_mixed_choice_adds_what_fits_and_lists_the_rest(gm_client, campaign, guard, foreign):
    drone, probe = foreign("Drone"), foreign("Probe")
    response = act(gm_client, "add_to_roster", guard, drone, probe, campaign=campaign.key)
    links = page(response).find_all("a", string="Recast")
    assert [link["href"].partition("?template=")[2] for link in links] == [drone.key, probe.key]
    assert campaign.npcs.get().name == "Toll Guard"


def test_deleting_spares_what_is_not_the_gms_and_can_be_taken_back(gm_client, guard):
    act(gm_client, "delete", guard, template("Baker"))
    assert Template.objects.get().name == "Baker"
    assert gm_client.get(guard.get_absolute_url()).status_code == 404
    key = page(gm_client.get("/bestiary/bin/")).select_one("[name=restore]")["value"]
    gm_client.post("/bestiary/bin/", {"restore": key})
    assert Template.objects.get(name="Toll Guard").portrait == guard.portrait


def test_emptying_the_bin_takes_only_the_gms_own_that_it_showed(gm, gm_client, other_gm, guard):
    later, theirs = template("Baker", owner=gm), template("Miller", owner=other_gm)
    guard.bin()
    theirs.bin()
    shown = gm_client.get("/bestiary/bin/").text
    assert "Miller" not in shown
    later.bin()
    gm_client.post("/bestiary/bin/", submitted(shown) | {"empty": ""})
    assert [it.name for it in Template.with_binned.all()] == ["Baker", "Miller"]
    assert not Portrait.objects.exists()
    assert gm_client.post("/bestiary/bin/", {"restore": theirs.key}).status_code == 404


def test_a_shared_template_cannot_be_deleted_by_its_readers(other_gm_client, guard):
    response = act(other_gm_client, "delete", guard)
    assert notices(response) == ["You can delete only your own, so not Toll Guard."]
    assert Template.objects.exists()


def test_an_unknown_action_does_nothing(gm_client, guard):
    assert "Nothing was done" in notices(act(gm_client, "delete_selected", guard, post="yes"))[0]
    assert Template.objects.exists()


def test_a_move_takes_the_level_along_where_the_tier_decides_it(gm, gm_client):
    act(gm_client, "move_to_major", template(owner=gm, system="2d20", level=1))
    assert Template.objects.values_list("tier", "level").get() == ("major", 8)


def test_a_roster_of_the_same_system_is_offered_first(gm, gm_client):
    CampaignFactory(gms=[gm], name="A Road", system="osrplus")
    CampaignFactory(gms=[gm], name="Zenith", system="qstar")
    for at in (template(system="qstar", level=1).get_absolute_url(), f"{MINOR}?system=qstar"):
        assert page(gm_client.get(at)).select_one("[name=campaign] option").text == "Zenith"
