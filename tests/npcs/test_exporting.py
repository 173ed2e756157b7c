import csv
import io

import pytest
from PIL import Image

from encounters.demos import load_demo
from npcs.exporting.formats import FORMATS
from npcs.links.directory import CampaignDirectory
from npcs.models import Import, Template
from npcs.npc_file import NpcEntry, Web
from rulebook.core.people.person import people
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory
from tests.npcs.factories import GroupFactory, NPCFactory
from tests.npcs.importing.reading import confirm, preview, reading
from tests.npcs.roster_pages import url


def cast_of(system):
    stream = people(system, "export")
    nobody = system.profile_type(name="NA", tags=["One, two; three"], private_notes="- a\n\n=b")
    person = {"calling": "=Fence", "manner": "Hums", "want": "-", "secret": "1.0"}
    odo = system.profile_type(name="Odo", attitude="wary", **person)
    return [*(next(stream) for _ in range(8)), *system.starters()[::9], odo, nobody]


def back_from(form, system, profiles):
    download = FORMATS[form].write([NpcEntry(system, it) for it in profiles], Web())
    records = reading(f"roster.{download.suffix}", download.content).records
    assert {(it.problem, it.system) for it in records} == {("", system.key)}
    return [system.profile_type.model_validate(it.profile) for it in records]


@pytest.mark.parametrize("form", ["json", "csv"])
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_file_imports_back_unchanged(system, form):
    cast = cast_of(system)
    assert [it.model_dump() for it in back_from(form, system, cast)] == [
        it.model_dump() for it in cast
    ]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_stat_blocks_import_back_as_the_same_stat_blocks(system):
    cast = [*cast_of(system)[:-2], system.profile_type(name="Odo")]
    again = back_from("text", system, cast)
    assert list(map(system.stat_block, again)) == list(map(system.stat_block, cast))


def test_no_cell_of_the_csv_is_a_formula(gm_client, campaign):
    NPCFactory(campaign=campaign, name="=1+1", alias="@x", public_notes="+y", private_notes="'z")
    text = gm_client.get(url("export", campaign), {"as": "csv"}).content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text))
    cells = [row[it] for it in ("Name", "Alias", "Public notes", "Private notes")]
    assert cells == ["'=1+1", "'@x", "'+y", "''z"]


def test_a_roster_moves_to_another_campaign_with_its_groups_and_fates(gm, gm_client, campaign):
    pip = NPCFactory(campaign=campaign, name="Pip", alias="Hood", lasting={"fate": "dead"})
    pip.groups.add(GroupFactory(campaign=campaign, name="Rats, Ltd"))
    NPCFactory(campaign=campaign).bin()
    file = gm_client.get(url("export", campaign), {"as": "csv"}).content
    other = CampaignFactory(gms=[gm])
    confirm(gm_client, preview(gm_client, url("import", other), files={"a.csv": file}))
    again = other.npcs.get()
    assert (again.profile, again.lasting) == (pip.profile, {"fate": "dead"})
    assert again.groups.get().name == "Rats, Ltd"


def test_a_bestiary_exports_only_the_gms_own(gm, gm_client, other_gm):
    Template.objects.create(owner=gm, system="bx", name="Mine")
    Template.objects.create(owner=other_gm, system="bx", name="Theirs", shared=True)
    file = gm_client.get("/bestiary/export/", {"as": "json"})
    assert [it["name"] for it in file.json()["npcs"]] == ["Mine"]
    assert file["Content-Disposition"] == 'attachment; filename="bestiary.json"'


def about_everyone(campaign):
    names = dict(campaign.npcs.values_list("key", "name")) | dict(
        campaign.groups.values_list("key", "name")
    )
    names |= dict(campaign.characters.values_list("key", "name"))
    unbound = CampaignDirectory(campaign).unbound
    return {
        "people": [
            (
                it.profile.reworded(unbound).model_dump(exclude={"portrait"}),
                it.portrait and bytes(it.portrait.data),
                it.lasting.get("fate"),
                it.lasting.get("met"),
                it.lasting.get("damage"),
            )
            for it in campaign.npcs.all()
        ],
        "groups": [
            (
                it.name,
                unbound(it.notes),
                it.known,
                it.colour,
                it.strength,
                [one.name for one in it.against.all()],
                sorted(it.memberships.values_list("npc__name", "known")),
            )
            for it in campaign.groups.all()
        ],
        "ties": [(names[it.one], it.text, names[it.other], it.known) for it in campaign.ties.all()],
        "memories": sorted(
            (it.npc.name, unbound(it.text), it.is_known, it.is_open)
            for it in campaign.memories.all()
        ),
        "goals": sorted(
            (str(it.owner), it.name, it.value, unbound(it.outcome)) for it in campaign.goals.all()
        ),
    }


def test_the_npc_file_carries_everything_about_a_roster(gm, gm_client):
    old, new = load_demo(gm, SYSTEMS["osrplus"], with_past=True), CampaignFactory(gms=[gm])
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "WEBP")
    portrait = old.portraits.create(data=picture.getvalue())
    NPCFactory(
        campaign=old,
        name="Ghost",
        portrait=portrait,
        lasting={"fate": "dead", "met": True, "damage": 2},
    )
    for character in old.characters.all():
        new.characters.create(name=character.name)
    file = gm_client.get(url("export", old), {"as": "json"}).content
    confirm(gm_client, preview(gm_client, url("import", new), files={"roster.json": file}))
    assert all(about_everyone(old).values())
    assert about_everyone(new) == about_everyone(old)
    gm_client.post(url("take_back", new, Import.objects.get().key))
    assert (new.npcs.kept().count(), new.groups.count(), new.ties.count()) == (0, 0, 0)


def test_a_value_with_a_semicolon_reads_back_as_one():
    system = SYSTEMS["2d20"]
    profile = system.starters()[0].model_copy(deep=True)
    profile.sheet.values = ["Duty; above all", "Home"]
    assert system.read(system.stat_block(profile))[0].sheet.values == ["Duty; above all", "Home"]


def test_the_export_page_names_whose_stat_block_would_not_read_back(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="plain")
    NPCFactory(campaign=campaign, name="Plain", sheet={"text": "Bites.", "hp": 3})
    NPCFactory(campaign=campaign, name="Nested", sheet={"text": "Calls:\nRat (level 1, 2 HP)"})
    said = gm_client.get(url("export", campaign), {"check": ""}).text
    assert "1 would not read back exactly as it is: Nested." in said
