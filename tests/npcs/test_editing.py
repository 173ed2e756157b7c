import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from npcs.models import NPC, Template
from npcs.sheets import form_for
from rulebook.registry import SYSTEMS
from tests.factories import PortraitFactory, picture
from tests.forms import submitted
from tests.npcs.factories import GroupFactory, NPCFactory
from tests.npcs.roster_pages import opened, reloaded, texts, url


@pytest.fixture
def npc(campaign):
    return NPCFactory(campaign=campaign, name="Pip", level=2, sheet={"calling": "Thief", "hp": 3})


@pytest.fixture
def save(gm_client, npc):
    """Send a form that was opened before the test began, with some changes."""
    form = opened(gm_client, npc)
    return lambda changes: gm_client.post(url("edit", npc), form | changes)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_system_has_a_form_that_gives_a_sheet_back_unchanged(system):
    for profile in [it for it in system.starters() if it.sheet][:3]:
        typed = submitted(str(form_for(system.sheet_type)(instance=profile.sheet)))
        form = form_for(system.sheet_type)(typed, instance=profile.sheet)
        assert form.is_valid()
        assert form.validated == profile.sheet


def test_profile_sheet_portrait_and_groups_are_saved_together(npc, save):
    group = GroupFactory(campaign=npc.campaign)
    face = SimpleUploadedFile("pip.png", picture())
    save({"tags-0-value": "Sly", "sheet-deft": "6", "picture": face, "member_of": group.key})
    assert (reloaded(npc).tags, npc.sheet["deft"], npc.sheet["hp"]) == (["Sly"], 6, 3)
    assert npc.portrait.campaign == npc.campaign
    assert npc.groups.get() == group
    assert NPC.objects.matching("sly").get() == npc


def test_the_person_comes_before_the_numbers_and_is_saved(gm_client, npc, save):
    person = {
        "calling": "Fence",
        "attitude": "wary",
        "manner": "Hums",
        "want": "out",
        "secret": "Ill",
    }
    form = list(opened(gm_client, npc))
    assert form[form.index("name") + 1 :][:5] == list(person)
    assert form.index("private_notes") < form.index("level")
    save(person)
    assert NPC.objects.filter(**person).matching("fence hums out ill").get() == npc


def test_a_stale_form_leaves_a_want_that_was_changed_at_the_table(npc, save):
    NPC.objects.update(want="a boat", attitude="loyal")
    save({"manner": "Hums"})
    assert (reloaded(npc).manner, npc.want, npc.attitude) == ("Hums", "a boat", "loyal")
    page = save({"want": "a mule"})
    assert "a boat" in texts(page, "[role=alert]")[0]
    assert (submitted(page.text)["want"], reloaded(npc).want) == ("a mule", "a boat")


def test_a_sheet_is_removed_whatever_is_typed_in_it(npc, save):
    save({"has_sheet": "", "sheet-hp": "lots"})
    assert reloaded(npc).sheet is None


def test_what_the_rules_forbid_is_refused_on_its_field(npc, save):
    page = save({"level": "1", "sheet-stance": "Brace"})
    assert texts(page, "#id_sheet-stance_error") == [
        "A stance needs level 2 or more, or a level 1 Daredevil."
    ]
    assert reloaded(npc).level == 2


@pytest.mark.parametrize(
    "bad",
    [
        {"name": ""},
        {"level": "100"},
        {"tier": "epic"},
        {"sheet-hp": "0"},
        {"member_of": "\0"},
        {f"tags-{n}-value": "Sly" for n in range(101)},
    ],
)
def test_a_wrong_form_keeps_what_was_typed(npc, save, bad):
    page = save({"private_notes": "Owes Tam"} | bad)
    assert texts(page, ".errorlist")
    assert submitted(page.text)["private_notes"] == "Owes Tam"
    assert reloaded(npc).private_notes == ""


def test_two_gms_who_change_different_things_both_keep_them(npc, save):
    save({"public_notes": "Small"})
    save({"sheet-hp": "4"})
    assert (reloaded(npc).public_notes, npc.sheet["hp"]) == ("Small", 4)


def test_the_second_gm_to_change_one_thing_is_shown_both_versions(gm_client, npc, save):
    save({"public_notes": "Small", "alias": "A child", "name": "Pippa"})
    page = save({"public_notes": "Quick", "name": "Pippin"})
    assert texts(page, "[role=alert] pre") == ["Pippa"]
    assert reloaded(npc).public_notes == "Small"

    gm_client.post(url("edit", npc), submitted(page.text))
    assert reloaded(npc).public_notes == "Quick\n\n---\n\nSmall"
    assert (npc.name, npc.alias) == ("Pippin", "A child")


def test_clashing_groups_tags_and_portraits_are_put_into_words(npc, save):
    watch, guild = (GroupFactory(campaign=npc.campaign, name=it) for it in ("Watch", "Guild"))
    faces = [SimpleUploadedFile("pip.png", picture()) for _ in range(2)]
    save({"member_of": watch.key, "tags-0-value": "Sly", "picture": faces[0]})
    page = save({"member_of": guild.key, "tags-0-value": "Shy", "picture": faces[1]})
    assert texts(page, "[role=alert] pre") == ["Sly", "Another picture", "Watch"]


def test_saving_leaves_what_the_table_did_meanwhile(npc, save):
    NPC.objects.update(name="Pippa", alias="", in_party=True, lasting={"damage": 2})
    save({"private_notes": "Small"})
    assert (reloaded(npc).name, npc.in_party, npc.lasting) == ("Pippa", True, {"damage": 2})
    assert NPC.objects.named("pippa").exists()


def test_a_new_alias_masks_them_again_and_other_edits_do_not(gm_client, npc):
    NPC.objects.update(name="Pip", alias="A child", lasting={"unmasked": True, "damage": 1})
    gm_client.post(url("edit", npc), opened(gm_client, npc) | {"level": "3"})
    assert reloaded(npc).lasting == {"unmasked": True, "damage": 1}
    gm_client.post(url("edit", npc), opened(gm_client, npc) | {"alias": "A beggar"})
    assert reloaded(npc).lasting == {"damage": 1}


def test_a_template_is_saved_without_secret_private_notes_or_alias(gm, gm_client, campaign):
    portrait = PortraitFactory(campaign=campaign)
    secrets = {"alias": "MARKER", "private_notes": "MARKER", "secret": "MARKER"}
    person = {"calling": "Fence", "want": "out", "attitude": "loyal"}
    npc = NPCFactory(campaign=campaign, tags=["Sly"], portrait=portrait, **secrets, **person)
    gm_client.post(url("save_as_template", npc))
    template = Template.objects.get(owner=gm)
    assert (template.tags, template.portrait.campaign, template.shared) == (["Sly"], None, False)
    assert (template.calling, template.want, template.attitude) == ("Fence", "out", "neutral")
    assert "marker" not in str(vars(template)).lower()


def test_a_refused_form_still_asks_to_remove_the_portrait(npc, save):
    NPC.objects.update(portrait=PortraitFactory(campaign=npc.campaign))
    assert submitted(save({"name": "", "picture-clear": "on"}).text)["picture-clear"] == "on"


def test_a_refused_form_says_that_it_lost_the_chosen_file(save):
    refused = save({"name": "", "picture": SimpleUploadedFile("pip.png", picture())})
    assert "Choose the portrait again" in refused.text
    assert "Choose the portrait again" not in save({"name": ""}).text


def test_a_double_click_saves_one_template_and_a_new_portrait_another(gm_client, npc):
    for count, colour in enumerate(("teal", "red"), start=1):
        face = PortraitFactory(campaign=npc.campaign, data=picture(colour=colour))
        NPC.objects.update(portrait=face)
        gm_client.post(url("save_as_template", npc))
        gm_client.post(url("save_as_template", npc))
        assert Template.objects.count() == count
