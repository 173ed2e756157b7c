import pytest

from npcs.status import set_met
from tests.factories import PortraitFactory
from tests.npcs.factories import GroupFactory, NPCFactory, tie
from tests.npcs.roster_pages import HTMX, opened, texts, url

MET = {"met": True}


@pytest.fixture
def secrets(campaign):
    """Every secret holds the marker, and so does the key of everything that has one."""

    def plant(number, **fields):
        marked = {"name": "A MARKER", "tags": ["MARKER"], "public_notes": "MARKER"}
        marked |= dict.fromkeys(("calling", "manner", "want", "secret"), "MARKER")
        face = PortraitFactory(campaign=campaign, key=f"MARKER{number}")
        return NPCFactory(
            campaign=campaign,
            private_notes="MARKER",
            sheet={"calling": "MARKER"},
            **{"portrait": face, "key": f"MARKER{number}"} | marked | fields,
        )

    unmet = plant(0)
    plant(1, alias="MARKER")
    plant(2, alias="Hooded man", lasting=MET)
    plant(3, alias="Quiet guide", in_party=True)
    plant(4, lasting=MET).bin()
    in_the_open = {"key": "fenn", "calling": "Carter", "public_notes": "", "portrait": None}
    known = plant(5, name="Fenn", lasting=MET, **in_the_open)
    tie(known, "MARKER", unmet)
    GroupFactory(campaign=campaign, name="MARKER").members.add(known)


def test_no_secret_reaches_a_player(player_client, campaign, secrets):
    page = player_client.get(url("people", campaign))
    assert texts(page, "li h3") == ["Quiet guide", "Fenn", "Hooded man"]
    assert "MARKER" not in page.text


def test_a_secret_is_as_hard_to_find_as_nonsense(player_client, campaign, secrets):
    def search(text):
        return player_client.get(url("people", campaign), {"q": text}, **HTMX).text

    assert search("marker") == search("xyzzy") != search("hooded")


def test_secret_portraits_are_not_served(player_client, campaign, secrets):
    for portrait in campaign.portraits.all():
        assert player_client.get(url("face", campaign, portrait.key)).status_code == 404


def test_someone_unmasked_shows_their_face_and_public_notes(player_client, campaign):
    face = PortraitFactory(campaign=campaign)
    fields = {"name": "Duke", "alias": "Hooded man", "public_notes": "Tall", "portrait": face}
    NPCFactory(campaign=campaign, lasting=MET | {"unmasked": True}, **fields)
    page = player_client.get(url("people", campaign))
    assert texts(page, "li.card") == ["Duke Tall"]
    assert url("face", campaign, face.key) in page.text
    assert player_client.get(url("face", campaign, face.key))["Content-Type"] == "image/webp"


def test_a_companions_tags_are_shown(tv_client, campaign):
    NPCFactory(campaign=campaign, in_party=True, tags=["Light Fingers"])
    assert texts(tv_client.get(url("people", campaign)), ".pill") == ["Light Fingers"]


def test_a_death_that_players_did_not_see_is_not_shown(player_client, campaign):
    NPCFactory(campaign=campaign, name="Fenn", lasting=MET | {"fate": "dead"})
    assert texts(player_client.get(url("people", campaign)), "li.card") == ["F Fenn"]


def test_a_new_alias_is_not_listed_until_they_meet_it(gm_client, player_client, campaign):
    duke = NPCFactory(campaign=campaign, name="Duke")
    set_met(duke, True)
    gm_client.post(url("edit", duke), opened(gm_client, duke) | {"alias": "Hooded man"})
    assert texts(player_client.get(url("people", campaign)), "li h3") == ["Duke"]


def test_a_gm_who_looks_is_told_so_and_has_a_table_to_go_to(gm_client, player_client, campaign):
    theirs, ours = (it.get(url("people", campaign)) for it in (player_client, gm_client))
    assert texts(theirs, "main .notice") == []
    assert texts(ours, "main .notice a") == ["Back to your side of the screen"]
    assert f'href="{campaign.tracker_path}"' in theirs.text
    assert f'href="{campaign.get_absolute_url()}as/"' in ours.text


def test_outsiders_get_nothing(stranger_client, other_gm_client, campaign):
    for client in (stranger_client, other_gm_client):
        assert client.get(url("people", campaign)).status_code == 404
