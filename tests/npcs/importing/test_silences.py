"""What cannot be read whole is named, and what is private stays so."""

import json

import pytest

from tests.npcs.importing.reading import change, confirm, one, preview, reading, workbook_of
from tests.npcs.roster_pages import url


def test_every_list_in_a_file_is_read_or_named():
    lists = {"npcs": [{"name": "Odo"}], "bosses": [{"name": "Wyrm", "ac": 1, "hd": 9}]}
    found = reading("a.json", json.dumps(lists | {"towns": [{"name": "Withy"}]}))
    assert [it.name for it in found.records] == ["Odo", "Wyrm"]
    assert found.passed_over == ["the list “towns”, which has no stats"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Name,Occupation,Private\nOdo,Assassin,TRUE"),
        ("a.json", '[{"name": "Odo", "job": "Assassin", "is_private": true}]'),
        ("a.xlsx", workbook_of({"GM secrets": [["Name", "Job"], ["Odo", "Assassin"]]})),
        ("Odo.md", "A miller.\n%%\nOccupation:: Assassin\n%%"),
        ("Odo.md", "A miller.\n## GM secrets\nOccupation:: Assassin"),
        ("Odo.md", "---\noccupation: Assassin\ndg-publish: false\n---\nA miller."),
        ("Odo.md", "---\noccupation: Assassin\n---\nA miller. #secret"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_a_calling_from_a_private_source_goes_to_the_notes(name, content):
    odo = one(name, content).profile
    assert (odo["calling"], "Assassin" in odo["private_notes"]) == ("", True)


@pytest.mark.parametrize(
    "attacks",
    ["3, D 1-3/1-8", "1, D 1-3/1-3/1-8", "1d4, D 1d6", "1 bite, D 5-15 d4", "1, D 2d6 or 3d6"],
)
def test_damage_that_the_table_would_not_deal_is_pointed_out(attacks):
    assert one("a.txt", f"Cat: AC 4, HD 3, #AT {attacks}, ML 8").remarks


@pytest.mark.parametrize(("attacks", "counts"), [("5-12, D 1-10", [5]), ("0, D Nil", [])])
def test_a_number_of_attacks_is_no_name(attacks, counts):
    sheet = one("a.txt", f"Hydra: AC 5, HD 5, #AT {attacks}, ML 9").profile["sheet"]
    assert [it["count"] for it in sheet["attacks"]] == counts


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        (
            "a.json",
            '[{"name": "Orc", "ac": 6, "hd": 1, "treasure": {"lair": {"a": 1}}}]',
            "treasure",
        ),
        ("a.json", '[{"name": "Wolf", "variants": [{"ac": 6, "hd": 3}]}]', "variants"),
        ("a.csv", "Name,AC,HD,Attacks,Damage,Morale\nWolf,7,2,bite,8", "too few cells"),
        ("a.csv", "Name,AC,HD\nWolf,1-,2", "“1-”"),
        ("a.md", "|Name|Job|\n|-|-|\n|Odo|Miller|\n\nOrc: AC 6, HD 1, ML 8", "table of names"),
        ("a.txt", "Wolf: AC 7, HD 2, ML 6\n\nDire wolf: Armour 6, H.D. 4+1, bite 2d4", "Dire"),
    ],
    ids=lambda it: it[:20],
)
def test_what_is_not_on_the_sheet_is_remarked_on(name, content, said):
    assert said in " ".join(one(name, content).remarks)


def test_people_under_headings_come_one_by_one():
    page = (
        "# NPCs\n## Odo\n- Occupation: Miller\nTall.\n## Ann\n**Secret:** A spy\n## Weather\nWet."
    )
    found = reading("a.md", page)
    odo, ann = (it.profile for it in found.records)
    assert (odo["calling"], odo["private_notes"], ann["secret"]) == ("Miller", "Tall.", "A spy")
    assert found.passed_over == ["“Weather”, which is nobody"]


def test_an_unknown_games_monsters_come_with_their_numbers_as_notes():
    page = "### Goblin\nDF +1, AR 1, AT 10\n### Troll\nDF +3, AR 2, AT 14"
    goblin, _ = reading("a.md", page).records
    assert (goblin.name, goblin.profile["private_notes"]) == ("Goblin", "DF +1, AR 1, AT 10")
    assert goblin.remarks[0].startswith("No game here reads its numbers")


@pytest.mark.parametrize("column", ["Status\nOdo,None,Deceased", "Dead\nOdo,Unknown,TRUE"])
def test_the_dead_stay_dead_and_no_faction_is_no_group(column):
    assert one("a.csv", f"Name,Faction,{column}").life == {"fate": "dead"}


def npc_file(**more):
    odo = {"name": "Odo", "system": "plain"}
    return json.dumps({"format": "retinue-npcs", "version": 2, "npcs": [odo], **more})


def test_one_odd_tie_is_named_and_refuses_nobody():
    found = reading("a.json", npc_file(ties=[{"one": {"name": "A"}, "other": {"name": "B"}}]))
    assert ([it.name for it in found.records], found.passed_over[0][:6]) == (["Odo"], "tie 1:")


def test_a_groups_tie_to_someone_who_is_not_here_is_kept_in_its_notes(gm_client, campaign):
    tie = {"one": {"name": "Cult", "is_group": True}, "text": "hunts", "other": {"name": "Pip"}}
    page = preview(gm_client, url("import", campaign), npc_file(ties=[tie]))
    assert "1 tie." in page.text
    confirm(gm_client, page)
    assert campaign.groups.get().notes == "- Cult hunts Pip"


def test_replace_keeps_the_gms_secret_and_says_that_the_fate_stays(gm_client, campaign):
    campaign.npcs.create(name="Odo", secret="Mine")
    page = preview(gm_client, url("import", campaign), "Name,Secret,Status\nOdo,Theirs,dead")
    page = change(gm_client, page, {"action": "replace"})
    assert "keeps their own fate" in page.text
    confirm(gm_client, page)
    odo = campaign.npcs.get()
    assert (odo.secret, odo.private_notes) == ("Theirs", "- Earlier secret: Mine")


def test_a_page_is_parted_only_if_it_is_nobodys_own_and_its_opening_is_named():
    page = "Of the mill.\n## Ann\nJob: Baker\n## Wat\nJob: Carter"
    assert reading("Odo.md", page).passed_over == ["the text that is under nobody’s heading"]
    assert one("Odo.md", f"---\noccupation: Miller\n---\n{page}").name == "Odo"


def test_a_record_with_no_numbers_leaves_the_sheet_that_it_replaces(gm_client, campaign):
    campaign.npcs.create(name="Odo", level=2, sheet={"hp": 7})
    page = preview(gm_client, url("import", campaign), "Name,Job\nOdo,Miller")
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    odo = campaign.npcs.get()
    assert (odo.calling, odo.level, odo.sheet["hp"]) == ("Miller", 2, 7)
