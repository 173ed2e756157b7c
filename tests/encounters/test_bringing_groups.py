import pytest
from django.urls import reverse

from encounters import running
from rulebook.core import limits
from tests.encounters.places import Place
from tests.factories import CampaignFactory
from tests.npcs.factories import GroupFactory, NPCFactory

RIVALS = {"kind": "expert", "size": 3, "seed": 7, "to": "shown"}


@pytest.fixture
def group(campaign):
    group = GroupFactory(campaign=campaign)
    fates = {"Ash": "active", "Birch": "fled", "Cedar": "dead"}
    for name, fate in fates.items():
        group.members.add(NPCFactory(campaign=campaign, name=name, lasting={"fate": fate}))
    return group


def bring(client, group, to):
    address = reverse("encounters:bring_group", args=[group.campaign.key, group.key])
    return client.post(address, {"to": to}, follow=True)


def bring_rivals(client, campaign):
    return client.post(reverse("encounters:bring_rivals", args=[campaign.key]), RIVALS, follow=True)


def npcs(place):
    return [it for it in place.scene.figures if it.kind == "npc"]


@pytest.mark.parametrize("to", ["shown", "hidden"])
def test_a_groups_living_members_join_the_table_in_one_move(gm_client, campaign, group, to):
    assert "Put on the table" in gm_client.get(group.get_absolute_url()).text
    bring(gm_client, group, to)
    place = Place.gm(gm_client, campaign)
    assert [it.name for it in npcs(place)] == ["Ash", "Birch"]
    assert {(it.in_action, it.hidden) for it in npcs(place)} == {(True, to == "hidden")}
    assert place.table.entries.count() == 1
    assert "in the scene already" in bring(gm_client, group, to).text


def test_a_group_goes_into_a_prepared_encounter_and_not_onto_the_table(gm_client, campaign, group):
    encounter = campaign.encounters.create(name="Ambush")
    bring(gm_client, group, encounter.key)
    assert len(npcs(Place.prep(gm_client, encounter))) == 2
    assert npcs(Place.gm(gm_client, campaign)) == []


def test_another_campaigns_encounter_is_refused(gm_client, group):
    encounter = CampaignFactory().encounters.create(name="Ambush")
    assert "no longer in prep" in bring(gm_client, group, encounter.key).text


def test_only_a_gm_brings_anyone(campaign, group, player_client, other_gm_client):
    for client in (player_client, other_gm_client):
        assert bring(client, group, "shown").status_code == 404
        assert bring_rivals(client, campaign).status_code == 404


def test_rivals_who_do_not_fit_in_the_scene_are_not_saved(gm_client, campaign, monkeypatch):
    monkeypatch.setattr(limits, "FIGURES", 2)
    assert "a group of 1 to 2, not 3" in bring_rivals(gm_client, campaign).text
    assert not campaign.npcs.exists()


def test_a_band_that_got_away_comes_back_as_it_left_treasure_included(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="bx")
    place = Place.gm(gm_client, campaign)
    bring_rivals(gm_client, campaign)
    first, mage, third = (it.key for it in npcs(place))
    place.give("change_hp", figures=[first, third], amount=99)
    place.give("change_hp", figures=[mage], amount=6)
    place.give("cast", figure=mage, spell="Fire Ball")
    place.give("set_fate", figures=[mage], fate="fled")
    running.end_unnamed(campaign, place.scene.key)
    assert "93 pp" not in str(list(place.table.entries.values("events")))

    bring(gm_client, campaign.groups.get(), "shown")
    [back] = npcs(place)
    assert (back.in_action, back.hp, back.lasting.cast) == (True, 9, ["Fire Ball"])
    place.give("change_hp", figures=[back.key], amount=9)
    assert str(list(place.table.entries.values("players_events"))).count("93 pp, 34 gp") == 1


def test_a_rival_who_fled_pays_no_xp_when_slain_in_a_later_scene(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="bx")
    place = Place.gm(gm_client, campaign)
    for fate in ("fled", "dead"):
        place.give("set_fight")
        bring_rivals(gm_client, campaign)
        place.give("set_fate", figures=[it.key for it in npcs(place)], fate=fate)
        running.end_unnamed(campaign, place.scene.key)
    assert campaign.npcs.fated("dead").count() == 3
    assert str(list(place.table.entries.values("events"))).count("bx.experience_earned") == 1


def test_treasure_is_found_once_whether_or_not_its_scene_is_reopened(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="bx")
    place = Place.gm(gm_client, campaign)
    gm_client.post(
        reverse("encounters:bring_rivals", args=[campaign.key]), RIVALS | {"to": "hidden"}
    )
    place.give("set_fate", figures=[it.key for it in npcs(place)], fate="dead")
    running.end_unnamed(campaign, place.scene.key)
    [find] = place.scene.unfound
    place.give("find_treasure", find=find.key)
    running.start(campaign.encounters.get())
    assert place.scene.unfound == []
