import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.forms.characters import CharacterForm
from campaign.models import Character
from tests.factories import CharacterFactory, PortraitFactory, picture


def path_of(character):
    return f"/c/{character.campaign.key}/characters/{character.key}/"


def edit(client, character, **typed):
    response = client.post(path_of(character), {"name": "Ilse"} | typed)
    character.refresh_from_db()
    return response


def test_a_name_is_enough(gm_client, campaign):
    page = gm_client.post(f"/c/{campaign.key}/characters/", {"name": "Tam"}, follow=True)
    assert "Tam joins the party" in page.text
    assert (campaign.characters.get().max_hp, campaign.characters.get().defence) == (None, None)


def test_an_edit_reaches_the_table(gm_client, character, publishes):
    assert publishes(lambda: edit(gm_client, character, player="Jo", max_hp=12, defence=-1))
    assert (character.player, character.max_hp, character.defence) == ("Jo", 12, -1)


def test_an_edit_leaves_what_the_table_wrote_meanwhile(character):
    form = CharacterForm({"name": "Ilsa"}, instance=character)
    assert form.is_valid()
    Character.objects.update(lasting={"damage": 3})
    form.merge()
    character.refresh_from_db()
    assert (character.name, character.lasting) == ("Ilsa", {"damage": 3})


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"name": " "}, "This field is required"),
        ({"name": "a\0b"}, "Null characters"),
        ({"max_hp": "0"}, "greater than or equal to 1"),
        ({"max_hp": "9" * 30}, "less than or equal to 999"),
        ({"defence": "high"}, "Enter a whole number"),
        ({"picture": SimpleUploadedFile("ilse.png", b"not one")}, "is not a JPEG"),
    ],
)
def test_a_wrong_form_says_why_and_keeps_the_rest(gm_client, character, typed, complaint):
    page = edit(gm_client, character, player="Jo", **typed).text
    assert complaint in page
    assert 'value="Jo"' in page
    assert character.player == ""


def test_a_portrait_is_added_kept_and_removed(gm_client, character):
    edit(gm_client, character, picture=SimpleUploadedFile("ilse.png", picture()))
    portrait = character.portrait
    assert portrait.campaign == character.campaign
    edit(gm_client, character)
    assert character.portrait == portrait
    assert "Remove the portrait" in gm_client.get(path_of(character)).text
    edit(gm_client, character, **{"picture-clear": "on"})
    assert character.portrait is None


def test_a_binned_character_can_be_restored(gm_client, campaign, character, publishes):
    assert publishes(lambda: gm_client.post(path_of(character) + "bin/"))
    assert not campaign.characters.kept()
    gm_client.post(path_of(character) + "restore/")
    assert campaign.characters.kept().get() == character


def test_a_form_that_was_open_when_its_character_was_binned_still_saves(gm_client, character):
    seen = gm_client.get(path_of(character)).context["form"].seen
    character.bin()
    gm_client.post(path_of(character), {"name": "Tam the Younger", "seen": seen})
    character.refresh_from_db()
    assert character.name == "Tam the Younger"
    assert character.deleted_at


def test_the_name_box_takes_the_focus_only_while_the_gm_is_adding(gm_client, campaign):
    path = f"/c/{campaign.key}/characters/"
    assert "autofocus" in gm_client.get(path).text
    assert "autofocus" in gm_client.post(path, {"name": "Tam"}, follow=True).text
    assert "autofocus" not in gm_client.get(path).text


def test_another_campaigns_character_is_out_of_reach(gm_client, campaign):
    path = f"/c/{campaign.key}/characters/{CharacterFactory().key}/"
    assert gm_client.post(path, {"name": "Mine"}).status_code == 404


def test_a_full_party_takes_nobody_new_or_restored(gm_client, campaign, character):
    character.bin()
    Character.objects.bulk_create(CharacterFactory.build_batch(100, campaign=campaign))
    added = gm_client.post(f"/c/{campaign.key}/characters/", {"name": "Tam"})
    restored = gm_client.post(path_of(character) + "restore/", follow=True)
    assert "holds 100 characters" in added.text
    assert "holds 100 characters" in restored.text
    assert campaign.characters.kept().count() == 100


def test_the_list_takes_a_fixed_number_of_queries(
    gm_client, campaign, django_assert_max_num_queries
):
    for portrait in PortraitFactory.create_batch(20, campaign=campaign):
        CharacterFactory(campaign=campaign, portrait=portrait)
    with django_assert_max_num_queries(8):
        gm_client.get(f"/c/{campaign.key}/characters/")
