"""A step in `rulebook/core/versions.py` reaches everything of its shape, and only once."""

import json

import pytest

from archives import releases
from archives.models import DataVersion
from archives.portable.faults import BadArchive
from archives.upgrading.database import upgrade_database
from archives.upgrading.rows import Upgrade
from campaign.models import Campaign, Character
from encounters.loading import LoadedScene
from encounters.models import Proposal, Snapshot
from encounters.undoing import redo, undo, within_reach
from npcs.models import NPC, Import, Template
from rulebook.core import versions
from rulebook.core.refusals import Refusal
from rulebook.core.versions import Step, upgraded
from tests.archives.chronicle.pages import search
from tests.archives.fixture_files import DATABASE_1, VERSION_1
from tests.archives.played import live_table
from tests.archives.portable.parcels import Parcel, exported, imported
from tests.encounters.places import Place
from tests.npcs.importing.reading import KORG, change, confirm, one, preview
from tests.npcs.roster_pages import url


@pytest.fixture
def steps(monkeypatch):
    monkeypatch.setattr(versions, "STEPS", [*versions.STEPS])
    return versions.STEPS


def mark(name):
    return lambda it: it.update({name: f"{it.get(name, '')}§"})


def rename(old, new):
    return lambda it: old in it and it.update({new: it.pop(old)})


@pytest.fixture
def marking(steps):
    """A step for each shape, which leaves a § in it."""
    steps += [
        Step(2, "house rules", lambda it: it.update(turn_order="sides")),
        Step(2, "scene", mark("notes")),
        Step(2, "figure", mark("note")),
        Step(2, "profile", mark("private_notes")),
        Step(2, "sheet", mark("text"), only="plain"),
        Step(2, "lasting state", lambda it: mark("step")(it.setdefault("attitudes", {}))),
        Step(2, "event", lambda it: it["kind"] == "scene_turned" and mark("title")(it)),
    ]


def marks(things, name):
    """How many § each has: {1} if there are some, and all had their step once."""
    return {it.get(name, "").count("§") for it in things}


def assert_marked(campaign):
    table, encounters = live_table(campaign), campaign.encounters.all()
    kept = [it for row in encounters for it in (row.prepared, row.opening, row.scene) if it]
    scenes = [table.scene, *kept]
    figures = [it for scene in scenes for it in scene.get("figures", [])]
    copies = [it for it in figures if "profile" in it]
    owners = [*campaign.characters.all(), *campaign.npcs.all()]
    lasting = [*(it.lasting for it in owners), *(it["lasting"] for it in copies)]
    assert campaign.house_rules["turn_order"] == "sides"
    assert ({it["version"] for it in scenes}, marks(scenes, "notes")) == ({2}, {1})
    assert marks(figures, "note") == {1}
    assert marks([it["profile"] for it in copies], "private_notes") == {1}
    assert marks(filter(None, (it["profile"].get("sheet") for it in copies)), "text") == {1}
    assert marks([it.sheet for it in campaign.npcs.all() if it.sheet], "text") == {1}
    assert {it.sheet_version for it in campaign.npcs.all()} == {2}
    assert marks([it["attitudes"] for it in lasting], "step") == {1}
    for column in ("events", "players_events"):
        events = [it for told in table.entries.values_list(column, flat=True) for it in told]
        assert marks([it for it in events if it["kind"] == "scene_turned"], "title") == {1}


def test_steps_reach_all_of_an_archive_and_leave_todays_alone(gm, marking):
    campaign = imported((VERSION_1 / "plain.zip").read_bytes(), gm)
    assert_marked(campaign)
    assert_marked(imported(exported(campaign), gm))


def test_steps_reach_all_of_a_database_and_what_lies_behind_undo(open_backup, marking):
    open_backup(DATABASE_1)
    upgrade_database()
    campaign = Campaign.objects.get(system="plain")
    assert_marked(campaign)
    assert marks([it.sheet for it in Template.objects.filter(system="plain")], "text") == {1}
    assert marks([it.sheet for it in Template.objects.exclude(system="plain")], "text") == {0}

    table = live_table(campaign)
    redo(table, within_reach(table)[1].key)
    seen = []
    while entry := within_reach(table := live_table(campaign))[0]:
        undo(table, entry.key)
        seen.append(LoadedScene.of(live_table(campaign)).scene.model_dump())
    assert len(seen) > 5
    assert marks(seen, "notes") == {1}
    assert marks([it for scene in seen for it in scene["figures"]], "note") == {1}


def test_a_step_mends_an_archives_records_before_they_are_checked(gm, steps):
    parcel = Parcel((VERSION_1 / "plain.zip").read_bytes())
    parcel["groups"] = [{"key": "a", "title": "Riders", "notes": ""}]
    parcel["memberships"] = []
    parcel["manifest"]["game"] = parcel["manifest"].pop("campaign")
    steps.append(Step(2, "archive", rename("title", "name"), only="groups.jsonl"))
    steps.append(Step(2, "archive", rename("game", "campaign"), only="manifest.json"))
    assert imported(bytes(parcel), gm).groups.get().name == "Riders"


def test_what_a_step_trips_over_is_refused_with_its_place(gm, marking):
    parcel = Parcel((VERSION_1 / "plain.zip").read_bytes())
    parcel.scene["figures"] = [7]
    with pytest.raises(BadArchive, match="line 1: This scene is not as version 1 wrote them"):
        imported(bytes(parcel), gm)


def test_steps_reach_an_npc_file(marking):
    pip = {"name": "Pip", "system": "plain", "sheet": {"text": "AC 9"}}
    for version, text in [(1, "AC 9§"), (2, "AC 9")]:
        file = json.dumps({"format": "retinue-npcs", "version": version, "npcs": [pip]})
        assert one("pip.json", file).profile["sheet"]["text"] == text


def test_an_old_default_is_written_down_even_where_a_whole_part_was_left_out(steps):
    steps.append(Step(2, "lasting state", lambda it: it.setdefault("met", True)))
    steps.append(Step(2, "figure", lambda it: it.setdefault("side", "neutral")))
    scene = {"figures": [{"profile": {}}, {"ref": "pip"}], "departures": {"odo": {"round": 1}}}
    assert upgraded("scene", scene, 1, "plain") == {
        "figures": [
            {"profile": {}, "lasting": {"met": True}, "side": "neutral"},
            {"ref": "pip", "side": "neutral"},
        ],
        "departures": {"odo": {"round": 1, "state": {"side": "neutral"}}},
    }


def test_what_a_restart_gives_back_follows_a_renamed_field(steps):
    steps.append(Step(2, "lasting state", rename("harm", "damage")))
    upgrade = Upgrade("plain", 1)
    upgrade.row({"key": "pip", "lasting": {"harm": 3, "met": True}})
    assert upgrade.row({"opening_owned": {"pip": {"lasting.harm": None, "name": "Pip"}}}) == {
        "opening_owned": {"pip": {"lasting.damage": None, "name": "Pip"}}
    }


def as_version_1():
    DataVersion.objects.update_or_create(defaults={"version": 1})


def test_what_undo_gives_back_follows_a_renamed_field(campaign, character, steps):
    steps.append(Step(2, "lasting state", rename("harm", "damage")))
    table = live_table(campaign)
    for depth, harm in enumerate([None, 3], 1):  # Hurt for 3, and then healed.
        fields = {"revision": depth, "round": 1, "events": [], "players_events": []}
        entry = table.entries.create(**fields, is_public=False)
        owned = {character.key: {"lasting.harm": harm}}
        table.snapshots.create(entry=entry, depth=depth, difference={}, owned=owned)
    campaign.tables.update(depth=2)
    as_version_1()
    upgrade_database()
    assert [it.owned[character.key] for it in Snapshot.objects.order_by("depth")] == [
        {"lasting.damage": None},
        {"lasting.damage": 3},
    ]


def test_an_upgrade_that_fails_changes_nothing_and_is_still_due(campaign, character, steps):
    steps.append(Step(2, "lasting state", mark("note")))
    steps.append(Step(2, "sheet", lambda it: it["missing"]))
    campaign.npcs.create(name="Pip", sheet={}, sheet_version=1)
    as_version_1()
    with pytest.raises(Refusal):
        upgrade_database()
    assert (Character.objects.get().lasting, releases.is_current()) == ({}, False)


def test_a_waiting_move_is_turned_down(campaign, character):
    live_table(campaign).proposals.create(character=character, command="{}", round=1)
    as_version_1()
    upgrade_database()
    assert Proposal.objects.get().refusal == "Retinue was upgraded. Send it again."


def test_a_move_is_found_by_the_words_that_it_now_has(gm_client, campaign):
    screen = Place.gm(gm_client, campaign)
    screen.give("narrate", text="The boon is lost")
    screen.table.entries.update(words="the boon is gone", players_words="the boon is gone")
    as_version_1()
    upgrade_database()
    assert "The boon is lost" in search(screen, "lost")
    assert "Nothing matches" in search(screen, "gone")


def test_a_preview_can_still_be_stored(gm_client, campaign):
    page = preview(gm_client, url("import", campaign), KORG)
    Import.objects.update(readings=b"as version 1 read it")
    as_version_1()
    upgrade_database()
    confirm(gm_client, page)
    assert campaign.npcs.get().sheet["mighty"] == 5


def test_an_import_can_still_be_taken_back(gm_client, campaign, steps):
    steps.append(Step(2, "sheet", mark("stance")))
    campaign.npcs.create(name="Korg", sheet={"stance": "Wary"}, sheet_version=1)
    start = url("import", campaign)
    page = preview(gm_client, start, KORG)
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    assert NPC.objects.get().sheet["mighty"] == 5
    as_version_1()
    upgrade_database()
    gm_client.post(f"{start}{Import.objects.get().key}/undo/")
    assert NPC.objects.values_list("sheet", "sheet_version").get() == ({"stance": "Wary§"}, 2)
