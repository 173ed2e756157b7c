from tests.forms import submitted


def choose(client, campaign, mode):
    path = f"/c/{campaign.key}/settings/"
    response = client.post(path, submitted(client.get(path).text) | {"demiurge-mode": mode})
    campaign.refresh_from_db()
    return response


def test_an_add_on_is_switched_on_and_off_in_settings(gm_client, campaign):
    choose(gm_client, campaign, "gm")
    assert campaign.house_rules["addons"] == {"demiurge": {"mode": "gm"}}
    assert "Boons and banes" in gm_client.get(campaign.get_absolute_url()).text
    choose(gm_client, campaign, "off")
    assert campaign.house_rules["addons"] == {}
    assert "Boons and banes" not in gm_client.get(campaign.get_absolute_url()).text


def test_solo_play_can_be_chosen_with_a_new_campaign(gm, gm_client):
    offered = submitted(gm_client.get("/campaigns/new/").text)
    assert offered["demiurge-mode"] in ("off", ["off"])
    gm_client.post("/campaigns/new/", offered | {"name": "Alone", "demiurge-mode": "gmless"})
    assert gm.campaigns.get().house_rules == {"addons": {"demiurge": {"mode": "gmless"}}}


def test_an_unknown_setting_is_refused(gm_client, campaign):
    assert "sometimes is not one of" in choose(gm_client, campaign, "sometimes").text
    assert campaign.house_rules == {}


def test_the_about_page_credits_an_add_on(gm_client):
    assert "Lizard Man Diaries" in gm_client.get("/about/").text
