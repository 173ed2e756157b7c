"""A GM's own games, and a campaign's copy, through the pages."""

import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaign.models import OwnGame
from games import holders
from rulebook.games import files
from rulebook.registry import SYSTEMS
from tests.archives.portable.parcels import exported, imported
from tests.encounters.places import Place, act_on, text_of
from tests.factories import CharacterFactory, UserFactory, seat_client
from tests.forms import submitted
from tests.npcs.importing.reading import confirm, preview
from tests.npcs.roster_pages import url
from tests.rulebook.games.made import GHOUL, LANTERN

BLOCK = "Ghoul\nAC 12, HP 11, Nerve 3, ATK claw +4 (1d6 + 1), D +2, W +1, LV 2"


@pytest.fixture
def lantern(gm, gm_client):
    gm_client.post("/games/", {"text": LANTERN})
    return gm.games.get()


@pytest.fixture
def crypt(gm, gm_client, lantern):
    gm_client.post("/campaigns/new/", {"name": "The Crypt", "system": lantern.key})
    campaign = gm.campaigns.get()
    CharacterFactory(campaign=campaign, name="Ilse", max_hp=20, defence=13)
    confirm(gm_client, preview(gm_client, url("import", campaign), BLOCK))
    return campaign


@pytest.fixture
def fight(gm_client, crypt):
    screen = Place.gm(gm_client, crypt)
    screen.give("set_fight")
    screen.give("add", text="Ghoul")
    screen.give("spend_track", figure=screen.key("Ghoul"), track="nerve")
    screen.give("change_hp", figures=[screen.key("Ghoul")], amount=4)
    screen.give("change_pool", pool="dread", amount=2)
    screen.give("check", figure=screen.key("Ghoul"), roll="Morale", dice="14")
    claw(screen)
    return screen


def claw(screen):
    aimed = {"figure": screen.key("Ghoul"), "target": screen.key("Ilse")}
    screen.give("attack", dice="15", damage_dice="3", **aimed)


def editor_of(campaign):
    return reverse("games:campaigns", args=[campaign.key])


def edit(client, path, typed):
    """A row that is removed is not sent."""
    gone = tuple(name for name, it in typed.items() if it is None)
    sent = submitted(client.get(path).text) | typed
    return client.post(path, {name: it for name, it in sent.items() if not name.startswith(gone)})


def test_a_pasted_stat_block_fills_the_sheet_by_its_labels(crypt):
    ghoul = crypt.npcs.get()
    assert (ghoul.sheet, ghoul.level) == (GHOUL | {"text": ""}, 2)


def test_the_command_reads_with_a_games_file(db, tmp_path):
    (game := tmp_path / "lantern.yaml").write_text(LANTERN)
    (block := tmp_path / "ghoul.txt").write_text(BLOCK)
    call_command(
        "import_npcs", block, "--game", game, "--dry-run", "--json", stdout=(out := StringIO())
    )
    assert json.loads(out.getvalue())["npcs"][0]["sheet"] == GHOUL | {"text": ""}


def test_a_game_is_exported_as_it_came(gm_client, lantern):
    file = gm_client.get(reverse("games:export", args=[lantern.key]))
    assert files.read(file.text) == files.read(LANTERN)


def test_a_refused_file_stays_in_the_box(gm, gm_client):
    page = gm_client.post("/games/", {"text": LANTERN.replace("d20 + dex", "d20 + luck")})
    assert "In “initiative”" in text_of(page)
    assert ("d20 + luck" in page.text, gm.games.count()) == (True, 0)


def test_a_refused_edit_keeps_what_was_typed(gm_client, lantern):
    page = edit(gm_client, lantern.get_absolute_url(), {"name": "Dim", "initiative": "d20 +"})
    assert [submitted(page.text)[it] for it in ("name", "initiative")] == ["Dim", "d20 +"]
    assert OwnGame.objects.get().name == "Lantern Dark"


@pytest.mark.parametrize("key", ["5e", "cairn", "forged", "fate", "plain"])
def test_the_editor_holds_all_of_a_shipped_game(gm, gm_client, key):
    edit(gm_client, f"/games/new/?from={key}", {"name": SYSTEMS[key].name})
    assert gm.games.get().rules.game == SYSTEMS[key].game


def test_labels_stay_text(gm_client, crypt, fight):
    edit(gm_client, editor_of(crypt), {"fields-0-label": "<i>AC</i>", "pools-0-label": "<i>D</i>"})
    for page in (fight.page(), gm_client.get(editor_of(crypt))):
        assert ("<i>AC" in page.text, "&lt;i&gt;AC" in page.text) == (False, True)


def test_another_gm_reaches_only_the_copy_in_a_shared_campaign(crypt, lantern):
    other, client = UserFactory(), Client()
    client.force_login(other)
    assert client.get(editor_of(crypt)).status_code == 404
    crypt.gms.add(other)
    assert edit(client, editor_of(crypt), {"name": "Ours"}).status_code == 302
    own = [lantern.get_absolute_url() + it for it in ("", "file/")]
    assert {client.get(it).status_code for it in [*own, f"/games/new/?from={lantern.key}"]} == {404}
    assert client.post(reverse("games:update_campaigns", args=[crypt.key])).status_code == 404
    client.post("/campaigns/new/", {"name": "Taken", "system": lantern.key})
    assert (other.campaigns.count(), OwnGame.objects.get().name) == (1, "Lantern Dark")


def test_a_campaigns_copy_changes_only_when_it_is_updated(gm_client, crypt, lantern):
    edit(gm_client, lantern.get_absolute_url(), {"fields-0-label": "Guard"})
    labels = []
    for _ in range(2):
        crypt.refresh_from_db()
        labels.append(crypt.game["fields"][0]["label"])
        gm_client.post(reverse("games:update_campaigns", args=[crypt.key]))
    assert labels == ["AC", "Guard"]


def without(rows, at):
    return {f"{rows}-{at}-": None}


EDITS = {
    "rename": {"name": "Dim", "fields-0-label": "Guard", "tracks-0-label": "Blood"},
    "add": {"fields-5-label": "Speed", "fields-5-kind": "text"},
    "number to text": {"fields-1-kind": "text", "initiative": "d6"},
    "text to paragraphs": {"fields-3-kind": "entries"},
    "remove a field": without("fields", 3),
    "remove the defence": without("fields", 0) | {"defence": ""},
    "remove a track": without("tracks", 1),
    "remove a pool": without("pools", 0),
    "remove a roll": without("rolls", 0),
    "shrink a pool": {"pools-0-most": "1"},
    "derive": {"fields-2-formula": "dex * 2"},
    "turns": {"turns": "sides", "tracks-1-resets": "turn", "conditions": ""},
    "tiers": {"level__notable": "1", "level__major": "2"},
}


@pytest.mark.parametrize("typed", EDITS.values(), ids=EDITS)
def test_an_edit_in_mid_fight_loses_nothing(gm_client, crypt, fight, typed):
    log, before = fight.log(), crypt.game
    assert edit(gm_client, editor_of(crypt), typed).status_code == 302
    crypt.refresh_from_db()
    assert crypt.game != before
    ghoul = fight.figure("Ghoul")
    assert (fight.log(), ghoul.hp, ghoul.lasting.spent) == (log, 7, {"nerve": 1})
    fight.give("change_hp", figures=[ghoul.key], amount=1)
    assert "Ghoul" in fight.sees()
    assert {fight.undo().status_code for _ in range(8)} == {200}
    assert {fight.redo().status_code for _ in range(8)} == {200}
    gm_client.post(reverse("games:update_campaigns", args=[crypt.key]))
    ghoul = fight.figure("Ghoul")
    assert (ghoul.profile.sheet.model_dump(), ghoul.hp) == (GHOUL | {"text": ""}, 6)
    assert (fight.log()[: len(log)], ghoul.lasting.spent) == (log, {"nerve": 1})
    assert "2 Dread" in fight.sees()


def test_a_paused_scene_opens_after_its_fields_are_removed_and_brought_back(gm_client, crypt):
    screen = Place.gm(gm_client, crypt)
    screen.post("encounters", name="The Stair")
    stair = crypt.encounters.get()
    Place.prep(gm_client, stair).give("add", text="Ghoul")
    act_on(gm_client, stair, "start")
    act_on(gm_client, stair, "pause")
    edit(gm_client, editor_of(crypt), without("fields", 3))
    act_on(gm_client, stair, "start")
    assert "claw" not in text_of(screen.post("open", _command=screen.key("Ghoul")))
    edit(gm_client, editor_of(crypt), {"bring_back": "attacks"})
    assert "claw" in text_of(screen.post("open", _command=screen.key("Ghoul")))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"fields-3-kind": "number"}, "could no longer hold what is on the sheet of Ghoul"),
        ({"fields-0-most": "10"}, "AC could no longer hold what is on the sheet of Ghoul (“12”)"),
        ({"tracks-0-health": "", "tracks-1-health": "on"}, "Which track is health cannot change"),
    ],
)
def test_an_edit_that_a_sheet_cannot_follow_is_refused_naming_them(gm_client, crypt, typed, said):
    before = crypt.game
    assert said in text_of(edit(gm_client, editor_of(crypt), typed))
    crypt.refresh_from_db()
    assert crypt.game == before


def test_its_campaign_plays_on_where_the_game_was_never_seen(gm, crypt, fight):
    archive, log = exported(crypt), fight.log()
    crypt.delete()
    OwnGame.objects.all().delete()
    other, client = UserFactory(), Client()
    client.force_login(other)
    screen = Place.gm(client, imported(archive, other))
    assert (screen.log(), screen.figure("Ghoul").hp) == (log, 7)
    claw(screen)
    assert screen.log()[-1] == "Ghoul hits Ilse for 4"


def test_a_new_field_does_not_take_over_a_removed_ones_values(gm_client, crypt):
    edit(gm_client, editor_of(crypt), {"fields-3-label": "Weapons"})
    edit(gm_client, editor_of(crypt), without("fields", 3))
    edit(gm_client, editor_of(crypt), {"fields-9-label": "Attacks", "fields-9-kind": "text"})
    crypt.refresh_from_db()
    assert crypt.npcs.get().sheet["attacks"] == GHOUL["attacks"]
    assert [it["id"] for it in crypt.game["fields"][-2:]] == ["attacks2", "attacks"]


def test_a_track_can_become_health_where_none_was_and_keeps_what_was_spent(gm, gm_client):
    gm_client.post("/games/", {"text": LANTERN.replace(", health: true", "")})
    gm_client.post("/campaigns/new/", {"name": "The Crypt", "system": gm.games.get().key})
    campaign = gm.campaigns.get()
    campaign.npcs.create(name="Ghoul", sheet=GHOUL)
    screen = Place.gm(gm_client, campaign)
    screen.give("add", text="Ghoul")
    screen.give("spend_track", figure=screen.key("Ghoul"), track="hp", amount=4)
    edit(gm_client, editor_of(campaign), {"tracks-0-health": "on"})
    assert screen.figure("Ghoul").hp == 7
    screen.give("change_hp", figures=[screen.key("Ghoul")], amount=1)
    assert screen.figure("Ghoul").hp == 6
    screen.undo()
    assert screen.figure("Ghoul").hp == 7
    screen.undo()
    assert screen.figure("Ghoul").hp == 11


def test_nobody_but_its_gms_reaches_a_campaigns_game(crypt, other_gm_client):
    for client in (Client(), seat_client(Client(), crypt), other_gm_client):
        asked = [
            (client.get, ""),
            (client.post, ""),
            (client.get, "file/"),
            (client.post, "update/"),
        ]
        assert {send(editor_of(crypt) + page).status_code for send, page in asked} == {404}


def test_the_bin_is_no_way_round_the_limit(gm, gm_client, lantern, monkeypatch):
    monkeypatch.setattr(holders, "MAX_GAMES", 1)
    gm_client.post(f"{lantern.get_absolute_url()}bin/")
    gm_client.post("/games/", {"text": LANTERN})
    assert (
        "You can have 1"
        in gm_client.post(f"{lantern.get_absolute_url()}restore/", follow=True).text
    )
    assert gm.games.kept().count() == 1


def refused_for_the_ghoul(client, path):
    return "on the sheet of Ghoul" in text_of(edit(client, path, {"fields-3-kind": "number"}))


def test_a_template_in_the_bin_holds_its_game_to_its_sheet(gm, gm_client, lantern):
    gm.templates.create(name="Ghoul", system=lantern.key, game=lantern, sheet=GHOUL).bin()
    assert refused_for_the_ghoul(gm_client, lantern.get_absolute_url())


@pytest.mark.parametrize("where", ["in prep", "on the table", "undone"])
def test_so_does_an_extra_who_is_on_no_roster(gm, gm_client, crypt, lantern, where):
    crypt.npcs.all().delete()
    gm.templates.create(name="Ghoul", system=lantern.key, game=lantern, sheet=GHOUL)
    place = screen = Place.gm(gm_client, crypt)
    if where == "in prep":
        screen.post("encounters", name="The Stair")
        place = Place.prep(gm_client, crypt.encounters.get())
    place.give("add", text="2 ghouls")
    if where == "in prep":
        crypt.tables.filter(pk=place.table_id).delete()
    if where == "undone":
        screen.undo()
    assert refused_for_the_ghoul(gm_client, editor_of(crypt))
