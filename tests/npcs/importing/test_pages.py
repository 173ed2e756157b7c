import pytest
from django.urls import reverse

from npcs.importing import preview as previews
from npcs.models import Import
from rulebook.core import limits
from tests.factories import CampaignFactory
from tests.npcs.factories import NPCFactory
from tests.npcs.importing.reading import KORG, ORC, change, confirm, preview
from tests.npcs.roster_pages import reloaded, texts, url
from tests.stat_blocks import block_of

BESTIARY = "/bestiary/imports/"


@pytest.fixture
def dungeon(gm):
    return CampaignFactory(gms=[gm], system="bx")


def take_back(client, start):
    return client.post(f"{start}{Import.objects.first().key}/undo/", follow=True)


def test_of_ten_entries_with_two_broken_eight_are_promised_and_eight_stored(gm_client, dungeon):
    lines = [f"Orc {letter}: AC 6, HD 1, ML 8" for letter in "ABCDEFGH"]
    lines[2:2] = ["Ghoul: AC 6, HD 2, ML 99"]
    lines[6:6] = ["Ooze: AC soft, HD 3, ML 12"]
    page = preview(gm_client, url("import", dungeon), "\n".join(lines))
    assert texts(page, ".verdict b") == ["8 to add, 2 broken."]
    assert texts(page, ".problems li") == [
        "Ghoul (What you pasted, line 3): “Morale” must be 12 or less.",
        "Ooze (What you pasted, line 7): “AC” needs a number, not “soft”.",
    ]
    assert (len(texts(page, ".stat-block")), dungeon.npcs.count()) == (8, 0)
    assert "8 added, 2 broken." in confirm(gm_client, page).text
    assert dungeon.npcs.count() == 8


def test_a_second_click_stores_nobody_twice(gm_client, campaign):
    page = preview(gm_client, url("import", campaign), KORG)
    confirm(gm_client, page)
    assert "Imported: 1 added." in confirm(gm_client, page).text
    assert "has been stored" in confirm(gm_client, page, _visit="later").text
    assert [(it.name, it.tags) for it in campaign.npcs.all()] == [("Korg", ["Stubborn"])]


def test_a_count_that_changed_since_the_preview_is_shown_again_first(gm_client, campaign):
    page = preview(gm_client, url("import", campaign), f"{KORG}\n\n{KORG.replace('Korg', 'Pip')}")
    NPCFactory(campaign=campaign, name="Pip")
    assert texts(confirm(gm_client, page), ".verdict b") == ["1 to add, 1 skipped."]
    assert campaign.npcs.count() == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [("Only <b>words</b>", "found no NPC"), ("Imp: AC 2, HD 1, ML 40", "Imp (line 1): “Morale”")],
)
def test_a_paste_with_nobody_sound_in_it_is_kept_with_the_reason(gm_client, campaign, text, reason):
    page = preview(gm_client, url("import", campaign), text)
    assert reason in texts(page, "main .error")[0]
    assert texts(page, "textarea") == [text]


def test_an_import_that_would_overfill_the_roster_is_refused_whole(gm_client, dungeon, monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 2)
    NPCFactory(campaign=dungeon)
    page = preview(gm_client, url("import", dungeon), f"{ORC}\n{ORC}")
    assert "room for 1 more, not 2" in confirm(gm_client, page).text
    assert dungeon.npcs.count() == 1


def test_guesses_are_marked_and_can_be_changed(gm_client, dungeon):
    page = preview(gm_client, url("import", dungeon), "Orc: AC 14, HD 1")
    marked = ["System a guess", "Armour class a guess", "Tier for Orc a guess"]
    assert texts(page, ".guessed label") == marked
    page = change(gm_client, page, {"armour-0": "basic_fantasy", "tier-0-0": "major"})
    confirm(gm_client, page)
    orc = dungeon.npcs.get()
    assert (orc.sheet["ac"], orc.tier) == (6, "major")


def test_choices_last_from_page_to_page(gm_client, dungeon, monkeypatch):
    monkeypatch.setattr(previews, "PER_PAGE", 1)
    page = preview(gm_client, url("import", dungeon), f"{ORC}\nImp: AC 2, HD 1")
    page = change(gm_client, page, {"action-0-0": "skip", "turn": "2"})
    assert texts(page, ".stat-block")[0].startswith("Imp")
    confirm(gm_client, page)
    assert dungeon.npcs.get().name == "Imp"


@pytest.mark.parametrize(("action", "levels"), [("", [9]), ("replace", [1]), ("keep", [9, 1])])
def test_a_duplicate_is_skipped_replaced_or_kept_too(gm_client, dungeon, action, levels):
    NPCFactory(campaign=dungeon, name="ORC", level=9)
    page = preview(gm_client, url("import", dungeon), ORC)
    confirm(gm_client, change(gm_client, page, {"action": action}))
    assert [it.level for it in dungeon.npcs.order_by("pk")] == levels


def test_replacing_keeps_their_history_and_what_the_record_does_not_say(gm_client, dungeon):
    orc = NPCFactory(campaign=dungeon, name="Orc", private_notes="Owes us", lasting={"met": True})
    page = preview(gm_client, url("import", dungeon), ORC)
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    reloaded(orc)
    assert (orc.sheet["hp"], orc.private_notes, orc.lasting) == (4, "Owes us", {"met": True})


def test_another_systems_numbers_stay_as_text_unless_it_is_recast(gm_client, campaign):
    page = preview(gm_client, url("import", campaign), f"{ORC}\n{ORC.replace('Orc', 'Imp')}")
    page = change(gm_client, page, {"foreign-0-1": "recast"})
    shown = texts(page, ".stat-block")[0]
    confirm(gm_client, page)
    imp, orc = campaign.npcs.all()
    assert (orc.sheet, "AC 6 [13]" in orc.private_notes) == (None, True)
    assert block_of(campaign.rules, imp.profile, titled=True) == shown
    assert "mighty" in imp.sheet


def test_an_import_is_taken_back_as_a_whole(gm_client, dungeon):
    orc = NPCFactory(campaign=dungeon, name="Orc", level=9)
    files = {"a.csv": "Name,AC,HD,Faction\nOrc,6,1,Horde\nImp,2,1,Horde"}
    page = preview(gm_client, url("import", dungeon), files=files)
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    assert dungeon.groups.get().members.count() == 2
    said = take_back(gm_client, url("import", dungeon)).text
    assert "1 moved to the bin, 1 put back as before" in said
    assert (list(dungeon.npcs.kept()), reloaded(orc).level, orc.sheet) == ([orc], 9, None)
    assert not dungeon.groups.exists()


def test_in_the_bestiary_each_keeps_its_system_and_one_with_no_stats_is_given_one(gm_client, gm):
    page = preview(gm_client, BESTIARY, KORG, {"a.txt": ORC, "Odo.md": "A miller."})
    confirm(gm_client, change(gm_client, page, {"system": "qstar"}))
    assert [(it.name, it.system, it.shared) for it in gm.templates.all()] == [
        ("Korg", "osrplus", False),
        ("Odo", "qstar", False),
        ("Orc", "bx", False),
    ]


def test_taking_back_spares_a_template_that_was_edited_since(gm_client, gm):
    confirm(gm_client, preview(gm_client, BESTIARY, KORG, {"a.txt": ORC}))
    gm.templates.filter(name="Orc").update(private_notes="Mine now")
    assert "1 deleted, 1 left alone" in take_back(gm_client, BESTIARY).text
    assert gm.templates.get().name == "Orc"


def test_a_preview_is_only_for_those_it_belongs_to(
    gm_client, campaign, other_gm_client, player_client
):
    ours = preview(gm_client, url("import", campaign), KORG).request["PATH_INFO"]
    mine = preview(gm_client, BESTIARY, KORG).request["PATH_INFO"]
    assert [it.get(ours).status_code for it in (other_gm_client, player_client)] == [404, 404]
    assert player_client.get(mine).status_code == 404
    assert "Korg" not in other_gm_client.post(mine, {"store": ""}, follow=True).text
    assert not Import.objects.exclude(stored_at=None).exists()


def test_the_roster_and_the_bestiary_lead_to_the_page(gm_client, campaign):
    assert url("import", campaign) in gm_client.get(url("roster", campaign)).text
    assert BESTIARY in gm_client.get(reverse("bestiary:index")).text


def test_many_wide_spreadsheets_are_spread_over_pages_that_can_be_sent(gm_client, campaign):
    header = ",".join(f"Fact {number}" for number in range(180))
    files = {f"{name}.csv": f"Name,{header}\n{name}" for name in "ABCDEF"}
    page = preview(gm_client, url("import", campaign), files=files)
    assert texts(page, ".pagination .dim") == ["Page 1 of 2"]
    assert "6 added" in confirm(gm_client, page).text


def test_what_is_in_doubt_on_a_later_page_is_listed_on_the_first(gm_client, dungeon, monkeypatch):
    monkeypatch.setattr(previews, "PER_PAGE", 1)
    page = preview(gm_client, url("import", dungeon), f"{ORC}\nImp: AC 2, HD 9, hp 3")
    assert texts(page, "details li") == [
        "Imp (What you pasted, line 2): It has fewer hit points than Hit Dice. Check them."
    ]


def test_objects_that_are_all_broken_can_still_come_as_text(gm_client, dungeon):
    nested = '[{"name": "Orc", "ac": 6, "hd": {"count": 1, "die": 8}}]'
    page = preview(gm_client, url("import", dungeon), files={"a.json": nested})
    assert "Any other game" in texts(page, "#system-0 option")
    confirm(gm_client, change(gm_client, page, {"system-0": "plain"}))
    assert "- hd: count: 1; die: 8" in dungeon.npcs.get().private_notes
