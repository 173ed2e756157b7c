"""Characters and settings follow the one rule for edit conflicts."""

import pytest
from django.urls import reverse

from campaign.models import Campaign
from tests.forms import submitted
from tests.npcs.roster_pages import reloaded, texts


@pytest.fixture
def opened(gm_client):
    def open_form(path):
        form = submitted(gm_client.get(path).text)
        return lambda changes: gm_client.post(path, form | changes)

    return open_form


def test_a_character_keeps_both_tabs_changes_and_asks_about_a_clash(opened, campaign, character):
    save = opened(reverse("campaign:character", args=[campaign.key, character.key]))
    save({"player": "Ada"})
    save({"max_hp": "12"})
    assert texts(save({"player": "Bo"}), "[role=alert] pre") == ["Ada"]
    assert (reloaded(character).player, character.max_hp) == ("Ada", 12)


def test_settings_keep_both_tabs_changes_and_ask_about_a_clash(opened, campaign):
    Campaign.objects.update(system="bx")
    save = opened(reverse("campaign:settings", args=[campaign.key]))
    save({"name": "The Salt Sea", "rules-armour_class": "ascending"})
    save({"watch_only": "on"})
    assert texts(save({"name": "The Salt Mine"}), "[role=alert] pre") == ["The Salt Sea"]
    assert (reloaded(campaign).name, campaign.watch_only) == ("The Salt Sea", True)
    assert campaign.house_rules["armour_class"] == "ascending"


def test_renaming_an_encounter_asks_about_a_clash(opened, campaign):
    encounter = campaign.encounters.create(name="The Ford")
    save = opened(reverse("encounters:rename", args=[campaign.key, encounter.key]))
    save({"name": "The Bridge"})
    assert texts(save({"name": "The Ferry"}), "[role=alert] pre") == ["The Bridge"]
    assert reloaded(encounter).name == "The Bridge"
