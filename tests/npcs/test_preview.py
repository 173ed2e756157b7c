from django.urls import reverse

from tests.stat_blocks import blocks_in

URL = reverse("npcs:preview", args=["osrplus"])
KORG = {"name": "Korg", "level": "3", "has_sheet": "on", "sheet-calling": "Fighter"}


def test_the_preview_is_the_stat_block_of_what_was_typed(gm_client):
    page = gm_client.post(URL, KORG | {"sheet-hp": "5", "sheet-ap": "10"}).text
    assert "Korg\nFighter (L: 3)" in page
    assert "HP: 5/10" in page
    assert blocks_in(page)[0].startswith("Korg Level 3 Fighter · Minor HP 5 AP 10 DEF +0")


def test_half_typed_values_are_left_out_and_the_rest_is_shown(gm_client):
    rows = {"sheet-skills-0-name": "Lore", "sheet-skills-1-bonus": "4"}
    page = gm_client.post(URL, KORG | rows | {"sheet-mighty": "-", "sheet-deft": "4"}).text
    assert "M: 0, D: 4, S: 0" in page
    assert "Skills: Lore +2\n" in page or "Skills: Lore +2<" in page


def test_an_empty_form_previews_as_someone_unnamed(gm_client):
    assert "Unnamed\nNon-adventurer (L: 0)" in gm_client.post(URL, {}).text


def test_what_the_rules_forbid_shows_before_saving(gm_client):
    page = gm_client.post(URL, KORG | {"level": "1", "sheet-stance": "Brace"}).text
    assert "A stance needs level 2" in page


def test_only_a_gm_gets_a_preview_and_only_of_a_known_system(gm_client, player_client):
    assert player_client.post(URL, KORG).status_code == 404
    assert gm_client.post(reverse("npcs:preview", args=["chess"]), KORG).status_code == 404
