import pytest

from npcs.importing.choices import Choices
from npcs.importing.plan import Plan
from rulebook.registry import SYSTEMS
from tests.npcs.importing.reading import KORG, ORC, readings


@pytest.mark.parametrize("foreign", ["text", "recast"])
@pytest.mark.parametrize("home", SYSTEMS.values(), ids=SYSTEMS)
def test_any_record_can_join_any_systems_roster(home, foreign):
    files = {
        "a.txt": ORC,
        "b.txt": KORG,
        "c.txt": "Pip\nMinor NPC\nProtection: 1",
        "Odo.md": "Tall",
    }
    plan = Plan(readings(files), Choices({"foreign": foreign}), home)
    profiles = [it.profile() for it in plan.stored]
    assert [it.name for it in profiles] == ["Orc", "Korg", "Pip", "Odo"]
    assert not any(map(home.faults, profiles))
    assert profiles[-1].sheet is None


@pytest.mark.parametrize(
    ("made", "outcomes"), [({}, ["add", "add"]), ({"action-0-1": "replace"}, ["skip", "add"])]
)
def test_twins_in_one_import_both_come_unless_one_replaces_the_other(made, outcomes):
    plan = Plan(readings({"a.txt": f"{ORC}\n{ORC}"}), Choices(made))
    assert [it.outcome for it in plan.steps] == outcomes


def test_choices_that_are_not_on_offer_are_dropped():
    posted = {"tier-0-0": "boss", "system": "\0", "csrf": "x", "armour-0": "ascending"}
    assert Choices().updated(posted).made == {"armour-0": "ascending"}
