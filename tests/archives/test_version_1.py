"""What version 1 stored opens with nothing moved or lost, and its scenes become talk or fights."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from campaign.models import Campaign
from encounters.loading import LoadedScene
from encounters.models import Encounter, Table
from encounters.moves import CommandRequest, submit
from encounters.undoing import undo, within_reach
from npcs.models import NPC
from rulebook.core.commands.notes import Narrate
from rulebook.core.engine.move import GM
from rulebook.core.versions import upgraded
from rulebook.qstar.spoils import carried
from tests.archives.fixture_files import DATABASE_1, VERSION_1
from tests.archives.played import live_table
from tests.archives.portable.parcels import Parcel, exported, imported

ADDED = {"version", "is_fight", "is_ambush"}
ON = {"addons": {"demiurge": {"mode": "gm"}}}
MARKED = {"addons": {"demiurge": {"pause_after": 3}}}
WOLF = {"profile": {"name": "Wolf"}}


def as_before(scene):
    """The upgrade also writes out an extra's lasting state where that is empty."""
    if scene is None:
        return None
    figures = [{"lasting": {}} | it for it in scene.get("figures", [])]
    return {name: it for name, it in scene.items() if name not in ADDED} | {"figures": figures}


@pytest.mark.parametrize(
    ("scene", "added"),
    [
        ({}, []),
        ({"figures": [WOLF]}, ["is_fight"]),
        ({"figures": [WOLF | {"side": "neutral"}, WOLF | {"side": "ally"}]}, []),
        ({"figures": [{"kind": "character"}, {"profile": {"in_party": True}}]}, []),
        ({"figures": [WOLF | {"hidden": True}], "in_prep": True}, ["is_fight"]),
        ({"figures": [WOLF | {"hidden": True}]}, ["is_fight", "is_ambush"]),
        ({"figures": [WOLF], "house_rules": ON}, []),
        ({"house_rules": ON, **MARKED}, ["is_fight"]),
    ],
)
def test_a_scene_with_a_foe_becomes_a_fight_unless_the_demiurge_says_otherwise(scene, added):
    assert [it for it in upgraded("scene", scene, 1, "plain") if it not in scene] == added


@pytest.mark.parametrize("system", ["osrplus", "bx", "qstar", "2d20", "plain"])
def test_an_archives_npcs_and_scenes_come_out_as_they_went_in(gm, system):
    data = (VERSION_1 / f"{system}.zip").read_bytes()
    old, new = Parcel(data), Parcel(exported(imported(data, gm)))
    for was, now in zip(old["npcs"], new["npcs"], strict=True):
        assert {name: now[name] for name in was} == was | {"sheet_version": 2}
        assert [now.get(it, "") for it in ("calling", "manner", "want", "secret")] == [""] * 4
    for was, now in zip(old["encounters"], new["encounters"], strict=True):
        for column in ("prepared", "opening", "scene"):
            assert as_before(now[column]) == as_before(was[column])
    assert as_before(new.scene) == as_before(old.scene)
    assert new.scene.get("is_fight", False) == (system != "plain")


def test_a_q_star_npc_who_was_searched_has_nothing_more_to_drop(gm):
    parcel = Parcel((VERSION_1 / "qstar.zip").read_bytes())
    [key] = [it["key"] for it in parcel["npcs"] if it["name"] == "Captain Orsolya Venn"]
    next(it for it in parcel.scene["figures"] if it.get("ref") == key)["still_carries"] = []
    campaign = imported(bytes(parcel), gm)
    submit(live_table(campaign), GM, CommandRequest(Narrate(text="She turns out her pockets")))
    assert carried(LoadedScene.of(live_table(campaign)).scene.find_ref(key)) == []


def test_a_databases_npcs_and_scenes_are_as_they_were_behind_undo_too(open_backup, tmp_path):
    (tmp_path / "as-released").write_bytes(gzip.decompress(DATABASE_1.read_bytes()))
    open_backup(DATABASE_1)
    with closing(sqlite3.connect(tmp_path / "as-released")) as old:
        columns = "id, name, alias, public_notes, private_notes"
        npcs = old.execute(f"SELECT {columns} FROM npcs_npc ORDER BY id").fetchall()
        tables = old.execute("SELECT id, scene FROM encounters_table").fetchall()
        preps = old.execute("SELECT id, prepared FROM encounters_encounter").fetchall()
    assert list(NPC.objects.order_by("id").values_list(*columns.split(", "))) == npcs
    for model, column, rows in ((Table, "scene", tables), (Encounter, "prepared", preps)):
        now = dict(model.objects.values_list("id", column))
        assert [as_before(now[pk]) for pk, _ in rows] == [
            as_before(json.loads(it)) for _, it in rows
        ]

    campaign, modes = Campaign.objects.get(system="osrplus"), []
    while entry := within_reach(table := live_table(campaign))[0]:
        undo(table, entry.key)
        modes.append(LoadedScene.of(live_table(campaign)).scene.is_fight)
    assert len(modes) > 5
    assert all(modes)
