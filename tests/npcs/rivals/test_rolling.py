import json
from uuid import uuid4

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command
from django.urls import reverse

from npcs.adding import add_to_roster
from npcs.rivals.enlisting import members_in
from rulebook.bx.rivals import roll_band
from rulebook.core import limits
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory
from tests.forms import submitted
from tests.stat_blocks import block_of, blocks_in

SEED_5 = {"kind": "basic", "size": 3, "seed": 5}


def page(campaign):
    return reverse("npcs:rivals", args=[campaign.key])


def save(client, campaign, shown):
    """Each time as after going Back to the page, and so never as half of a double click."""
    form = submitted(shown.text) | {"_visit": uuid4().hex}
    return client.post(reverse("npcs:save_rivals", args=[campaign.key]), form)


def test_the_roster_links_to_a_new_band_at_an_address_of_its_own(gm_client, campaign):
    assert page(campaign) in gm_client.get(reverse("npcs:roster", args=[campaign.key])).text
    assert "seed=" in gm_client.get(page(campaign)).url


def test_the_page_shows_the_whole_band(gm_client, campaign):
    text = gm_client.get(page(campaign), {"kind": "expert", "size": 3, "seed": 7}).text
    for part in ("Chaotic · 1,275 XP", "93 pp, 34 gp", "STR 10 INT 5", "Gear Dagger", "Sleep (1)"):
        assert part in BeautifulSoup(text, "html.parser").text
    assert "Wand of Fire Balls (11 charges)" in text


def test_a_reroll_keeps_the_kind_and_size(gm_client, campaign):
    asked = {"kind": "expert", "size": 2, "seed": 10**9, "reroll": 1}
    band = gm_client.get(page(campaign), asked, follow=True).context["band"]
    assert (band.kind, len(band.members), band.seed < 10**9) == ("expert", 2, True)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"size": "0"}, "from 1 to 50 members"),
        ({"size": "lots"}, "from 1 to 50 members"),
        ({"seed": "9" * 5000}, "A seed is a whole number"),
        ({"kind": "epic"}, "Basic or Expert"),
    ],
)
def test_nonsense_is_told_what_is_allowed(gm_client, campaign, wrong, message):
    assert message in gm_client.get(page(campaign), SEED_5 | wrong).text


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_campaign_saves_the_band_that_it_previewed_and_only_once(gm, gm_client, system):
    campaign = CampaignFactory(gms=[gm], system=system)
    shown = gm_client.get(page(campaign), SEED_5)
    assert save(gm_client, campaign, shown).url == save(gm_client, campaign, shown).url
    members = campaign.groups.get().members.all()
    assert len(members) == campaign.npcs.count() == 3
    for npc in members:
        assert block_of(SYSTEMS[system], npc.profile) in blocks_in(shown.text)


@pytest.mark.parametrize("system", ["bx", "osrplus"])
@pytest.mark.parametrize("size", [3, 4])
def test_a_seed_that_is_on_the_roster_is_not_saved_again(gm, gm_client, system, size):
    campaign = CampaignFactory(gms=[gm], system=system)
    first, second = (gm_client.get(page(campaign), SEED_5 | {"size": it}) for it in (3, size))
    group_page = save(gm_client, campaign, first).url
    campaign.npcs.update(name="Renamed", private_notes="")
    assert save(gm_client, campaign, second).url == group_page
    assert (campaign.groups.count(), campaign.npcs.count()) == (1, 3)
    again = gm_client.get(page(campaign), SEED_5).text
    assert "on the roster already" in again
    assert group_page in again
    assert "Save to the roster" not in again


@pytest.mark.parametrize("system", ["bx", "osrplus"])
def test_a_band_with_no_group_of_its_own_is_known_by_its_members(gm, gm_client, system):
    campaign = CampaignFactory(gms=[gm], system=system)
    shown = gm_client.get(page(campaign), SEED_5)
    add_to_roster(campaign, members_in(campaign.rules, roll_band("basic", 5, 2)))
    answer = gm_client.get(save(gm_client, campaign, shown).url)
    assert "on the roster already" in answer.text
    assert (campaign.groups.count(), campaign.npcs.count()) == (0, 2)


def test_a_band_saved_by_version_1_is_known_though_its_key_was_random(gm_client, campaign):
    shown = gm_client.get(page(campaign), SEED_5)
    save(gm_client, campaign, shown)
    campaign.groups.update(key="random")
    assert save(gm_client, campaign, shown).url == campaign.groups.get().get_absolute_url()
    assert campaign.npcs.count() == 3


def test_a_band_in_the_bin_is_not_cloned_and_can_be_saved_once_it_is_gone(gm_client, campaign):
    shown = gm_client.get(page(campaign), SEED_5)
    save(gm_client, campaign, shown)
    for npc in campaign.npcs.all():
        npc.bin()
    assert "are in the bin" in gm_client.get(save(gm_client, campaign, shown).url).text
    campaign.npcs.all().delete()
    save(gm_client, campaign, shown)
    assert campaign.groups.get().members.count() == 3


def test_a_band_is_saved_again_though_its_emptied_group_is_in_the_bin(gm_client, campaign):
    save(gm_client, campaign, gm_client.get(page(campaign), SEED_5))
    campaign.groups.get().bin()
    campaign.npcs.all().delete()
    save(gm_client, campaign, gm_client.get(page(campaign), SEED_5))
    assert campaign.groups.get().members.count() == 3


def test_a_full_roster_saves_none_of_them(gm_client, campaign, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 2)
    answer = save(gm_client, campaign, gm_client.get(page(campaign), SEED_5))
    assert "has room for 2 more, not 3" in gm_client.get(answer.url).text
    assert not campaign.groups.exists()


def test_editing_a_rival_changes_nothing_else_and_leaves_them_in_the_band(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="bx")
    save(gm_client, campaign, gm_client.get(page(campaign), {"kind": "expert", "seed": 7}))
    npc = campaign.npcs.order_by("pk")[1]
    address, before = reverse("npcs:edit", args=[campaign.key, npc.key]), npc.sheet
    typed = submitted(gm_client.get(address).text) | {"sheet-hp": "20"}
    assert gm_client.post(address, typed).status_code == 302
    npc.refresh_from_db()
    assert npc.sheet == before | {"hp": 20}


def test_the_page_is_only_for_the_campaigns_gms(campaign, player_client, other_gm_client):
    for client in (player_client, other_gm_client):
        assert client.get(page(campaign)).status_code == 404
        assert client.post(page(campaign) + "save/", SEED_5).status_code == 404


def test_the_command_prints_the_same_band(capsys):
    call_command("rivals", "basic", "--seed=5", "--count=2")
    assert "Basic party of 2 · Neutral · 55 XP · seed 5" in capsys.readouterr().out
    call_command("rivals", "basic", "--seed=5", "--count=2", "--json")
    npcs = json.loads(capsys.readouterr().out)["npcs"]
    assert [(it["system"], it["level"], it["sheet"]["hp"], it["sheet"]["ac"]) for it in npcs] == [
        ("bx", 2, 4, 6),
        ("bx", 3, 14, 7),
    ]


def test_the_command_names_the_range_of_sizes():
    with pytest.raises(CommandError, match="from 1 to 50 members"):
        call_command("rivals", "expert", "--count=0")
