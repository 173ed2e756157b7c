"""Players go on knowing someone as they last saw them."""

import pytest

from npcs.acquaintances import acquaintances
from npcs.status import set_met
from tests.encounters.places import Place
from tests.factories import PortraitFactory
from tests.npcs.factories import NPCFactory
from tests.npcs.importing.reading import change, confirm, preview
from tests.npcs.roster_pages import opened, reloaded, texts, url


def met(campaign, **fields):
    set_met(npc := NPCFactory(campaign=campaign, **fields), True)
    return npc


@pytest.fixture
def fenn(campaign):
    face = PortraitFactory(campaign=campaign)
    return met(campaign, name="Fenn", public_notes="A carter", portrait=face)


@pytest.fixture
def people(player_client, campaign):
    return lambda **query: texts(player_client.get(url("people", campaign), query), "li.card")


@pytest.fixture
def screen(gm_client, campaign):
    return Place.gm(gm_client, campaign)


def edit(client, npc, **typed):
    assert client.post(url("edit", npc), opened(client, npc) | typed).status_code == 302


def hide(screen, name):
    screen.give("add", text=name)
    screen.give("hide", figures=[screen.key(name)])


def meet_as(client, screen, npc, alias):
    edit(client, reloaded(npc), alias=alias)
    screen.give("add", text=npc.name)
    screen.give("remove", figures=[screen.key(npc.name)])


def test_edits_on_the_roster_wait_until_they_meet_again(gm_client, screen, fenn, people):
    edit(gm_client, fenn, name="Voss")
    edit(gm_client, reloaded(fenn), public_notes="A spy")
    assert people() == people(q="carter") == ["Fenn A carter"]
    assert people(q="voss") == people(q="spy") == []
    screen.give("add", text="Voss")
    assert people() == ["Voss A spy"]


def test_a_calling_is_known_as_it_was_last_seen(gm_client, screen, campaign, people):
    odo = met(campaign, name="Odo", calling="Ferryman")
    campaign.npcs.update(calling="Assassin")
    assert people() == people(q="ferry") == ["O Odo Ferryman"]
    assert people(q="assassin") == []
    assert "Show them now" in gm_client.get(url("npc", odo)).text
    screen.give("add", text="Odo")
    assert people() == ["O Odo Assassin"]


def test_the_gm_can_show_the_changes_at_once(gm_client, fenn, people):
    edit(gm_client, fenn, name="Fen")
    assert "Show them now" in gm_client.get(url("npc", fenn)).text
    gm_client.post(url("status", fenn), {"show_changes": "true"})
    assert people() == ["Fen A carter"]


@pytest.mark.parametrize("typed", [{"private_notes": "A spy"}, {"level": "2"}])
def test_what_players_never_see_leaves_nothing_to_show(gm_client, fenn, typed):
    edit(gm_client, fenn, **typed)
    assert "Show them now" not in gm_client.get(url("npc", fenn)).text


def test_only_the_face_they_remember_is_served(gm_client, player_client, campaign, fenn):
    old, new = fenn.portrait, PortraitFactory(campaign=campaign)
    edit(gm_client, fenn, name="Voss")
    campaign.npcs.update(portrait=new)
    statuses = [player_client.get(url("face", campaign, it.key)).status_code for it in (old, new)]
    assert statuses == [200, 404]


@pytest.mark.parametrize(
    ("do", "fields"), [("rename", {"name": "Voss"}), ("set_alias", {"alias": "Hooded man"})]
)
def test_a_secret_move_at_the_table_changes_nothing_for_players(screen, fenn, people, do, fields):
    hide(screen, "Fenn")
    screen.give(do, figure=screen.key("Fenn"), **fields)
    assert people() == ["Fenn A carter"]


def test_a_new_name_is_known_once_revealed_and_undo_takes_that_back(screen, fenn, people):
    hide(screen, "Fenn")
    screen.give("rename", figure=screen.key("Fenn"), name="Voss")
    screen.give("reveal", figures=[screen.key("Voss")])
    assert people() == ["Voss A carter"]
    screen.undo()
    assert people() == ["Fenn A carter"]


def test_someone_in_disguise_is_two_people_until_unmasked(gm_client, screen, fenn, people):
    edit(gm_client, fenn, alias="Hooded man")
    screen.give("add", text="Fenn")
    assert people() == ["Fenn A carter", "H Hooded man"]
    screen.give("unmask", figure=screen.key("Fenn"))
    assert people() == ["Fenn A carter"]


def test_removing_an_alias_does_not_unmask_them(gm_client, campaign, people):
    duke = met(campaign, name="Duke", alias="Hooded man")
    edit(gm_client, duke, alias="")
    assert people() == ["H Hooded man"]


def test_someone_marked_as_not_met_is_forgotten(gm_client, fenn, people):
    edit(gm_client, fenn, name="Voss")
    gm_client.post(url("status", fenn), {"met": "false"})
    assert people() == []


def test_an_import_that_replaces_them_waits_like_an_edit(gm_client, campaign, fenn, people):
    page = preview(gm_client, url("import", campaign), "Name,Public notes\nFenn,A spy")
    confirm(gm_client, change(gm_client, page, {"action": "replace"}))
    assert (reloaded(fenn).public_notes, people()) == ("A carter\n\nA spy", ["Fenn A carter"])
    assert "Changes not shown" in gm_client.get(url("roster", campaign)).text


def test_undoing_a_secret_move_shows_no_edit_made_since(gm_client, screen, fenn, people):
    hide(screen, "Fenn")
    screen.give("rename", figure=screen.key("Fenn"), name="Voss")
    edit(gm_client, reloaded(fenn), public_notes="A spy")
    screen.undo()
    assert people() == ["Fenn A carter"]


def test_undoing_a_first_meeting_forgets_them_even_after_an_edit(
    gm_client, screen, campaign, people
):
    odo = NPCFactory(campaign=campaign, name="Odo")
    screen.give("add", text="Odo")
    edit(gm_client, reloaded(odo), public_notes="A miller")
    screen.undo()
    assert people() == []


def test_joining_the_party_in_disguise_says_nothing_of_who_it_is(gm_client, campaign, fenn):
    edit(gm_client, fenn, alias="Hooded man")
    gm_client.post(url("status", fenn), {"in_party": "true"})
    known = [(it.name, it.in_party) for it in acquaintances(campaign)]
    assert known == [("Hooded man", True), ("Fenn", False)]


def test_a_second_alias_does_not_make_the_first_vanish(gm_client, screen, fenn, people):
    for alias in ("Hooded man", "Beggar"):
        meet_as(gm_client, screen, fenn, alias)
    assert people() == ["B Beggar", "Fenn A carter", "H Hooded man"]


def test_a_slip_in_an_alias_can_be_put_right(gm_client, campaign, people):
    duke = met(campaign, name="Duke", alias="Hoded man")
    edit(gm_client, duke, alias="Hooded man")
    gm_client.post(url("status", duke), {"show_changes": "true"})
    assert people() == ["H Hooded man"]


def test_an_extra_who_is_kept_out_of_sight_is_not_listed(screen, people):
    hide(screen, "Carter")
    screen.give("rename", figure=screen.key("Carter"), name="Voss")
    screen.give("keep", figure=screen.key("Voss"))
    assert people() == []


def test_someone_met_as_themselves_is_not_linked_to_their_alias(gm_client, screen, fenn, people):
    for alias in ("Hooded man", ""):
        meet_as(gm_client, screen, fenn, alias)
    assert people() == ["Fenn A carter", "H Hooded man"]
    assert "Show them now" not in gm_client.get(url("npc", fenn)).text


def test_a_former_alias_does_not_join_the_party_with_them(gm_client, screen, campaign, fenn):
    for alias in ("Hooded man", ""):
        meet_as(gm_client, screen, fenn, alias)
    gm_client.post(url("status", fenn), {"in_party": "true"})
    known = [(it.name, it.in_party) for it in acquaintances(campaign)]
    assert known == [("Fenn", True), ("Hooded man", False)]


def test_unmasking_one_alias_does_not_give_away_another(gm_client, screen, fenn, people):
    for alias in ("Hooded man", "Beggar"):
        meet_as(gm_client, screen, fenn, alias)
    gm_client.post(url("status", fenn), {"unmasked": "true"})
    assert people() == ["Fenn A carter", "H Hooded man"]


def test_an_alias_changed_in_sight_says_nothing_of_who_wears_it(gm_client, screen, fenn, people):
    edit(gm_client, fenn, alias="Hooded man")
    screen.give("add", text="Fenn")
    screen.give("set_alias", figure=screen.key("Fenn"), alias="Archer")
    assert people() == ["A Archer", "Fenn A carter"]
