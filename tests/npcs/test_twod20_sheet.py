import pytest

from tests.encounters.places import text_of
from tests.factories import CampaignFactory
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import opened, reloaded, texts, url


@pytest.fixture
def campaign(gm):
    return CampaignFactory(gms=[gm], system="2d20", house_rules={"names": "control"})


@pytest.fixture
def npc(campaign):
    return NPCFactory(campaign=campaign, name="Vess", sheet=None)


def save(client, npc, changes):
    return client.post(url("edit", npc), opened(client, npc) | {"has_sheet": "on"} | changes)


def test_a_new_sheet_starts_with_the_campaigns_names_and_its_tier_sets_the_level(gm_client, npc):
    save(gm_client, npc, {"tier": "notable", "sheet-skills-1-value": "3"})
    assert reloaded(npc).sheet["skills"] == {
        "Command": 1,
        "Conn": 3,
        "Engineering": 1,
        "Medicine": 1,
        "Science": 1,
        "Security": 1,
    }
    assert (npc.level, "departments" in npc.sheet) == (4, False)


def test_a_sheet_keeps_the_names_it_was_written_with(gm_client, campaign):
    npc = NPCFactory(campaign=campaign, sheet={"attributes": {"Brawn": 9}})
    save(gm_client, npc, {"sheet-protection": "1"})
    assert (reloaded(npc).sheet["attributes"], npc.sheet["skills"]) == ({"Brawn": 9}, {})


def test_a_ship_is_saved_without_a_persons_fields_even_faulty_ones(gm_client, npc):
    ship = {"sheet-scale": "4", "sheet-crew": "talented", "sheet-systems__weapons": "10"}
    save(gm_client, npc, ship | {"sheet-attributes-0-value": "many"})
    assert (reloaded(npc).sheet["scale"], npc.sheet["crew"]) == (4, "talented")
    assert "attributes" not in npc.sheet
    assert npc.sheet["systems"]["weapons"] == 10


def test_an_escalation_option_takes_only_what_is_filled_in(gm_client, npc):
    option = {"name": "Big gun", "attack__name": "Cannon", "attack__severity": "5"}
    save(gm_client, npc, {f"sheet-escalations-0-{it}": value for it, value in option.items()})
    [saved] = reloaded(npc).profile.sheet.escalations
    assert (saved.attack.severity, saved.rule, saved.protection) == (5, None, 0)


def test_substitution_without_a_skill_is_refused_by_row(gm_client, npc):
    response = save(gm_client, npc, {"sheet-special_rules-0-effect": "substitution"})
    assert "Row 1: Substitution needs the skill to use instead" in " ".join(texts(response, "form"))
    assert reloaded(npc).sheet is None


def test_the_new_npc_page_rolls_a_ship_by_scale_and_crew_and_people_in_the_campaigns_names(
    gm_client, campaign
):
    page = url("generate", campaign)
    ship = text_of(gm_client.post(page, {"role": "ship", "scale": "4", "crew-quality": "talented"}))
    assert ("Scale 4" in ship, "Crew Talented 10/3" in ship) == (True, True)
    person = text_of(gm_client.post(page, {"rank": "major"}))
    assert ("· Major" in person, "Control" in person) == (True, True)


def test_only_a_ship_is_asked_for_its_scale(gm_client, campaign):
    page = url("generate", campaign)
    assert 'name="scale"' in gm_client.get(page, {"role": "ship"}).text
    assert 'name="scale"' not in gm_client.get(page, {"role": "pilot", "scale": "4"}).text
