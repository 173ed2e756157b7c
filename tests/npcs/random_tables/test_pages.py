import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulebook.core import limits
from tests.encounters.places import text_of
from tests.npcs.random_tables.keeping import held, keep


def preview(client, holder, text):
    return client.post(holder.url_of("add_random_tables"), {"text": text})


def paste(client, holder, text, **more):
    form = preview(client, holder, text).context["form"]
    ticked = {f"keep-{at}": "on" for at in range(len(form.reading.found))}
    sent = {"text": text, "previewed": form.previewed, "save": ""} | ticked | more
    sent = {name: value for name, value in sent.items() if value is not None}
    return client.post(holder.url_of("add_random_tables"), sent, follow=True)


def opened(client, stored):
    form = client.get(stored.get_absolute_url()).context["form"]
    return {name: value for name, value in form.initial.items() if value} | {"seen": form.seen}


def edit(client, stored, **changes):
    return client.post(stored.get_absolute_url(), opened(client, stored) | changes, follow=True)


def test_a_preview_names_what_is_wrong_and_stores_nothing(gm_client, here):
    page = text_of(preview(gm_client, here, "Road (d6)\n1-2 [[Weather]]\n2-4 <b>x</b>"))
    assert "Gap: no row has 5–6" in page
    assert "Overlap: more than one row has 2" in page
    assert "Missing: no random table is called “Weather”." in page
    assert held(here) == {}


def test_only_what_is_ticked_is_saved_under_the_names_given(gm_client, library):
    paste(gm_client, library, "# A\n- a\n- b\n# B\n- c\n- d", **{"keep-0": None, "name-1": "Mine"})
    assert held(library) == {"Mine": ["c", "d"]}


def test_a_dropped_file_is_previewed(gm_client, here):
    upload = SimpleUploadedFile("old_inns.txt", "Café Noir\r\nThe Eel\r\n".encode())
    page = gm_client.post(here.url_of("add_random_tables"), {"uploads": upload})
    assert 'value="Old inns"' in page.text
    assert "Café Noir" in page.text


def test_what_changed_since_the_preview_is_shown_again_and_kept(gm_client, here):
    page = paste(gm_client, here, "Ada\nBo", previewed="earlier")
    assert "That has changed since the preview" in page.text
    assert (page.context["form"]["text"].value(), held(here)) == ("Ada\nBo", {})


def test_a_second_of_one_name_sends_the_first_to_the_bin_and_takes_its_purpose(gm_client, here):
    first = keep(here, "Names", "Ada", "Bo", purpose="names")
    assert "The bin has 1 earlier version" in paste(gm_client, here, "NAMES:\nCy\nDi").text
    gm_client.post(here.url_of("restore_random_table", first.key))
    assert held(here) == {"NAMES": ["Cy", "Di"], "Names 2": ["Ada", "Bo"]}
    assert here.kept.get(purpose="names").name == "NAMES"


def test_a_paste_with_no_name_replaces_nothing(gm_client, here):
    paste(gm_client, here, "Ada\nBo")
    paste(gm_client, here, "Cy\nDi")
    assert held(here) == {"Random table": ["Ada", "Bo"], "Random table 2": ["Cy", "Di"]}


def test_a_loop_is_named_in_the_preview_and_refused_in_the_editor(gm_client, here):
    keep(here, "Hen", "[[Egg]]", "Feathers")
    assert "make a loop: Hen → Egg → Hen" in preview(gm_client, here, "Egg:\n[[hen]]\nYolk").text
    page = edit(gm_client, keep(here, "Egg", "Shell", "Yolk"), rows="[[hen]]\nYolk")
    assert "make a loop: Hen → Egg → Hen" in page.text
    assert page.context["form"]["rows"].value() == "[[hen]]\nYolk"
    assert held(here)["Egg"] == ["Shell", "Yolk"]


def test_adding_a_row_in_the_editor_gives_a_larger_die(gm_client, library):
    edit(gm_client, keep(library, "Names", "Ada", "Bo"), rows="Ada\r\nBo\r\n3 *Cy*")
    assert (library.kept.get().dice, held(library)) == ("d3", {"Names": ["Ada", "Bo", "3 *Cy*"]})


def test_dice_that_do_not_fit_the_rows_are_refused(gm_client, library):
    page = edit(gm_client, keep(library, "Names", "Ada", "Bo"), dice="d6")
    assert "2 rows do not fit d6. Number them, or empty “Dice”." in page.text


def test_those_that_nest_it_follow_a_rename(gm_client, here):
    keep(here, "Road", "[[sky]] above", "Mud")
    edit(gm_client, keep(here, "Sky", "Sun", "Rain"), name="Weather")
    assert held(here)["Road"] == ["[[Weather]] above", "Mud"]


def test_two_gms_edits_are_merged_or_both_shown(gm_client, here):
    stored = keep(here, "Sky", "Sun", "Rain")
    mine = opened(gm_client, stored)
    edit(gm_client, stored, rows="Sun\nSnow")
    gm_client.post(stored.get_absolute_url(), mine | {"name": "Weather"})
    assert held(here) == {"Weather": ["Sun", "Snow"]}
    page = gm_client.post(stored.get_absolute_url(), mine | {"rows": "Sun\nFog"})
    assert page.context["form"]["rows"].value() == "Sun\nFog\n\n---\n\nSun\nSnow"


def test_a_campaign_copies_from_the_library_with_what_is_nested(gm_client, here, library):
    road = keep(library, "Road", "[[Sky]]", "Mud")
    keep(library, "Sky", "Sun", "Rain")
    keep(library, "Sea", "Calm", "Rough")
    gm_client.post(here.url_of("random_tables_from_library"), {"chosen": road.key})
    edit(gm_client, road, rows="Dust\nMud")
    assert held(here) == {"Road": ["[[Sky]]", "Mud"], "Sky": ["Sun", "Rain"]}


def test_a_campaigns_own_is_copied_to_the_library(gm_client, here, library):
    gm_client.post(here.url_of("random_table_to_library", keep(here, "Sky", "Sun", "Rain").key))
    assert held(library) == {"Sky": ["Sun", "Rain"]}


def test_one_in_the_bin_is_named_as_missing_until_the_bin_is_emptied(gm_client, here):
    keep(here, "Road", "[[Sky]]", "Mud")
    binning = here.url_of("bin_random_table", keep(here, "Sky", "Sun", "Rain").key)
    page = gm_client.post(binning, follow=True)
    assert "Missing: no random table is called “Sky”." in page.text
    gm_client.post(here.url_of("empty_random_tables_bin"), page.context["empty_bin"].initial)
    assert [it.name for it in here.every] == ["Road"]


def test_one_too_many_is_refused(gm_client, library, monkeypatch):
    monkeypatch.setattr(limits, "RANDOM_TABLES", 1)
    keep(library, "Sky", "Sun", "Rain")
    assert "your library holds 1." in paste(gm_client, library, "Sea:\nCalm\nRough").text


def test_the_list_finds_words_in_rows(gm_client, library):
    keep(library, "Sky", "Sun", "Rain")
    keep(library, "Inns", "Café Noir", "The Eel")
    assert [it.name for it in gm_client.get(library.url, {"q": "cafe"}).context["page"]] == ["Inns"]


def test_a_library_is_its_gms_alone(other_gm_client, library):
    stored = keep(library, "Sky", "Sun", "Rain")
    assert other_gm_client.get(stored.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(
    ("rows", "drawn"),
    [
        ("Owl\nCrow\nComet\nCough", [2]),
        ("Comet\nCrow\nCough", [0]),
        ("Crow\nA red comet\nCough\nOwl", [1]),
        ("Crow\nCough", []),
    ],
)
def test_a_decks_drawn_rows_stay_drawn_through_an_edit(gm_client, here, rows, drawn):
    stored = keep(here, "Omens", "Crow", "Comet", "Cough", is_deck=True)
    here.kept.update(drawn=[1])
    edit(gm_client, stored, rows=rows)
    assert here.kept.get().drawn == drawn
