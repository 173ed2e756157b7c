import csv
import io

import pytest

from npcs.exporting.formats import FORMATS, Exported
from npcs.models import Template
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
    download = FORMATS[form].write([Exported(system, it) for it in profiles])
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
