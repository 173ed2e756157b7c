"""Kanka as it has exported since 2026."""

import pytest

from tests.npcs.importing.reading import confirm, one, preview, zipped
from tests.npcs.roster_pages import url


def entry(number, kind, name, own=None, **entity):
    entity = {
        "id": 100 + number,
        "type_id": kind,
        "name": name,
        "is_private": 0,
        "entry": "",
    } | entity
    return {"id": number, "name": name, "is_private": 0, "entity": entity} | (own or {})


@pytest.mark.parametrize(
    ("kind", "status", "fate", "notes"),
    [
        (1, 1, "active", ""),
        (1, 2, "active", "- Status: missing"),
        (1, 3, "dead", ""),
        (20, 4, "dead", ""),
    ],
)
def test_an_exports_status_gives_the_fate(kind, status, fate, notes):
    odo = one("a.json", entry(1, kind, "Odo", status_id=status))
    assert (odo.life.get("fate", "active"), odo.profile["private_notes"]) == (fate, notes)


def test_a_status_that_is_not_known_is_pointed_out():
    assert "number 77" in one("a.json", entry(1, 1, "Odo", status_id=77)).remarks[0]


def test_the_apis_creature_is_read_with_its_status():
    wolf = {"name": "Wolf", "entry": "", "is_private": False, "status": {"key": "dead"}}
    wolf["urls"] = {"api": "https://kanka.example/1.0/campaigns/1/creatures/9"}
    assert one("a.json", {"data": [wolf]}).life == {"fate": "dead"}


def test_organisations_relations_and_items_arrive(gm_client, campaign):
    odo = entry(
        1,
        1,
        "Odo",
        {
            "title": "Ferryman",
            "organisation_memberships": [{"organisation_id": 3}, {"organisation_id": 4}],
        },
        relationships=[{"relation": "Mother", "target_id": 102}],
        inventories=[{"name": None, "item": {"name": "Oar"}}],
    )
    others = [entry(2, 1, "Wenna"), entry(3, 4, "Guild"), entry(4, 4, "Cabal", is_private=1)]
    export = zipped({f"{at}.json": it for at, it in enumerate([odo, *others])})
    confirm(gm_client, preview(gm_client, url("import", campaign), files={"k.zip": export}))
    odo, wenna, tie = (
        campaign.npcs.get(name="Odo"),
        campaign.npcs.get(name="Wenna"),
        campaign.ties.get(),
    )
    assert ([it.name for it in odo.groups.all()], odo.calling) == (["Guild"], "Ferryman")
    assert (tie.one, tie.text, tie.other, tie.known) == (
        odo.key,
        "is tied as “Mother” to",
        wenna.key,
        False,
    )
    assert odo.private_notes == "- Carries: Oar\n\n- Organisation: Cabal"
