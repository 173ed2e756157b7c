"""A system that is in no source file is made while Retinue runs, and played through the pages."""

from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from campaign.models import Campaign
from rulebook import registry
from rulebook.core.state.tracks import PoolTrack, Track
from tests.archives.portable.parcels import exported, imported
from tests.encounters.places import Place, act_on, text_of
from tests.factories import CampaignFactory, CharacterFactory, seat_client
from tests.forms import submitted
from tests.npcs.generating.page import Page
from tests.npcs.roster_pages import opened, texts, url
from tests.rulebook.home_made import make_system


@pytest.fixture
def lantern():
    tracks, pools = [Track("dread", "Dread", "number")], [PoolTrack("oil", "Oil", 6)]
    return replace(make_system("Lantern", "Dread"), tracks=tracks, pools=pools)


@pytest.fixture
def registered(lantern):
    registry.register(lantern)
    yield lantern
    del registry.SYSTEMS[lantern.key]


@pytest.fixture(params=["registered", "known only to its campaign"])
def crypt(request, lantern, gm, gm_client, monkeypatch):
    """The second way proves that no page looks a campaign's system up for itself."""
    if request.param == "registered":
        request.getfixturevalue("registered")
        gm_client.post("/campaigns/new/", {"name": "The Crypt", "system": "lantern"})
        return gm.campaigns.get()
    monkeypatch.setattr(Campaign, "rules", lantern)
    return CampaignFactory(name="The Crypt", system="lantern", gms=[gm])


def add_ghoul(gm_client, campaign):
    gm_client.post(url("roster", campaign), {"name": "Ghoul"})
    ghoul = campaign.npcs.get()
    typed = {"level": "2", "has_sheet": "on", "sheet-number": "7"}
    gm_client.post(url("edit", ghoul), opened(gm_client, ghoul) | typed)
    return ghoul


def test_its_sheet_is_edited_in_a_form_made_from_its_schema(gm_client, crypt):
    ghoul = add_ghoul(gm_client, crypt)
    editor = gm_client.get(url("edit", ghoul))
    assert texts(editor, "label[for=id_level], label[for=id_sheet-number]") == ["Rank", "Dread"]
    assert texts(gm_client.get(url("npc", ghoul)), "#stat-block") == ["Ghoul: Dread 7"]


def test_its_generator_rolls_an_npc(gm_client, crypt):
    Page(gm_client, reverse("npcs:generate", args=[crypt.key]) + "?rank=3").post(save="roster")
    assert crypt.npcs.get().sheet == {"number": 30}


def test_its_tracks_and_pools_are_shown_changed_and_kept(gm_client, crypt):
    ghoul = add_ghoul(gm_client, crypt)
    screen = Place.gm(gm_client, crypt)
    screen.give("set_fight")
    screen.give("add", text="Ghoul")
    screen.give("set_tracks", figure=screen.key("Ghoul"), left={"dread": 5})
    screen.give("spend_track", figure=screen.key("Ghoul"), track="dread")
    screen.give("change_pool", pool="oil", amount=2)
    assert "Dread: 4 of 7" in screen.sees()
    assert "2 Oil of 6" in screen.sees()
    ghoul.refresh_from_db()
    assert ghoul.lasting["spent"] == {"dread": 3}


def test_an_encounter_is_prepared_and_played_by_its_rules(gm_client, crypt):
    add_ghoul(gm_client, crypt)
    ilse = Place.player(seat_client(Client(), crypt, CharacterFactory(campaign=crypt)), crypt)
    screen = Place.gm(gm_client, crypt)
    screen.post("encounters", name="The Stair")
    stair = crypt.encounters.get()
    Place.prep(gm_client, stair).give("add", text="Ghoul")
    printed = gm_client.get(f"{stair.get_absolute_url()}sheet/")
    assert texts(printed, ".stat-block") == ["Ghoul Rank 2 · Minor Dread 7"]

    act_on(gm_client, stair, "start")
    ghoul = screen.key("Ghoul")
    screen.give("reveal", figures=[ghoul])
    assert "Banish" in text_of(screen.post("open", _command=ghoul))
    screen.give("banish", figure=ghoul)
    assert "Ghoul flees, banished" in ilse.sees()
    assert "Dread" not in ilse.sees()
    screen.undo()
    assert screen.figure("Ghoul").in_action

    act_on(gm_client, stair, "end")
    assert "The Stair" in text_of(gm_client.get(f"{screen.path}chronicle/"))


def test_it_has_a_bestiary(gm, gm_client, registered):
    add = "/bestiary/minor/add/?system=lantern"
    gm_client.post(add, submitted(gm_client.get(add).text) | {"name": "Wisp", "sheet-number": "4"})
    wisp = gm.templates.get()
    assert wisp.rules.stat_block(wisp.profile) == "Wisp: Dread 4"


def test_its_campaign_comes_back_from_an_archive(gm, gm_client, registered):
    campaign = CampaignFactory(system="lantern", gms=[gm])
    add_ghoul(gm_client, campaign)
    assert imported(exported(campaign), gm).npcs.get().sheet == {"number": 7}
