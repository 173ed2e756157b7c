import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from archives.keepsake.lore import CAMPAIGN, lore
from archives.portable.faults import BadArchive
from npcs.random_tables.holders import Holder
from tests.archives.portable.parcels import Parcel, exported, imported
from tests.encounters.places import Place, text_of
from tests.npcs.random_tables.keeping import held, keep


def test_players_get_nothing_of_a_roll_until_it_is_shown(screen, here, player_client):
    keep(here, "zzname", "zzbell", "zzother")
    tracker = Place.player(player_client, here.campaign)
    before = tracker.board()
    screen.give("roll_on", text="zzn", dice="1")
    assert tracker.board() == before
    screen.give("show_result", result=screen.scene.last_result.key)
    assert "zzbell" in tracker.board()
    assert "zzname" not in tracker.board()


def test_undo_puts_a_card_back_and_the_page_shuffles(screen, here, gm_client):
    deck = keep(here, "Omens", "Crow", "Comet", is_deck=True)
    screen.give("roll_on", text="omens", dice="2")
    screen.give("roll_on", text="omens")
    assert "Omens Shuffle" in text_of(screen.ask("roll_on"))
    screen.undo()
    assert (here.kept.get().drawn, screen.scene.last_result.text) == ([1], "Comet")
    shuffle = {"_command": json.dumps({"do": "shuffle", "source": deck.key})}
    back = gm_client.post(f"{screen.path}move/", shuffle | {"next": deck.get_absolute_url()})
    assert (here.kept.get().drawn, back.url) == ([], deck.get_absolute_url())


def test_someone_on_the_roster_is_put_on_the_table(screen, here):
    here.campaign.npcs.create(name="Mother Sedge")
    keep(here, "Road", "Mother Sedge, gathering reeds")
    screen.give("roll_on", text="road")
    assert "Put on the table Mother Sedge" in screen.sees()
    screen.give("put_on_table", result=screen.scene.last_result.key)
    assert screen.figure("Mother Sedge").kind == "npc"


def test_stand_ins_give_a_new_npc_their_words(screen, here, gm_client):
    keep(here, "Given", "Zed [[Family]]", purpose="names")
    keep(here, "Family", "Marsh")
    keep(here, "Ways", "Hums", purpose="manners")
    keep(here, "Hopes", "A boat", purpose="wants")
    screen.give("add", text="a ferryman", make="person")
    profile = screen.figure("Zed Marsh").profile
    assert (profile.manner, profile.want) == ("Hums", "A boat")
    page = gm_client.get(reverse("npcs:generate", args=[here.campaign.key]), {"role": "thief"})
    assert page.context["words"].initial["name"] == "Zed Marsh"


def test_a_rumour_is_rolled_in_secret_and_then_told(screen, here):
    gossip = keep(here, "Gossip", "The well is sweet", purpose="rumours")
    assert "Roll on Gossip" in text_of(screen.ask("tell_rumour"))
    screen.give("roll_on", source=gossip.key)
    assert "Tell them…" in screen.sees()
    screen.give("tell_rumour", text="The well is sweet", draft=screen.scene.last_result.key)
    assert here.campaign.rumours.get().text == "The well is sweet"
    assert "Tell them…" not in screen.sees()


def test_only_one_stands_in_for_each_thing(here):
    keep(here, "Old", "Rats", purpose="wandering", level=1)
    keep(here, "Deep", "Ogres", purpose="wandering", level=2)
    keep(here, "New", "Bats", purpose="wandering", level=1)
    assert {it.name for it in here.kept.filter(purpose="wandering")} == {"Deep", "New"}


def test_an_archive_carries_them_with_what_was_drawn(screen, here, gm):
    keep(here, "Omens", "Crow", "[[Sky]]", is_deck=True)
    screen.give("roll_on", text="omens", dice="1")
    copy = Holder(gm, imported(exported(here.campaign), gm))
    assert held(copy) == {"Omens": ["Crow", "[[Sky]]"]}
    assert (copy.kept.get().drawn, copy.kept.get().nested) == ([0], ["Sky"])


def test_an_archive_with_dice_that_cannot_be_rolled_is_refused(screen, here, gm):
    keep(here, "Sky", "Sun", "Rain")
    parcel = Parcel(exported(here.campaign))
    parcel["random-tables"][0]["dice"] = "lots"
    with pytest.raises(BadArchive, match="random-tables.jsonl"):
        imported(bytes(parcel), gm)


def test_the_gms_keepsake_and_search_have_them_and_the_players_do_not(screen, here, gm_client):
    keep(here, "Sky", "Sun", "zzrain")
    assert lore(here.campaign, for_gm=True)[CAMPAIGN]["Random table: Sky (d2)"][1] == "2: zzrain"
    assert "zzrain" not in repr(lore(here.campaign, for_gm=False))
    assert "Sky zzrain" in text_of(gm_client.get(f"{screen.path}search/", {"q": "zzrain"}))


def run(tmp_path, text, *options):
    (file := tmp_path / "sky.txt").write_text(text)
    out, err = io.StringIO(), io.StringIO()
    call_command("import_tables", file, *options, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_a_dry_run_prints_json_with_no_database(tmp_path):
    out, err = run(tmp_path, "1-2 Sun\n4 Rain", "--dry-run", "--json")
    rows = [{"from": 1, "to": 2, "text": "Sun"}, {"from": 4, "to": 4, "text": "Rain"}]
    tables = [{"name": "Sky", "dice": "d4", "rows": rows}]
    assert json.loads(out) == {"format": "retinue-tables", "version": 1, "tables": tables}
    assert err == "Sky: Gap: no row has 3. Retinue rolls again.\n"


def test_the_command_stores_only_where_it_is_told_to(tmp_path, here, library):
    with pytest.raises(CommandError, match="--campaign or --gm"):
        run(tmp_path, "Sun\nRain")
    run(tmp_path, "Sun\nRain", "--campaign", here.campaign.key)
    run(tmp_path, "Fog\nHail", "--gm", library.gm.username)
    assert (held(here), held(library)) == ({"Sky": ["Sun", "Rain"]}, {"Sky": ["Fog", "Hail"]})
