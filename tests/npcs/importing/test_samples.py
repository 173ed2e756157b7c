"""Real files, which are kept beside the project and not in it."""

import json
from pathlib import Path

import pytest

from rulebook.bx.hit_dice import HitDice
from tests.npcs.importing.reading import reading

SAMPLES = Path(__file__).parents[4] / "shared" / "samples"
EXPECTED = SAMPLES / "expected.json"
FILES = json.loads(EXPECTED.read_text(encoding="utf-8")) if EXPECTED.exists() else {}
# Basic Fantasy's lone numbers are one higher than the scale that adds up to 19.
BASIC_FANTASY = ("foundry-bfrpg", "statlines/bfrpg")
NOT_ON_A_SHEET = {"type", "entity_type", "stress_max_stored", "crew_quality", "ac_stored"}
NOT_ON_A_SHEET |= {"is_private", "title", "sex", "age"}


def lowered(ratings):
    return {name.lower(): rating for name, rating in ratings.items()}


def stated(record, path):
    """The record in the words of the expectations."""
    sheet = record.profile["sheet"] or {}
    facts = record.profile | sheet | {"organization": record.life.get("groups", [])}
    facts["is_dead"] = int(record.life.get("fate", "active") == "dead")
    facts["tier_stored"] = None if record.tier_is_guessed else record.profile["tier"]
    attacks = sheet.get("attacks", [])
    if record.system == "bx":
        total = 20 if path.startswith(BASIC_FANTASY) else 19
        facts |= {"ac_descending": sheet["ac"], "ac_ascending": total - (sheet["ac"] or 0)}
        facts["ac_unarmoured"] = total - int(sheet["ac_note"][:1] or 0)
        facts["saves"] = list((sheet["saves"] or {}).values())
        facts["weapons"] = [[it["name"], it["count"], it["damage"]] for it in attacks]
        facts["attacks"] = len(attacks)
        facts["hit_dice"] = HitDice.read(sheet["hit_dice"]) or sheet["hit_dice"]
    if record.system == "2d20":
        facts |= {it: lowered(sheet.get(it, {})) for it in ("attributes", "departments")}
        facts |= {"disciplines": lowered(sheet.get("skills", {}))}
        facts |= {"focuses": sheet.get("specializations"), "shields_max": sheet.get("shields")}
        facts["talents"] = [it["name"] for it in sheet["special_rules"]]
        facts["weapons"] = [it["name"] for it in attacks]
    return facts


@pytest.mark.parametrize("path", FILES)
def test_a_sample_gives_the_facts_that_it_states(path):
    records = reading(path, (SAMPLES / path).read_bytes()).records
    assert [it.problem for it in records] == [""] * FILES[path]["count"]
    expected = {k: it for k, it in FILES[path]["first"].items() if k not in NOT_ON_A_SHEET}
    if dice := expected.get("hit_dice"):
        expected["hit_dice"] = HitDice.read(dice.replace("1d8/2", "½")) or dice
    if saves := expected.get("saves"):
        expected["saves"] = list(saves.values())
    found = stated(records[0], path)
    assert {key: found[key] for key in expected} == expected
    assert [it.name for it in records] == FILES[path].get("names", [it.name for it in records])
