import pytest

from npcs.models import Template
from tests.encounters.places import Place, text_of
from tests.factories import CampaignFactory, PortraitFactory


@pytest.fixture
def goblin(gm):
    sheet = {"hp": 4, "ap": 0}
    return Template.objects.create(owner=gm, system="osrplus", name="Goblin", level=1, sheet=sheet)


def suggestions(screen, text):
    offers = screen.post("suggest", text=text).context["offers"]
    return [it.label for it in offers if it.field == "source" and it.about != "Already here"]


def test_quick_add_searches_roster_and_bestiary_whatever_the_accents(screen, road, goblin):
    road.npcs.create(name="Hob Gōbbler")
    assert suggestions(screen, "gob") == ["Goblin", "Hob Gōbbler"]
    assert suggestions(screen, "2 GOBLINS") == ["Goblin"]
    assert suggestions(screen, "toll kn") == []


def test_quick_add_gives_the_tier_where_there_are_no_levels(gm, gm_client):
    Template.objects.create(system="2d20", name="Drone", tier="notable", level=4)
    screen = Place.gm(gm_client, CampaignFactory(gms=[gm], system="2d20"))
    assert "Notable · Built in" in screen.post("suggest", text="drone").text


def test_quick_add_gives_the_level_in_the_systems_word(gm, gm_client):
    Template.objects.create(system="qstar", name="Drone", level=2)
    screen = Place.gm(gm_client, CampaignFactory(gms=[gm], system="qstar"))
    assert "Difficulty 2 · Built in" in screen.post("suggest", text="drone").text


def test_quick_add_never_finds_another_gms_private_work(screen, other_gm):
    theirs = Template.objects.create(owner=other_gm, system="osrplus", name="Lich", level=9)
    assert suggestions(screen, "lich") == []
    assert screen.send("add", text="lich", source=theirs.key).status_code == 422


def test_a_shared_template_comes_without_its_private_notes(screen, other_gm):
    notes = {"shared": True, "private_notes": "Mine"}
    Template.objects.create(owner=other_gm, system="osrplus", name="Lich", level=9, **notes)
    screen.give("add", text="lich")
    assert (screen.figure("Lich").level, screen.figure("Lich").profile.private_notes) == (9, "")


def test_an_extra_and_its_template_never_touch_each_other(screen, goblin):
    screen.give("add", text="goblin")
    screen.give("change_hp", figures=[screen.key("Goblin")], amount=1)
    screen.give("rename", figure=screen.key("Goblin"), name="Snag")
    goblin.refresh_from_db()
    assert (goblin.name, goblin.sheet) == ("Goblin", {"hp": 4, "ap": 0})
    Template.objects.update(name="Hobgoblin", sheet={"hp": 9})
    assert (screen.figure("Snag").hp, screen.figure("Snag").max_hp) == (3, 4)
    goblin.delete()
    assert screen.figure("Snag").hp == 3
    assert screen.log()[-3:] == ["Goblin appears", "Goblin is hit for 1", "Goblin is now Snag"]


def test_an_extra_joins_the_roster_with_its_state(screen, road):
    screen.give("change_hp", figures=[screen.key("Guard 2")], amount=3)
    screen.give("keep", figure=screen.key("Guard 2"))
    kept = road.npcs.kept().filter(name="Guard 2")
    seen = {"met": True, "last_seen": {"name": "Guard 2", "calling": "Gate hand"}}
    assert (kept.get().level, kept.get().lasting) == (1, {"damage": 1, "ap_lost": 2, **seen})
    screen.undo()
    assert not kept.exists()
    assert screen.figure("Guard 2").kind == "extra"


def test_the_table_follows_who_is_in_the_party(screen, road):
    road.npcs.filter(name="Pip").update(in_party=False)
    road.npcs.create(name="Korg", in_party=True)
    road.characters.create(name="Wren")
    road.characters.get(name="Tam").bin()
    party = {figure.name for figure in screen.scene.figures if figure.in_party}
    assert party == {"Ilse", "Corvin", "Maud", "Wren", "Brannoch", "Old Wenna", "Korg"}
    assert "Pip" not in screen.names()


def test_a_character_who_is_away_can_be_added_again(screen, ilse):
    screen.give("remove", figures=[screen.key("Ilse")])
    assert "You are not in this scene" in ilse.sees()
    screen.give("add", text="ilse")
    assert "I’ve acted" in ilse.sees()


def test_players_get_only_the_portraits_on_their_board(screen, ilse, road):
    statuses = []
    for name in ("Toll Knight", "Duke Aldemar"):
        portrait = PortraitFactory(campaign=road)
        road.npcs.filter(name=name).update(portrait=portrait)
        statuses += [
            it.client.get(f"{it.path}faces/{portrait.key}/").status_code for it in (screen, ilse)
        ]
    assert statuses == [200, 200, 200, 404]
    assert portrait.key not in ilse.board()


def test_a_figures_menu_has_its_stat_block_for_the_gm_alone(screen, ilse):
    knight = screen.key("Toll Knight")
    assert "HP 6 of 6 AP 4 of 4 DEF +6" in text_of(screen.post("open", _command=knight))
    theirs = text_of(ilse.post("open", _command=knight))
    assert "Has never let a cart through" in theirs
    assert "DEF" not in theirs
