import json

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.npcs.bestiary.pages import editor, page
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import opened, reloaded, url

ADD = "/bestiary/minor/add/?system=qstar"
RANGE = "Difficulty must be a whole number from 1 to 99."
WOLF = {
    "name": "Wolf",
    "sheet-attributes__body": "8",
    "sheet-skills__melee": "6",
    "sheet-skills__stealth": "8",
    "sheet-skills__search": "6",
    "sheet-skills__survival": "6",
    "sheet-adjustments__pace": "6",
}


@pytest.fixture
def form(gm_client):
    return editor(gm_client.get(ADD))


def test_the_sources_wolf_saves_and_shows_2_over(gm, gm_client, form):
    gm_client.post(ADD, form | WOLF)
    preview = page(gm_client.get(gm.templates.get().get_absolute_url())).select_one("aside").text
    assert "Health 15, Parry 3, Perception 3, Pace 10" in preview
    assert "7 of 5, 2 over" in preview


def test_changing_the_difficulty_changes_the_stored_numbers(gm, gm_client, form):
    gm_client.post(ADD, form | WOLF | {"sheet-perks-0-name": "Healthy"})
    wolf = gm.templates.get().get_absolute_url()
    gm_client.post(wolf, editor(gm_client.get(wolf)) | {"level": "4"})
    sheet = gm.templates.get().sheet
    assert (sheet["health"], sheet["parry"], sheet["skills"]["stealth"]) == (35, 6, 8)


def test_a_bare_name_on_the_roster_needs_a_difficulty_to_get_a_sheet(gm_client, campaign):
    campaign.system = "qstar"
    campaign.save()
    npc = NPCFactory(campaign=campaign, level=0, sheet=None)
    typed = opened(gm_client, npc) | WOLF | {"has_sheet": "on"}
    assert RANGE in gm_client.post(url("edit", npc), typed).text
    gm_client.post(url("edit", npc), typed | {"level": "2"})
    assert (reloaded(npc).sheet["health"], npc.sheet["parry"]) == (20, 4)


def test_the_preview_follows_the_difficulty_and_the_flaws(gm_client, form):
    typed = form | {"level": "4", "sheet-flaws-0-name": "Lame"}
    preview = gm_client.post(reverse("npcs:preview", args=["qstar"]), typed).text
    assert "Health 30, Parry 6, Perception 6, Pace 0" in preview
    assert "0 of 17, 17 left" in preview


def test_a_number_with_nothing_to_change_is_refused_rather_than_ignored(gm_client, form):
    typed = form | WOLF | {"sheet-perks-0-name": "Tough", "sheet-perks-0-by": "3"}
    assert "Choose which number Tough changes" in gm_client.post(ADD, typed).text


@pytest.mark.parametrize("difficulty", ["0", "-1", "100", "2.5", "tough", "", "9" * 30])
def test_a_difficulty_that_makes_no_sense_is_told_the_range_once(gm, gm_client, form, difficulty):
    response = gm_client.post(ADD, form | WOLF | {"level": difficulty})
    assert [it.text for it in page(response).select(".rank .errorlist li")] == [RANGE]
    assert (editor(response)["sheet-skills__stealth"], gm.templates.count()) == ("8", 0)


@pytest.mark.parametrize("difficulty", ["0", "-1", "13", "2.5", "tough"])
def test_the_command_gives_the_range_that_it_can_generate(difficulty):
    with pytest.raises(CommandError, match="Difficulty must be from 1 to 12"):
        call_command("generate", "qstar", "--level", difficulty)


def test_the_commands_json_has_the_sheets_fixed_keys(capsys):
    call_command("generate", "qstar", "--level", "4", "--json")
    sheet = json.loads(capsys.readouterr().out)["npcs"][0]["sheet"]
    assert (sheet["health"], sheet["parry"], len(sheet["skills"])) == (30, 6, 24)
    assert list(sheet["attributes"]) == ["body", "mind", "soul"]
